top-trumps.terminal.round:
  you: "Runde {round}: Du bist dran."
  other: "Runde {round}: {player} ist dran."
top-trumps.terminal.lap:
  you: Durchgang {lap} von {laps}. Als Nächstes bist du dran.
  other: Durchgang {lap} von {laps}. Als Nächstes ist {player} dran.
top-trumps.terminal.last-turn: Durchgang {lap} von {laps}. Das ist der letzte Zug, dann gewinnt, wer die meisten Karten hat.
top-trumps.terminal.communal:
  one: Im Pott liegt {count} Karte.
  other: Im Pott liegen {count} Karten.
top-trumps.terminal.your-card: "Deine Karte: {name}"
top-trumps.terminal.winning-card: "Die Siegkarte: {name}"
top-trumps.terminal.lowest-wins: (kleiner gewinnt)
top-trumps.terminal.chosen:
  you: Du wählst {category}.
  other: "{player} wählt {category}."
top-trumps.terminal.chosen-lowest:
  you: Du wählst {category} (kleiner gewinnt).
  other: "{player} wählt {category} (kleiner gewinnt)."
top-trumps.terminal.now-has:
  one: jetzt {count} Karte
  other: jetzt {count} Karten
top-trumps.terminal.draw: Runde {round} endet unentschieden. Im Pott liegen {count} Karten.
top-trumps.terminal.won:
  you: Du gewinnst Runde {round}.
  other: "{player} gewinnt Runde {round}."
top-trumps.terminal.rounds-won:
  one: "{count} Runde gewonnen"
  other: "{count} Runden gewonnen"
top-trumps.terminal.choose: "Dein Zug: Wähl eine Kategorie, mit Nummer (1 bis {last}) oder Namen."
top-trumps.terminal.no-category: es gibt keine Kategorie {number}
top-trumps.terminal.help: "1, 2, …\teine Kategorie mit ihrer Nummer oder ihrem Namen wählen"
