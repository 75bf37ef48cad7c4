crazy-eights.ending.lowest: "Wer die wenigsten Punkte hat, gewinnt: {count} zu {next}."
crazy-eights.ending.tie:
  one: "Wer die wenigsten Punkte hat, gewinnt: Gleichstand mit {count} Punkt."
  other: "Wer die wenigsten Punkte hat, gewinnt: Gleichstand mit {count} Punkten."
crazy-eights.ending.took-the-lead:
  you-one: Ab Runde {round} lagst du endgültig vorn. Die Runde kostete {rival:acc} {count} Punkt.
  you: Ab Runde {round} lagst du endgültig vorn. Die Runde kostete {rival:acc} {count} Punkte.
  one: Ab Runde {round} lag {player} endgültig vorn. Die Runde kostete {rival:acc} {count} Punkt.
  other: Ab Runde {round} lag {player} endgültig vorn. Die Runde kostete {rival:acc} {count} Punkte.
crazy-eights.ending.winning-card: Siegkarte
crazy-eights.ending.went-out:
  you: Du hast als letzte Karte {card} gelegt.
  other: "{player} hat als letzte Karte {card} gelegt."
crazy-eights.ending.costliest-hand: Teuerste Hand
crazy-eights.ending.caught:
  you-one: Du bist in Runde {round} auf {count} Punkt sitzen geblieben.
  you: Du bist in Runde {round} auf {count} Punkten sitzen geblieben.
  one: "{player} ist in Runde {round} auf {count} Punkt sitzen geblieben."
  other: "{player} ist in Runde {round} auf {count} Punkten sitzen geblieben."
