crazy-eights.title: Crazy Eights
crazy-eights.round-dealt:
  you: Die Karten für Runde {round} sind verteilt, {card} liegt offen. Du fängst an.
  other: Die Karten für Runde {round} sind verteilt, {card} liegt offen. {player} fängt an.
crazy-eights.card-played:
  you: Du legst {card}.
  other: "{player} legt {card}."
crazy-eights.card-played-and-called:
  you: Du legst {card} und sagst „Letzte Karte“.
  other: "{player} legt {card} und sagt „Letzte Karte“."
crazy-eights.wild-played-and-called:
  you: Du legst {card}, wünschst dir {suit} und sagst „Letzte Karte“.
  other: "{player} legt {card}, wünscht sich {suit} und sagt „Letzte Karte“."
crazy-eights.wild-played:
  you: Du legst {card} und wünschst dir {suit}.
  other: "{player} legt {card} und wünscht sich {suit}."
crazy-eights.card-drawn:
  you: Du ziehst eine Karte.
  other: "{player} zieht eine Karte."
crazy-eights.known-card-drawn:
  you: Du ziehst {cards}.
  other: "{player} zieht {cards}."
crazy-eights.debt-taken:
  you-one: Du nimmst {count} Karte.
  you: Du nimmst {count} Karten.
  one: "{player} nimmt {count} Karte."
  other: "{player} nimmt {count} Karten."
crazy-eights.known-debt-taken:
  you: Du nimmst {cards}.
  other: "{player} nimmt {cards}."
crazy-eights.penalty-taken:
  you-one: Du hast nicht „Letzte Karte“ gesagt und nimmst {count} Karte.
  you: Du hast nicht „Letzte Karte“ gesagt und nimmst {count} Karten.
  one: "{player} hat nicht „Letzte Karte“ gesagt und nimmt {count} Karte."
  other: "{player} hat nicht „Letzte Karte“ gesagt und nimmt {count} Karten."
crazy-eights.known-penalty-taken:
  you: Du hast nicht „Letzte Karte“ gesagt und nimmst {cards}.
  other: "{player} hat nicht „Letzte Karte“ gesagt und nimmt {cards}."
crazy-eights.refilled:
  one: Die Ablage wird zu einem neuen Stapel mit {count} Karte gemischt.
  other: Die Ablage wird zu einem neuen Stapel mit {count} Karten gemischt.
crazy-eights.refilled-last:
  one: Die Ablage wird zu einem neuen Stapel mit {count} Karte gemischt, zum letzten Mal in dieser Runde.
  other: Die Ablage wird zu einem neuen Stapel mit {count} Karten gemischt, zum letzten Mal in dieser Runde.
crazy-eights.refilled-unrigged:
  one: Die Vorgabe nennt andere Karten als die gelegten, also wird die Ablage zu einem neuen Stapel mit {count} Karte gemischt.
  other: Die Vorgabe nennt andere Karten als die gelegten, also wird die Ablage zu einem neuen Stapel mit {count} Karten gemischt.
crazy-eights.debt-owed:
  you: Für dich stehen {count} Strafkarten an.
  other: Für {player} stehen {count} Strafkarten an.
crazy-eights.skipped:
  you: Du musst aussetzen, dafür sorgt {rank:def}.
  other: "{player} muss aussetzen, dafür sorgt {rank:def}."
crazy-eights.reversed-left: "Richtungswechsel durch {rank:defacc}: Jetzt geht es linksherum."
crazy-eights.reversed-right: "Richtungswechsel durch {rank:defacc}: Jetzt geht es rechtsherum."
crazy-eights.drew-nothing:
  you: Du hast nichts Passendes gezogen, dein Zug ist vorbei.
  other: "{player} hat nichts Passendes gezogen, der Zug ist vorbei."
crazy-eights.kept:
  you: Du behältst die Karte, dein Zug ist vorbei.
  other: "{player} behält die Karte, der Zug ist vorbei."
crazy-eights.played-nothing:
  you: Du legst keine Karte, dein Zug ist vorbei.
  other: "{player} legt keine Karte, der Zug ist vorbei."
crazy-eights.debt-ended-turn:
  you: Du hast die Karten genommen, dein Zug ist vorbei.
  other: "{player} hat die Karten genommen, der Zug ist vorbei."
crazy-eights.passed-over:
  you: Du kannst nicht legen und wirst übersprungen.
  other: "{player} kann nicht legen und wird übersprungen."
crazy-eights.went-out:
  you: "Du bist fertig, und Runde {round} ist aus. Punkte: {points}."
  other: "{player} ist fertig, und Runde {round} ist aus. Punkte: {points}."
