deckfile.refused:
  =1: "{first}"
  =2: "{first} {second}"
  =3: "{first} {second} {third}"
  other: "{first} {second} {third} Hay más problemas."

deckfile.empty: El archivo está vacío.
deckfile.too-large: Un archivo de baraja puede ocupar como máximo {megabytes} MB.
deckfile.unpacks-too-far: Un libro descomprimido puede ocupar como máximo {megabytes} MB. Guarda la hoja por separado, o como CSV.
deckfile.bad-grid: Una cuadrícula debe ser texto JSON, con una lista de textos por fila.
deckfile.no-list: Este JSON no contiene una lista de cartas, cada una un objeto con un nombre y números.
deckfile.no-such-sheet: El archivo no tiene la hoja {name}.
deckfile.bad-deck: "De aquí no sale una baraja: {rule}."
deckfile.more-problems:
  one: El archivo tiene {count} problema más.
  other: El archivo tiene {count} problemas más.
deckfile.is.document: "Esto es un documento, o un libro dañado, protegido o de otro tipo: en la hoja de cálculo elige Archivo, Guardar como (o Descargar), «.xlsx» o «CSV UTF-8», y usa ese archivo."
deckfile.is.pdf: "Esto es un PDF, no un archivo de baraja: pon las cartas en una hoja de cálculo y guárdala como CSV."
deckfile.is.picture: Esto es una imagen, no un archivo de baraja.
deckfile.is.rich-text: "Esto es texto enriquecido, no un archivo de baraja: guárdalo como texto sin formato."

deckfile.at-line: "Línea {line}: {reason}."
deckfile.at-column: "Columna {column}: {reason}."
deckfile.at-cell: "Línea {line}, columna {column}: {reason}."
deckfile.at-row: "Fila {row}: {reason}."
deckfile.at-row-cell: "Fila {row}, columna {column}: {reason}."

deckfile.no-such-row: la tabla no tiene esa fila
deckfile.no-such-column: la tabla no tiene esa columna

deckfile.against-rule: "{rule}"
deckfile.card-name: el nombre de la carta
deckfile.card-text: el texto de la carta
deckfile.my-deck: Mi baraja
deckfile.category: Categoría {number}
deckfile.bad-json: "esto no es JSON válido: {reason}"
deckfile.no-names: una columna debe tener los nombres de las cartas
deckfile.role-twice: solo puede haber una columna de nombres, una de textos y una de imágenes
deckfile.not-a-picture: "{text} no es un id de imagen"
deckfile.sideways: puede que la tabla esté girada, y que las cartas sean como {column} y no como {row}
deckfile.category-name: el nombre de una categoría
deckfile.not-utf8: "esto no es texto UTF-8: guarda el archivo como UTF-8 (en una hoja de cálculo, como «CSV UTF-8»)"
deckfile.no-header: "esto no es una baraja: necesita una línea de encabezado, como «Nombre, Velocidad, Tamaño», y luego una línea por carta con su nombre y sus números"
deckfile.no-numbers: "esto no es una baraja: necesita una línea de encabezado, como «Nombre, Velocidad, Tamaño», y luego una línea por carta con su nombre y sus números; aquí ninguna columna tiene números"
deckfile.too-many-rows: una baraja puede tener como máximo {most} cartas
deckfile.too-many-columns: una baraja puede tener como máximo {categories} categorías, en un archivo de hasta {most} columnas
deckfile.too-few-cards: una baraja necesita al menos {fewest} cartas bajo el encabezado, y esta tiene {count}
deckfile.too-many-cards: una baraja puede tener como máximo {most} cartas, y esta tiene {count}
deckfile.too-many-categories: una baraja puede tener como máximo {most} categorías, y esta tiene {count}
deckfile.heading-with-spaces: el encabezado tiene {count} palabras y todas las cartas tienen menos; pon entre comillas los títulos con espacios, como en "Velocidad máxima"
deckfile.header-is-card: esto parece una carta, no un encabezado
deckfile.no-heading: la columna tiene números y necesita un título
deckfile.heading-twice: las columnas {first} y {second} se llaman {name}; cada categoría necesita su propio nombre
deckfile.directions-twice: hay una segunda fila de «mayor» y «menor»; si es una carta, sus valores deben ser números
deckfile.directions-astray: "la fila de «mayor» y «menor» no cuadra con el encabezado: necesita una celda por columna"
deckfile.no-direction: "{text} no es «mayor» ni «menor»"
deckfile.open-quote: aquí se abren unas comillas que se cierran en otra línea, con una carta en medio
deckfile.long-row.spaces: la fila tiene {count} celdas y el encabezado solo {headings}; quita el valor que sobra, o pon entre comillas los nombres con espacios, como en "Apolo 11"
deckfile.long-row.commas: la fila tiene {count} celdas y el encabezado solo {headings}; pon entre comillas los nombres o números con coma, como en "1,5"
deckfile.long-row.other: la fila tiene {count} celdas y el encabezado solo {headings}; quita la celda que sobra, o ponle título a su columna
deckfile.short-row:
  one: "la fila es corta: tiene {count} celda y el encabezado, {headings}"
  other: "la fila es corta: tiene {count} celdas y el encabezado, {headings}"
