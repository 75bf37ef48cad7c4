top-trumps.title: Top Trumps
top-trumps.preset.classic: Clásico
top-trumps.preset.winner-chooses: Elige quien gana
top-trumps.preset.take-turns: Por turnos
top-trumps.preset.quick: Rápido
top-trumps.preset.classic.description: Eliges hasta que pierdes una ronda, y se juega hasta la última carta.
top-trumps.preset.winner-chooses.description: Quien gana una ronda elige en la siguiente, como en el juego original.
top-trumps.preset.take-turns.description: Cada persona tiene 5 turnos para elegir, y gana quien tenga más cartas.
top-trumps.preset.quick.description: Gana quien tenga más cartas tras 20 rondas.

top-trumps.winnerChooses.label: Elige quien gana
top-trumps.winnerChooses.help: Como en el juego original. Si no, cuando pierde quien elige, le toca elegir al siguiente.
top-trumps.winnerChooses.summary:
  =true: Elige quien gana
  other: ""
top-trumps.roundLimit.label: Límite de rondas
top-trumps.roundLimit.noun: el límite de rondas
top-trumps.roundLimit.help: Tras estas rondas, gana quien tenga más cartas.
top-trumps.roundLimit.choice:
  =2000: Sin límite
  other: "{count}"
top-trumps.roundLimit.meaning:
  =2000: La partida solo se detiene si llega a {count} rondas.
  one: Gana quien tenga más cartas tras {count} ronda.
  other: Gana quien tenga más cartas tras {count} rondas.
top-trumps.roundLimit.summary:
  =2000: Hasta la última carta
  one: "{count} ronda"
  other: "{count} rondas"
top-trumps.turnsEach.label: Turnos por persona
top-trumps.turnsEach.noun: el número de turnos por persona
top-trumps.turnsEach.help: Se elige por turnos y, tras estas vueltas a la mesa, gana quien tenga más cartas. Con 0, quien elige y gana sigue eligiendo.
top-trumps.turnsEach.choice:
  =0: "No"
  other: "{count}"
top-trumps.turnsEach.meaning:
  =0: Se puede elegir varias veces seguidas.
  one: Se elige por turnos. Gana quien tenga más cartas tras {count} vuelta.
  other: Se elige por turnos. Gana quien tenga más cartas tras {count} vueltas.
top-trumps.turnsEach.summary:
  =0: ""
  one: "{count} turno por persona"
  other: "{count} turnos por persona"

top-trumps.rule.chooser-stays: Una persona elige la categoría hasta que pierde una ronda, y entonces le toca a otra, por orden.
top-trumps.rule.winner-chooses: Quien gana una ronda elige en la siguiente.
top-trumps.rule.turns:
  one: La categoría se elige por turnos y, tras {count} turno por persona, gana quien tenga más cartas.
  other: La categoría se elige por turnos y, tras {count} turnos por persona, gana quien tenga más cartas.
top-trumps.rule.last-card: Gana la última persona que tenga cartas.
top-trumps.rule.round-limit:
  one: La partida dura como máximo {count} ronda, y entonces gana quien tenga más cartas.
  other: La partida dura como máximo {count} rondas, y entonces gana quien tenga más cartas.
top-trumps.rule.missing-values: Una raya en una carta pierde contra cualquier número.

top-trumps.cards-dealt:
  you: Se reparten las cartas. Eliges tú primero.
  other: Se reparten las cartas. Elige {player} primero.
top-trumps.round-won:
  you: Eliges {category} en la ronda {round}, que es para {winner:ti} con {card} ({value}).
  other: "{player} elige {category} en la ronda {round}, que es para {winner:ti} con {card} ({value})."
top-trumps.round-drawn:
  you: "Eliges {category} en la ronda {round}, que acaba en empate: hay {count} cartas en el pozo."
  other: "{player} elige {category} en la ronda {round}, que acaba en empate: hay {count} cartas en el pozo."
top-trumps.out:
  you: Te quedas sin cartas y fuera de la partida.
  other: "{player} se queda sin cartas y fuera de la partida."

top-trumps.one-deal: Top Trumps tiene un solo reparto, no {count}
top-trumps.no-hands: al reparto le falta "hands"
top-trumps.bad-leader: debe empezar un asiento del 0 al {last}
top-trumps.empty-hand: cada mano necesita una carta
top-trumps.no-such-card: "no existe la carta {card}: las de la baraja van de la 0 a la {last}"
top-trumps.named-twice: la carta {card} aparece dos veces
top-trumps.no-deck: una partida de Top Trumps necesita "deck"
top-trumps.no-such-category: no existe la categoría {name}, solo {names}
top-trumps.deck-too-small: una baraja de {count} cartas no alcanza para {seats} personas

top-trumps.forecast.short:
  one: Una partida entre {seats} personas se acaba en {count} ronda, más o menos.
  other: Una partida entre {seats} personas se acaba en unas {count} rondas.
top-trumps.forecast.length: Una partida entre {seats} personas dura unas {count} rondas, o {minutes} min.
top-trumps.forecast.endless: Casi todas las partidas entre {seats} personas siguen tras {count} rondas, así que juega con esta baraja en modo Por turnos o Rápido.
top-trumps.forecast.left-out: En cerca del {percent} % de las partidas alguien no llega a elegir, porque quien elige casi siempre tiene una categoría ganadora. Haz algunas cartas flojas en todo.
top-trumps.forecast.few-cards: Con {count} cartas no pueden jugar más de {count} personas.
top-trumps.forecast.unbeatable: "{name} gana a las demás cartas en todas las categorías, así que quien la reciba nunca quedará fuera. Dale un punto débil."
top-trumps.forecast.no-choice: Con una sola categoría no hay nada que elegir. Añade algunas más.
top-trumps.forecast.ties: En {name} empata el {percent} % de los pares de cartas, así que habrá muchos empates. Varía más sus valores.
top-trumps.forecast.alike: "{name} ordena las cartas igual que {other}, así que no aporta nada al elegir. Prueba a hacer que gane el menor."
top-trumps.forecast.seldom-best: "{name} casi nunca es la mejor categoría de una carta, así que nadie la elegirá."
