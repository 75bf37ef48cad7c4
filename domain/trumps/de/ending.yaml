top-trumps.ending.no-cards: Die letzte Runde ging unentschieden aus, und niemand hatte mehr eine Karte.
top-trumps.ending.last-with-cards:
  one: "Wer zuletzt noch Karten hat, gewinnt: hier nach {count} Runde."
  other: "Wer zuletzt noch Karten hat, gewinnt: hier nach {count} Runden."
top-trumps.ending.most-after-rounds:
  one: "Nach {count} Runde gewinnt, wer die meisten Karten hat: {most} zu {next}."
  other: "Nach {count} Runden gewinnt, wer die meisten Karten hat: {most} zu {next}."
top-trumps.ending.tie-after-rounds:
  one: "Nach {count} Runde gewinnt, wer die meisten Karten hat: Gleichstand mit {most}."
  other: "Nach {count} Runden gewinnt, wer die meisten Karten hat: Gleichstand mit {most}."
top-trumps.ending.most-after-turns:
  one: "Nach je {count} Zug gewinnt, wer die meisten Karten hat: {most} zu {next}."
  other: "Nach je {count} Zügen gewinnt, wer die meisten Karten hat: {most} zu {next}."
top-trumps.ending.tie-after-turns:
  one: "Nach je {count} Zug gewinnt, wer die meisten Karten hat: Gleichstand mit {most}."
  other: "Nach je {count} Zügen gewinnt, wer die meisten Karten hat: Gleichstand mit {most}."
top-trumps.ending.came-back:
  you-one: Du lagst schon {count} Karte zurück und gingst in Runde {round} mit {card} endgültig in Führung.
  you: Du lagst schon {count} Karten zurück und gingst in Runde {round} mit {card} endgültig in Führung.
  one: "{player} lag schon {count} Karte zurück und ging in Runde {round} mit {card} endgültig in Führung."
  other: "{player} lag schon {count} Karten zurück und ging in Runde {round} mit {card} endgültig in Führung."
top-trumps.ending.best-card: Beste Karte
top-trumps.ending.rounds-won:
  =1: "{card} hat Runde {round} für {player:acc} gewonnen."
  other: "{card} hat {count} Runden für {player:acc} gewonnen."
