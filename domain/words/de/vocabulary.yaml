vocabulary.lower: kleiner, niedriger, niedrig, niedrigster, niedrigster Wert, kleinster, kleinster Wert, tiefer, weniger
vocabulary.higher: größer, groesser, höher, hoeher, hoch, höchster, höchster Wert, größter, größter Wert, mehr
vocabulary.wins: "{word} gewinnt, {word} sticht, {word} ist besser"

vocabulary.name: Name, Namen, Kartenname
vocabulary.first: Karte, Beschreibung, Titel, Modell, Bezeichnung
vocabulary.text: Kartentext
vocabulary.remarks: Notiz, Notizen, Kommentar, Kommentare, Bemerkung, Bemerkungen, Anmerkung, Anmerkungen, Quelle

vocabulary.units: Einheit, Einheiten
vocabulary.totals: Summe, Gesamt, Insgesamt, Durchschnitt, Mittelwert

vocabulary.missing: "unbekannt, keine, keine Angabe, fehlt, #NV"
