game.nobody-wins: La partida termina y no gana nadie.
game.won:
  you: Ganas la partida.
  other: "{player} gana la partida."
game.turning-point: Momento decisivo
game.win-shared: La victoria se reparte entre {players}.

option.deck.summary: "{name}, {count} cartas"
option.deck.sentence: La baraja es {name}.
option.unnamed-deck.summary: Baraja, {count} cartas
option.unnamed-deck.sentence: ""
option.unknown: este juego no tiene la opción {name}, solo {names}
option.no-choice: "{option} solo admite {choices}, no {value}"
option.excluded: «{label}» ({name}) y «{otherLabel}» ({otherName}) no se pueden usar a la vez
option.unknown-preset: "{game} no tiene el modo {name}, solo {names}"
option.out-of-range: "{option} debe estar entre {min} y {max}, y no puede ser {value}"

record.options: el bloque de opciones

game.over: la partida ya terminó
game.seats: en {game} juegan de {min} a {max} personas, no {count}
game.unknown: no hay ningún juego llamado {name}, solo {names}
game.rigged-seats:
  one: los repartos son para {count} persona, no para {seats}
  other: los repartos son para {count} personas, no para {seats}
guest.unknown-token: este servidor no conoce tu token, así que crea un invitado nuevo
guest.signed-out: se cerró la sesión en este dispositivo
guest.erased: se acaba de eliminar a un jugador, así que vuelve a mirar
guest.wrong-code: ese código está mal escrito, ya se usó o es demasiado antiguo
record.newer: el registro tiene el formato {format} y necesita un Cardroom más reciente
record.no-format: "esto no es un registro: le falta \"format\": {format}"
record.in-player: "jugador {number}: {reason}"
record.no-deals: al reparto preparado le falta "deals"
record.too-large: un registro puede ocupar como máximo {megabytes} MB
record.not-text: el registro está vacío o no es texto
record.in-move: "jugada {number} ({move}): {reason}"
record.bad-json: "{what} no es JSON válido: línea {line}: {reason}"
record.in-part: "{what}: {reason}"
record.key-case: la clave {key} en {what} debe escribirse "{known}"
record.key-twice: "{what} repite la clave {key} en la línea {line}"
record.bad-unicode: "{what} no es Unicode válido en la línea {line}: guarda el archivo como UTF-8"
record.too-many: "{what} puede tener como máximo 100.000 claves, listas y objetos"
record.too-deep: "{what} puede anidar como máximo {depth} niveles"
record.wrong-type: "{what} debe ser {wanted}, no un valor JSON de tipo {found}"
record.whole: el registro
record.deals: la lista de repartos
record.key-in: "\"{key}\" en {what}"
record.type.bool: true o false
record.type.int: un número entero
record.type.number: un número
record.type.list: una lista
record.type.object: un objeto
record.type.text: texto
store.unavailable: el servidor no puede usar su base de datos ahora; vuelve a intentarlo en un momento
text.too-long: "{what} puede tener como máximo {count} caracteres"
text.control: "{what} no puede tener caracteres de control"
text.blank: "{what} no puede quedar en blanco"
text.name: un nombre
