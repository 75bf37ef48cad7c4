crazy-eights.terminal.scoring: "\tPuntos\tTotal\tCartas en mano"
crazy-eights.terminal.next:
  you: "Te toca: {card} arriba, se juega a {suit}, {count} en el mazo."
  other: "Le toca a {player}: {card} arriba, se juega a {suit}, {count} en el mazo."
crazy-eights.terminal.turn:
  you: "Ronda {round}: te toca."
  other: "Ronda {round}: le toca a {player}."
crazy-eights.terminal.goes.left:
  you: "Se juega hacia la izquierda: sigues tú."
  other: "Se juega hacia la izquierda: sigue {player}."
crazy-eights.terminal.goes.right:
  you: "Se juega hacia la derecha: sigues tú."
  other: "Se juega hacia la derecha: sigue {player}."
crazy-eights.terminal.points:
  one: "{count} punto"
  other: "{count} puntos"
crazy-eights.terminal.top: "Carta de arriba:\t{card}, se juega a {suit}"
crazy-eights.terminal.stock:
  one: "Mazo:\t{count} carta"
  other: "Mazo:\t{count} cartas"
crazy-eights.terminal.owed: "Deuda:"
crazy-eights.terminal.debt:
  one: "{count} carta, para {player:ti}"
  other: "{count} cartas, para {player:ti}"
crazy-eights.terminal.hand: "Tus cartas:"
crazy-eights.terminal.fitting: "Te sirven:"
crazy-eights.terminal.specials: "Especiales:\t{ranks}"
crazy-eights.terminal.power.wild: "{rank} comodín"
crazy-eights.terminal.power.debt: "{rank} roba dos"
crazy-eights.terminal.power.skip: "{rank} salto"
crazy-eights.terminal.power.reverse: "{rank} cambio de sentido"
crazy-eights.terminal.how-to-call: Para decir «última carta», añade ! a la jugada que te deja con una, como en {card}!

crazy-eights.terminal.name-suit:
  one: "Tu jugada: pide palo para {card}, que solo puede ser {suits}."
  other: "Tu jugada: pide palo para {card}, entre {suits}."
crazy-eights.terminal.play-drawn: "Tu jugada: la carta {card} sirve, así que juégala (Enter)."
crazy-eights.terminal.type-drawn: "Tu jugada: la carta {card} sirve, así que juégala."
crazy-eights.terminal.play-or-keep: "Tu jugada: la carta {card} sirve; juégala, o escribe pasar para guardártela."
crazy-eights.terminal.draw-again: "Tu jugada: esa no sirve, así que vuelve a robar (Enter)."
crazy-eights.terminal.finish-answer:
  one: "Tu jugada: termina tu respuesta con {count} carta más o {rank}."
  other: "Tu jugada: termina tu respuesta con {count} cartas más o {rank}."
crazy-eights.terminal.answer-or-pay: "Tu jugada: responde con una carta que sirva, o roba las {count} que debes."
crazy-eights.terminal.answer-or-end: "Tu jugada: responde con una carta que sirva, o roba {count} y termina el turno."
crazy-eights.terminal.stack-or-pay: "Tu jugada: juega {rank} y la deuda sigue, o roba las {count} que debes."
crazy-eights.terminal.stack-or-end: "Tu jugada: juega {rank} y la deuda sigue, o roba {count} y termina el turno."
crazy-eights.terminal.pay:
  one: "Tu jugada: roba la carta que debes (Enter)."
  other: "Tu jugada: roba las {count} cartas que debes (Enter)."
crazy-eights.terminal.draw: "Tu jugada: nada sirve, así que toca robar (Enter)."
crazy-eights.terminal.play: "Tu jugada: juega una carta que sirva."
crazy-eights.terminal.play-or-draw: "Tu jugada: juega una carta que sirva, o roba."

crazy-eights.terminal.not-a-suit: "{text} no es un palo: escribe su letra o su nombre, u otra jugada"
crazy-eights.terminal.typed.draw: robar roba robo
crazy-eights.terminal.typed.pass: pasar pasa paso
crazy-eights.terminal.typed.S: picas pica
crazy-eights.terminal.typed.H: corazones corazón
crazy-eights.terminal.typed.D: diamantes diamante
crazy-eights.terminal.typed.C: tréboles trébol
crazy-eights.terminal.letters: "S, H, D, C\tpicas, corazones, diamantes, tréboles\nJ, Q, K, 1\tjota, reina, rey, as"
crazy-eights.terminal.help: "{plain}, qs, AD\tjugar una carta: valor y palo, con 1 o A para el as\n{wild}:D\tjugar {rank} y pedir palo; con solo {wild}, se te pregunta\n{draw}\trobar una carta, o llevarte todas las que debes\nEnter\thacer la única jugada posible"
crazy-eights.terminal.help-keep: "{pass}\tguardarte una carta robada que sirve y terminar el turno"
crazy-eights.terminal.help-call: "{plain}!, {wild}:D!\tquedarte con una carta y decir «última carta»"
