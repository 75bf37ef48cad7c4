crazy-eights.reason.last-card: "Das ist deine letzte Karte: Du bist fertig und bekommst keine Punkte."
crazy-eights.reason.drawn-card: Die gezogene Karte passt, also musst du sie legen.
crazy-eights.reason.only-card: Das ist die einzige Karte, die du legen kannst.
crazy-eights.reason.did-best: Das lief am besten, als der Rest der Runde mit vielen Verteilungen der verdeckten Karten durchgespielt wurde.
crazy-eights.reason.draw-again: Hast du eine Karte gezogen, die nicht passt, kannst du nur weiterziehen.
crazy-eights.reason.no-answer: Du kannst {rank:defacc} nicht kontern, also musst du die Karten nehmen.
crazy-eights.reason.must-take: An diesem Tisch wird nicht gekontert, also musst du die Karten nehmen.
crazy-eights.reason.save-answer-for-later: Nimmst du die Karten, endet dein Zug, aber du sparst die, die ein Konter kosten würde.
crazy-eights.reason.keep-wild: Du hast {rank:acc} gezogen. Heb die Karte auf, bis du sie dringender brauchst.
crazy-eights.reason.keep-drawn: Die Karte aufzuheben lief bei vielen Verteilungen der verdeckten Karten am besten.
crazy-eights.reason.call: Mit der Ansage „Letzte Karte“ hättest du dir die Strafe erspart.
crazy-eights.reason.save-answer: Nimmst du die Karten, sparst du die, die ein Konter kosten würde, und bist trotzdem noch dran.
crazy-eights.reason.nothing-fits: Keine deiner Karten passt, also musst du ziehen.
crazy-eights.reason.stay-in: Mit deiner letzten Karte wäre die Runde jetzt aus. Deine Chancen sind besser, wenn sie weitergeht.
crazy-eights.reason.save-wild: Nur {rank} passt. Zieh lieber und heb die Karte auf, bis du sie dringender brauchst.
crazy-eights.reason.keep-cards: Wenn du ziehst, bleiben dir die passenden Karten für später. Das lief bei vielen Verteilungen der verdeckten Karten am besten.
crazy-eights.reason.two-merits: "{first} {second}"
crazy-eights.merit.calls: Damit sagst du deine letzte Karte an.
crazy-eights.merit.answers:
  one: Das erspart dir {count} Strafkarte.
  other: Das erspart dir {count} Strafkarten.
crazy-eights.merit.begins-answer: Das beginnt einen Konter, den du zu Ende bringen kannst.
crazy-eights.merit.passes-debt: Der nächsten Person drohen dann {count} Strafkarten.
crazy-eights.merit.skips-opponent: Dein Gegenüber muss dann aussetzen.
crazy-eights.merit.skips-short-hand:
  one: Dann setzt jemand aus, der nur noch {count} Karte hat.
  other: Dann setzt jemand aus, der nur noch {count} Karten hat.
crazy-eights.merit.turns-away:
  one: Das dreht das Spiel weg von jemandem mit nur {count} Karte.
  other: Das dreht das Spiel weg von jemandem mit nur {count} Karten.
crazy-eights.merit.leads-lacked-suit: Dann ist {suit} gefragt, und wer als Nächstes dran ist, hat wohl keins.
crazy-eights.merit.leads-own-suit.S:
  one: Dann ist Pik gefragt, und du hast noch {count} Pik-Karte.
  other: Dann ist Pik gefragt, und du hast noch {count} Pik-Karten.
crazy-eights.merit.leads-own-suit.H:
  one: Dann ist Herz gefragt, und du hast noch {count} Herz-Karte.
  other: Dann ist Herz gefragt, und du hast noch {count} Herz-Karten.
crazy-eights.merit.leads-own-suit.D:
  one: Dann ist Karo gefragt, und du hast noch {count} Karo-Karte.
  other: Dann ist Karo gefragt, und du hast noch {count} Karo-Karten.
crazy-eights.merit.leads-own-suit.C:
  one: Dann ist Kreuz gefragt, und du hast noch {count} Kreuz-Karte.
  other: Dann ist Kreuz gefragt, und du hast noch {count} Kreuz-Karten.
crazy-eights.merit.sheds-wild-in-time:
  one: So wirst du 50 Punkte los, denn jemand hat nur noch {count} Karte.
  other: So wirst du 50 Punkte los, denn jemand hat nur noch {count} Karten.
crazy-eights.merit.sheds-wild: So wirst du 50 Punkte los.
crazy-eights.merit.saves-wild: Du behältst {rank:defacc} für den Fall, dass sonst nichts passt.
crazy-eights.merit.sheds-most:
  one: So wirst du {count} Punkt los, mehr geht nicht.
  other: So wirst du {count} Punkte los, mehr geht nicht.
