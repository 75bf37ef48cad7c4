top-trumps.ending.no-cards: La última ronda acabó en empate y nadie se quedó con cartas.
top-trumps.ending.last-with-cards:
  one: Gana la única persona con cartas, tras {count} ronda.
  other: Gana la única persona con cartas, tras {count} rondas.
top-trumps.ending.most-after-rounds:
  one: "Gana quien tiene más cartas tras {count} ronda: {most} frente a {next}."
  other: "Gana quien tiene más cartas tras {count} rondas: {most} frente a {next}."
top-trumps.ending.tie-after-rounds:
  one: Gana quien tiene más cartas tras {count} ronda, y hay empate a {most}.
  other: Gana quien tiene más cartas tras {count} rondas, y hay empate a {most}.
top-trumps.ending.most-after-turns:
  one: "Gana quien tiene más cartas tras {count} turno por persona: {most} frente a {next}."
  other: "Gana quien tiene más cartas tras {count} turnos por persona: {most} frente a {next}."
top-trumps.ending.tie-after-turns:
  one: Gana quien tiene más cartas tras {count} turno por persona, y hay empate a {most}.
  other: Gana quien tiene más cartas tras {count} turnos por persona, y hay empate a {most}.
top-trumps.ending.came-back:
  you-one: Tras ir {count} carta por detrás, tomaste la delantera definitiva en la ronda {round} con {card}.
  you: Tras ir {count} cartas por detrás, tomaste la delantera definitiva en la ronda {round} con {card}.
  one: Tras ir {count} carta por detrás, {player} tomó la delantera definitiva en la ronda {round} con {card}.
  other: Tras ir {count} cartas por detrás, {player} tomó la delantera definitiva en la ronda {round} con {card}.
top-trumps.ending.best-card: Mejor carta
top-trumps.ending.rounds-won:
  =1: "{card} ganó la ronda {round} para {player:ti}."
  other: "{card} ganó {count} rondas para {player:ti}."
