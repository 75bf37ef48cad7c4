top-trumps.terminal.round:
  you: "Ronda {round}: eliges tú."
  other: "Ronda {round}: elige {player}."
top-trumps.terminal.lap:
  you: Vuelta {lap} de {laps}. Después te toca a ti.
  other: Vuelta {lap} de {laps}. Después le toca a {player}.
top-trumps.terminal.last-turn: Vuelta {lap} de {laps}. Es el último turno, y gana quien tenga más cartas.
top-trumps.terminal.communal:
  one: Hay {count} carta en el pozo.
  other: Hay {count} cartas en el pozo.
top-trumps.terminal.your-card: "Tu carta: {name}"
top-trumps.terminal.winning-card: "La carta ganadora: {name}"
top-trumps.terminal.lowest-wins: (gana el menor)
top-trumps.terminal.chosen:
  you: Eliges {category}.
  other: "{player} elige {category}."
top-trumps.terminal.chosen-lowest:
  you: Eliges {category} (gana el menor).
  other: "{player} elige {category} (gana el menor)."
top-trumps.terminal.now-has:
  one: ahora con {count} carta
  other: ahora con {count} cartas
top-trumps.terminal.draw: Empate en la ronda {round}. Hay {count} cartas en el pozo.
top-trumps.terminal.won:
  you: Ganas la ronda {round}.
  other: "{player} gana la ronda {round}."
top-trumps.terminal.rounds-won:
  one: "{count} ronda ganada"
  other: "{count} rondas ganadas"
top-trumps.terminal.choose: "Tu jugada: elige una categoría, por su número (de 1 a {last}) o su nombre."
top-trumps.terminal.no-category: no existe la categoría {number}
top-trumps.terminal.help: "1, 2, …\telegir una categoría por su número, o escribir su nombre"
