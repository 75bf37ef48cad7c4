top-trumps.title: Top Trumps
top-trumps.preset.classic: Klassisch
top-trumps.preset.winner-chooses: Wer gewinnt, wählt
top-trumps.preset.take-turns: Reihum
top-trumps.preset.quick: Schnell
top-trumps.preset.classic.description: Du wählst, bis du eine Runde verlierst. Gespielt wird bis zur letzten Karte.
top-trumps.preset.winner-chooses.description: Wer eine Runde gewinnt, wählt als Nächstes, wie beim gedruckten Spiel.
top-trumps.preset.take-turns.description: Alle dürfen 5-mal wählen, dann gewinnt, wer die meisten Karten hat.
top-trumps.preset.quick.description: Nach 20 Runden gewinnt, wer die meisten Karten hat.
top-trumps.winnerChooses.label: Wer gewinnt, wählt
top-trumps.winnerChooses.help: Wie beim gedruckten Spiel. Sonst geht die Wahl reihum weiter, wenn man mit der eigenen Wahl verliert.
top-trumps.winnerChooses.summary:
  =true: Wer gewinnt, wählt
  other: ""
top-trumps.roundLimit.label: Rundengrenze
top-trumps.roundLimit.noun: die Rundengrenze
top-trumps.roundLimit.help: Nach so vielen Runden gewinnt, wer die meisten Karten hat.
top-trumps.roundLimit.choice:
  =2000: Keine
  other: "{count}"
top-trumps.roundLimit.meaning:
  =2000: Nur ein Spiel, das {count} Runden dauert, wird beendet.
  one: Wer nach {count} Runde die meisten Karten hat, gewinnt.
  other: Wer nach {count} Runden die meisten Karten hat, gewinnt.
top-trumps.roundLimit.summary:
  =2000: Bis zur letzten Karte
  one: "{count} Runde"
  other: "{count} Runden"
top-trumps.turnsEach.label: Züge pro Person
top-trumps.turnsEach.noun: die Zahl der Züge pro Person
top-trumps.turnsEach.help: Gewählt wird reihum, und nach so vielen Durchgängen gewinnt, wer die meisten Karten hat. Bei 0 wählt weiter, wer gewählt und gewonnen hat.
top-trumps.turnsEach.choice:
  =0: Aus
  other: "{count}"
top-trumps.turnsEach.meaning:
  =0: Man darf mehrmals hintereinander wählen.
  one: Gewählt wird reihum. Wer nach {count} Durchgang die meisten Karten hat, gewinnt.
  other: Gewählt wird reihum. Wer nach {count} Durchgängen die meisten Karten hat, gewinnt.
top-trumps.turnsEach.summary:
  =0: ""
  one: Je {count} Zug
  other: Je {count} Züge
top-trumps.rule.chooser-stays: Eine Person wählt die Kategorie, bis sie eine Runde verliert. Dann wählt die nächste.
top-trumps.rule.winner-chooses: Wer eine Runde gewinnt, wählt als Nächstes.
top-trumps.rule.turns:
  one: Die Kategorie wird reihum gewählt, und nach je {count} Zug gewinnt, wer die meisten Karten hat.
  other: Die Kategorie wird reihum gewählt, und nach je {count} Zügen gewinnt, wer die meisten Karten hat.
top-trumps.rule.last-card: Wer zuletzt noch Karten hat, gewinnt.
top-trumps.rule.round-limit:
  one: Das Spiel dauert höchstens {count} Runde, dann gewinnt, wer die meisten Karten hat.
  other: Das Spiel dauert höchstens {count} Runden, dann gewinnt, wer die meisten Karten hat.
top-trumps.rule.missing-values: Ein Strich auf der Karte verliert gegen jede Zahl.
top-trumps.cards-dealt:
  you: Die Karten sind verteilt. Du wählst zuerst.
  other: Die Karten sind verteilt. {player} wählt zuerst.
top-trumps.round-won:
  you: Du wählst {category}. Runde {round} geht mit {card} ({value}) an {winner:acc}.
  other: "{player} wählt {category}. Runde {round} geht mit {card} ({value}) an {winner:acc}."
top-trumps.round-drawn:
  you: "Du wählst {category}. Runde {round} endet unentschieden: Im Pott liegen {count} Karten."
  other: "{player} wählt {category}. Runde {round} endet unentschieden: Im Pott liegen {count} Karten."
top-trumps.out:
  you: Du hast keine Karten mehr und scheidest aus.
  other: "{player} hat keine Karten mehr und scheidet aus."
top-trumps.one-deal: bei Top Trumps gibt es eine Verteilung, nicht {count}
top-trumps.no-hands: der Verteilung fehlt "hands"
top-trumps.bad-leader: anfangen muss ein Platz von 0 bis {last}
top-trumps.empty-hand: jede Hand braucht eine Karte
top-trumps.no-such-card: "es gibt keine Karte {card}: Das Deck hat die Karten 0 bis {last}"
top-trumps.named-twice: Karte {card} kommt zweimal vor
top-trumps.no-deck: ein Spiel Top Trumps braucht ein "deck"
top-trumps.no-such-category: es gibt keine Kategorie {name}, nur {names}
top-trumps.deck-too-small: ein Deck mit {count} Karten ist zu klein für {seats} Personen
top-trumps.forecast.short:
  one: Ein Spiel mit {seats} Personen ist nach etwa {count} Runde vorbei.
  other: Ein Spiel mit {seats} Personen ist nach etwa {count} Runden vorbei.
top-trumps.forecast.length: Ein Spiel mit {seats} Personen dauert etwa {count} Runden oder {minutes} Min.
top-trumps.forecast.endless: Die meisten Spiele mit {seats} Personen laufen nach {count} Runden immer noch. Spiel dieses Deck besser mit „Reihum“ oder „Schnell“.
top-trumps.forecast.left-out: In etwa {percent} % der Spiele darf jemand nie wählen, denn wer wählt, hat fast immer eine Kategorie, die gewinnt. Mach ein paar Karten rundum schwach.
top-trumps.forecast.few-cards: Mit {count} Karten können höchstens {count} mitspielen.
top-trumps.forecast.unbeatable: "{name} schlägt jede andere Karte in jeder Kategorie. Wer diese Karte bekommt, kann nie ausscheiden. Gib ihr eine Schwäche."
top-trumps.forecast.no-choice: Bei nur einer Kategorie gibt es nichts zu wählen. Füg noch ein paar hinzu.
top-trumps.forecast.ties: Bei {name} sind {percent} % der Kartenpaare gleich, also enden viele Runden unentschieden. Verteil die Werte breiter.
top-trumps.forecast.alike: "{name} ordnet die Karten genauso wie {other} und bringt daher nichts Neues. Lass dort doch den kleineren Wert gewinnen."
top-trumps.forecast.seldom-best: "{name} ist fast nie die beste Kategorie einer Karte, also wird niemand sie wählen."