crazy-eights.blocked: "Niemand kann legen, also ist Runde {round} aus. Punkte: {points}."
crazy-eights.points-to: "{count} für {player:acc}"
crazy-eights.not-a-card: "{text} ist keine Karte: Schreib erst den Wert, dann die Farbe, etwa 10H"
crazy-eights.in-deal: "Verteilung {deal}: {reason}"
crazy-eights.no-hands: "\"hands\" fehlt"
crazy-eights.hands-differ: es sind {count} Hände, in der ersten Verteilung aber {first}
crazy-eights.empty-hand: jede Hand braucht eine Karte
crazy-eights.no-top: die Karte "top" fehlt
crazy-eights.wild-on-top: "{rank} darf nicht die oberste Karte sein"
crazy-eights.bad-leader: anfangen muss ein Platz von 0 bis {last}
crazy-eights.null-card: null ist keine Karte
crazy-eights.named-twice: "{card} kommt zweimal vor"
crazy-eights.not-in-pack: "{card} gehört nicht zum Skatblatt"
crazy-eights.refills-unused: es gibt "refills", aber die Option reshuffle ist aus
crazy-eights.too-many-refills: eine Runde hat höchstens {most} neue Stapel, nicht {count}
crazy-eights.empty-refill: der neue Stapel {number} hat keine Karten
crazy-eights.in-refill: "neuer Stapel {number}: {reason}"
crazy-eights.wrong-refill: "der neue Stapel {number} in Verteilung {deal} muss aus den Karten bestehen, die dann unter der obersten liegen, in beliebiger Reihenfolge: {cards}"
crazy-eights.not-a-move: "{text} ist kein Zug: Leg eine Karte wie {plain} oder {rank:acc} mit Farbwunsch wie {wild}, oder tippe ziehen"
crazy-eights.names-no-suit: nur mit {rank:dat} wünschst du dir eine Farbe, nicht mit {card}
crazy-eights.name-a-suit: "mit {rank:dat} wünschst du dir eine Farbe: S (Pik), H (Herz), D (Karo) oder C (Kreuz), etwa {card}:D"
crazy-eights.no-calls: an diesem Tisch wird die letzte Karte nicht angesagt
crazy-eights.nothing-to-call: sag „Letzte Karte“ nur, wenn du deinen Zug beendest und dir eine Karte bleibt
crazy-eights.nothing-to-keep: du darfst nur passen, um eine gerade gezogene Karte zu behalten, die passt
crazy-eights.play-or-keep-drawn: "die gezogene Karte {card} passt: Leg sie, oder passe und behalte sie"
crazy-eights.must-take:
  one: an diesem Tisch wird nicht gekontert, also nimm {count} Karte
  other: an diesem Tisch wird nicht gekontert, also nimm die {count} Karten
crazy-eights.name-another-suit: mit {suit} könntest du deinen Konter nicht beenden, also wünsch dir eine andere Farbe
crazy-eights.not-held: du hast {card} nicht auf der Hand
crazy-eights.must-play-drawn: die gezogene Karte {card} passt, also musst du sie legen
crazy-eights.must-draw-again: nach dem Ziehen darfst du nichts mehr aus der Hand legen, also zieh noch mal
crazy-eights.must-finish-answer: du hast einen Konter begonnen und musst ihn zu Ende bringen
crazy-eights.must-play: der Stapel ist leer, also musst du eine Karte legen
crazy-eights.only-a-debt-card:
  one: "nur {rank} gibt die Strafe weiter: Leg so eine Karte oder nimm {count} Karte"
  other: "nur {rank} gibt die Strafe weiter: Leg so eine Karte oder nimm die {count} Karten"
crazy-eights.does-not-fit: "{card} ist weder {rank} noch {suit}"
crazy-eights.cannot-finish-answer:
  one: "nach {card} könntest du den Konter nicht beenden: Er braucht noch {count} Karte oder {rank:acc}"
  other: "nach {card} könntest du den Konter nicht beenden: Er braucht noch {count} Karten oder {rank:acc}"
crazy-eights.suit.S: Pik
crazy-eights.suit.H: Herz
crazy-eights.suit.D: Karo
crazy-eights.suit.C: Kreuz
crazy-eights.rank.1:
  =bare: Ass
  =all: Asse
  acc: ein Ass
  dat: einem Ass
  def: das Ass
  defacc: das Ass
  other: ein Ass
crazy-eights.rank.2:
  =bare: Zwei
  =all: Zweien
  acc: eine Zwei
  dat: einer Zwei
  def: die Zwei
  defacc: die Zwei
  other: eine Zwei
crazy-eights.rank.3:
  =bare: Drei
  =all: Dreien
  acc: eine Drei
  dat: einer Drei
  def: die Drei
  defacc: die Drei
  other: eine Drei
crazy-eights.rank.4:
  =bare: Vier
  =all: Vieren
  acc: eine Vier
  dat: einer Vier
  def: die Vier
  defacc: die Vier
  other: eine Vier
crazy-eights.rank.5:
  =bare: Fünf
  =all: Fünfen
  acc: eine Fünf
  dat: einer Fünf
  def: die Fünf
  defacc: die Fünf
  other: eine Fünf
crazy-eights.rank.6:
  =bare: Sechs
  =all: Sechsen
  acc: eine Sechs
  dat: einer Sechs
  def: die Sechs
  defacc: die Sechs
  other: eine Sechs
crazy-eights.rank.7:
  =bare: Sieben
  =all: Siebenen
  acc: eine Sieben
  dat: einer Sieben
  def: die Sieben
  defacc: die Sieben
  other: eine Sieben
crazy-eights.rank.8:
  =bare: Acht
  =all: Achten
  acc: eine Acht
  dat: einer Acht
  def: die Acht
  defacc: die Acht
  other: eine Acht
crazy-eights.rank.9:
  =bare: Neun
  =all: Neunen
  acc: eine Neun
  dat: einer Neun
  def: die Neun
  defacc: die Neun
  other: eine Neun
crazy-eights.rank.10:
  =bare: Zehn
  =all: Zehnen
  acc: eine Zehn
  dat: einer Zehn
  def: die Zehn
  defacc: die Zehn
  other: eine Zehn
crazy-eights.rank.J:
  =bare: Bube
  =all: Buben
  acc: einen Buben
  dat: einem Buben
  def: der Bube
  defacc: den Buben
  other: ein Bube
crazy-eights.rank.Q:
  =bare: Dame
  =all: Damen
  acc: eine Dame
  dat: einer Dame
  def: die Dame
  defacc: die Dame
  other: eine Dame
crazy-eights.rank.K:
  =bare: König
  =all: Könige
  acc: einen König
  dat: einem König
  def: der König
  defacc: den König
  other: ein König
crazy-eights.no-rank: Keine
