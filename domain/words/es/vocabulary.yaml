vocabulary.lower: menor, bajo, baja, más bajo, más baja, más pequeño, menos, mínimo, mín, el menor, el más bajo, el más pequeño
vocabulary.higher: mayor, alto, alta, más alto, más alta, más grande, más, máximo, máx, el mayor, el más alto, el más grande
vocabulary.wins: "gana {word}, {word} gana, {word} es mejor, mejor {word}"

vocabulary.name: nombre, nombres, nombre de la carta
vocabulary.first: carta, descripción, título, modelo
vocabulary.text: texto de la carta
vocabulary.remarks: nota, notas, comentario, comentarios, observaciones, curiosidad, curiosidades, fuente

vocabulary.units: unidad, unidades
vocabulary.totals: total, totales, suma, media, promedio

vocabulary.missing: "desconocido, desconocida, ninguno, ninguna, sin datos, s/d, no disponible, #N/D"
