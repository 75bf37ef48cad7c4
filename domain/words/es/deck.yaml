deck.whole: la baraja
deck.name: el nombre de una baraja
deck.name-of-category: el nombre de la categoría {number}
deck.name-of-card: el nombre de la carta {number}
deck.text-of-card: el texto de la carta {number}
deck.bad-picture: la imagen de {name} no es un id de imagen
deck.unit-of: la unidad de {category}
deck.bad-format: el formato de {category} no admite ese valor de "{key}"
deck.no-such-category: la baraja no tiene la categoría {name}
deck.category-count: una baraja necesita de 1 a {most} categorías, no {count}
deck.card-count: una baraja necesita de {fewest} a {most} cartas, no {count}
deck.category-twice: hay dos categorías llamadas {name}
deck.value-count:
  one: la carta {name} tiene {count} valor, no {wanted}
  other: la carta {name} tiene {count} valores, no {wanted}
deck.value-not-finite: la carta {name} tiene un valor que no es un número

shelf.no-such-deck: esa baraja no existe, o quien la creó la eliminó
shelf.full: puedes guardar {count} barajas, así que elimina una primero
shelf.not-yours: solo puedes cambiar o eliminar tus propias barajas
shelf.changed-meanwhile: la baraja se guardó desde otro lugar después de que la abrieras
shelf.check-it: Ejecuta «cardroom deck check» con el archivo para ver cómo responder a las dudas. Con --csv, escribe un archivo que no deja ninguna.