deckfile.no-values: la fila no tiene valores; si es una carta, escribe «-» en cada uno
deckfile.not-a-number: "{text} no es un número"
deckfile.unit-missing: "unidades mezcladas: {text} no tiene unidad, y el resto de la columna usa {usual}"
deckfile.unit-stray: "unidades mezcladas: {text} usa {unit}, y el resto de la columna no tiene unidad"
deckfile.unit-differs: "unidades mezcladas: {text} usa {unit}, y el resto de la columna usa {usual}"
deckfile.two-readings: "{text} se puede leer de dos formas, {first} y {second}"
deckfile.lone-mark.point: "{text} sugiere un punto decimal, pero no basta para saber si {other} es {first} o {second}"
deckfile.lone-mark.comma: "{text} sugiere una coma decimal, pero puede ser una errata, y no basta para saber si {other} es {first} o {second}"
deckfile.other-mark.point: "{text} no es un número si el separador decimal es el punto"
deckfile.other-mark.comma: "{text} no es un número si el separador decimal es la coma"
deckfile.times-and-numbers: la columna mezcla tiempos y otros números, y {text} no es como el resto
deckfile.too-many-digits: "{text} tiene más cifras de las que caben en una carta"

deckfile.title: "{text} se toma como título de la baraja"
deckfile.above-header: "{text} está encima del encabezado y se omite"
deckfile.comment: el comentario {text} se omite
deckfile.header-repeated: el encabezado está repetido y se omite
deckfile.labels: se omite una fila de etiquetas ({text})
deckfile.totals: se omite una fila de totales o promedios
deckfile.not-totals: "{text} se conserva como carta, porque sus valores no resumen los demás"
deckfile.directions: se entiende que {text} indica qué valores ganan, y no es una carta
deckfile.names: se toma como los nombres de las cartas
deckfile.empty-column: se omite porque no tiene valores
deckfile.row-numbers: se omite porque solo numera las filas
deckfile.links: se omite porque contiene enlaces
deckfile.codes: se omite porque contiene códigos
deckfile.text: se omite porque contiene texto
deckfile.missing-values:
  one: falta {count} valor, que pierde contra cualquier número
  other: faltan {count} valores, que pierden contra cualquier número
deckfile.read-as: "{text} se lee como {number}, y los parecidos, de la misma forma"
deckfile.converted:
  one: "{text} se convierte a {usual}"
  other: "{count} valores como {text} se convierten a {usual}"
deckfile.day-serials: parecen los números con que una hoja de cálculo guarda las fechas, y las cartas mostrarán esos números
deckfile.minutes: "{text} se lee como minutos y segundos, y los parecidos, de la misma forma"
deckfile.rounded: "{stored} se lee como lo muestra la hoja, {text}, y los demás decimales largos, de la misma forma"
deckfile.sheet: De las {count} hojas, se lee {name}.
deckfile.hidden-rows:
  one: Se lee {count} fila oculta junto con las demás.
  other: Se leen {count} filas ocultas junto con las demás.

deckfile.choice.read-as: Leerlo como {text}
deckfile.choice.missing: Dejar esas celdas sin valor
deckfile.choice.lacks-values: Dejar vacíos los últimos valores
deckfile.choice.leave-out-column: Omitir la columna
deckfile.choice.leave-out-row: Omitir la fila
deckfile.choice.every-row: Tomar cada fila como una carta
deckfile.choice.no-header: Es una carta
deckfile.choice.header: Es el encabezado
deckfile.choice.cards-like: "{name} es una carta"
deckfile.choice.mark: "{text} es {number}"
deckfile.choice.lower: Gana el menor
deckfile.choice.higher: Gana el mayor
