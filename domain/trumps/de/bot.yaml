top-trumps.reason.only-category: Es ist die einzige Kategorie.
top-trumps.reason.plans-ahead: Das verschenkt in dieser Runde ein besseres Ergebnis, aber danach treffen die Karten günstiger für dich aufeinander.
top-trumps.reason.sure-by-memory: Wenn man verfolgt, wo die bisher gezeigten Karten gelandet sind, gewinnst du mit {value} sicher.
top-trumps.reason.unmatched: Bei {category} kommt keine andere Karte an deinen Wert {value} heran.
top-trumps.reason.hopeless: "Egal, was du wählst: Eine andere Karte schlägt deine sicher."
top-trumps.reason.hope-of-draw: Mit {value} kannst du nicht gewinnen, hast aber die beste Chance auf ein Unentschieden. Dann wählst du weiter.
top-trumps.reason.no-value: Deine Karte kann nicht gewinnen. Bei {category} gibt es aber ein Unentschieden, wenn auch keine andere dort einen Wert hat.
top-trumps.reason.odds: Gegen die noch nicht gezeigten Karten gewinnst du mit {value} in etwa {wins} von 100 Fällen.
top-trumps.reason.odds-with-draws: Gegen die noch nicht gezeigten Karten gewinnst du mit {value} in etwa {wins} von 100 Fällen, und in {draws} von 100 steht es unentschieden.
