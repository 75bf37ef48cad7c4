game.nobody-wins: Das Spiel ist aus, und niemand gewinnt.
game.won:
  you: Du gewinnst das Spiel.
  other: "{player} gewinnt das Spiel."
game.turning-point: Wendepunkt
game.win-shared: Der Sieg geht gemeinsam an {players:acc}.
option.deck.summary: "{name}, {count} Karten"
option.deck.sentence: Gespielt wird mit dem Deck {name}.
option.unnamed-deck.summary: Deck, {count} Karten
option.unnamed-deck.sentence: ""
option.unknown: in diesem Spiel gibt es keine Option {name}, nur {names}
option.no-choice: "{option} muss einer der Werte {choices} sein, nicht {value}"
option.excluded: „{label}“ ({name}) und „{otherLabel}“ ({otherName}) gehen nicht zusammen
option.unknown-preset: "{game} hat keine Variante {name}, nur {names}"
option.out-of-range: "{option} muss zwischen {min} und {max} liegen, nicht bei {value}"
record.options:
  within: in den Optionen
  other: die Angabe der Optionen
game.over: das Spiel ist aus
game.seats: "{game} ist für {min} bis {max} Personen, nicht für {count}"
game.unknown: es gibt kein Spiel namens {name}, nur {names}
game.rigged-seats:
  one: die Verteilungen sind für {count} Person, nicht für {seats}
  other: die Verteilungen sind für {count} Personen, nicht für {seats}
guest.unknown-token: dieser Server kennt dein Token nicht, also leg einen neuen Gast an
guest.signed-out: dieses Gerät wurde abgemeldet
guest.erased: gerade wurde ein Profil gelöscht, also sieh noch mal nach
guest.wrong-code: dieser Code ist vertippt, verbraucht oder zu alt
record.newer: das Protokoll hat das Format {format} und braucht ein neueres Cardroom
record.no-format: "das ist kein Protokoll: Es fehlt \"format\": {format}"
record.in-player: "Person {number}: {reason}"
record.no-deals: der Vorgabe fehlt "deals"
record.too-large: ein Protokoll darf höchstens {megabytes} MB groß sein
record.not-text: das Protokoll ist leer oder kein Text
record.in-move: "Zug {number} ({move}): {reason}"
record.bad-json: "{what} ist kein gültiges JSON: Zeile {line}: {reason}"
record.in-part: "{what}: {reason}"
record.key-case: der Schlüssel {key} {what:within} muss "{known}" geschrieben werden
record.key-twice: "{what} hat den Schlüssel {key} zweimal, in Zeile {line}"
record.bad-unicode: "{what} ist in Zeile {line} kein gültiges Unicode: Speichere die Datei als UTF-8"
record.too-many: "{what} darf höchstens 100.000 Schlüssel, Listen und Objekte haben"
record.too-deep: "{what} darf höchstens {depth} Ebenen tief sein"
record.wrong-type: "{what} muss {wanted} sein, nicht vom JSON-Typ {found}"
record.whole:
  within: im Protokoll
  other: das Protokoll
record.deals:
  within: in den Verteilungen
  other: die Angabe der Verteilungen
record.key-in: "\"{key}\" {what:within}"
record.type.bool: true oder false
record.type.int: eine ganze Zahl
record.type.number: eine Zahl
record.type.list: eine Liste
record.type.object: ein Objekt
record.type.text: Text
store.unavailable: der Server kommt gerade nicht an seine Datenbank, also versuch es gleich noch mal
text.too-long: "{what} darf höchstens {count} Zeichen haben"
text.control: "{what} darf keine Steuerzeichen enthalten"
text.blank: "{what} darf nicht leer sein"
text.name: ein Name
