deckfile.refused:
  =1: "{first}"
  =2: "{first} {second}"
  =3: "{first} {second} {third}"
  other: "{first} {second} {third} Es gibt noch mehr Probleme."
deckfile.empty: Die Datei ist leer.
deckfile.too-large: Eine Deck-Datei darf höchstens {megabytes} MB groß sein.
deckfile.unpacks-too-far: Eine Arbeitsmappe darf entpackt höchstens {megabytes} MB groß sein. Speichere das Blatt einzeln oder als CSV.
deckfile.bad-grid: Ein Raster muss JSON-Text sein, mit einer Liste von Texten für jede Zeile.
deckfile.no-list: Dieses JSON enthält keine Liste von Karten, jede ein Objekt mit Namen und Zahlen.
deckfile.no-such-sheet: Die Datei hat kein Blatt {name}.
deckfile.bad-deck: "Daraus wird kein Deck: {rule}."
deckfile.more-problems:
  one: Die Datei hat noch {count} weiteres Problem.
  other: Die Datei hat noch {count} weitere Probleme.
deckfile.is.document: "Das ist ein Dokument oder eine Arbeitsmappe, die beschädigt, gesperrt oder von anderer Art ist: Wähl im Tabellenprogramm Datei, Speichern unter (oder Herunterladen), „.xlsx“ oder „CSV UTF-8“ und nimm diese Datei."
deckfile.is.pdf: "Das ist ein PDF, keine Deck-Datei: Trag die Karten in eine Tabelle ein und speichere sie als CSV."
deckfile.is.picture: Das ist ein Bild, keine Deck-Datei.
deckfile.is.rich-text: "Das ist formatierter Text, keine Deck-Datei: Speichere ihn als reinen Text."
deckfile.at-line: "Zeile {line}: {reason}."
deckfile.at-column: "Spalte {column}: {reason}."
deckfile.at-cell: "Zeile {line}, Spalte {column}: {reason}."
deckfile.at-row: "Zeile {row}: {reason}."
deckfile.at-row-cell: "Zeile {row}, Spalte {column}: {reason}."
deckfile.no-such-row: diese Zeile gibt es in der Tabelle nicht
deckfile.no-such-column: diese Spalte gibt es in der Tabelle nicht
deckfile.against-rule: "{rule}"
deckfile.card-name: der Name der Karte
deckfile.card-text: der Text der Karte
deckfile.my-deck: Mein Deck
deckfile.category: Kategorie {number}
deckfile.bad-json: "das ist kein gültiges JSON: {reason}"
deckfile.no-names: eine Spalte muss die Namen der Karten enthalten
deckfile.role-twice: Namen, Texte und Bilder dürfen nur in je einer Spalte stehen
deckfile.not-a-picture: "{text} ist keine Bild-ID"
deckfile.sideways: vielleicht liegt die Tabelle quer, und die Karten heißen etwa {column} und nicht {row}
deckfile.category-name: der Name einer Kategorie
deckfile.not-utf8: "das ist kein UTF-8-Text: Speichere die Datei als UTF-8 (im Tabellenprogramm als „CSV UTF-8“)"
deckfile.no-header: "das ist kein Deck: Es braucht eine Kopfzeile wie „Name, Tempo, Größe“ und dann für jede Karte eine Zeile mit Namen und Zahlen"
deckfile.no-numbers: "das ist kein Deck: Es braucht eine Kopfzeile wie „Name, Tempo, Größe“ und dann für jede Karte eine Zeile mit Namen und Zahlen; hier enthält keine Spalte Zahlen"
deckfile.too-many-rows: ein Deck darf höchstens {most} Karten haben
deckfile.too-many-columns: ein Deck darf höchstens {categories} Kategorien haben und seine Datei höchstens {most} Spalten
deckfile.too-few-cards: ein Deck braucht mindestens {fewest} Karten unter der Kopfzeile, und dieses hat {count}
deckfile.too-many-cards: ein Deck darf höchstens {most} Karten haben, und dieses hat {count}
deckfile.too-many-categories: ein Deck darf höchstens {most} Kategorien haben, und dieses hat {count}
deckfile.heading-with-spaces: die Kopfzeile hat {count} Wörter, und jede Karte hat weniger; setz eine Überschrift mit Leerzeichen in Anführungszeichen, etwa "Größte Höhe"
deckfile.header-is-card: das sieht nach einer Karte aus, nicht nach einer Kopfzeile
deckfile.no-heading: die Spalte enthält Zahlen und braucht eine Überschrift
deckfile.heading-twice: die Spalten {first} und {second} heißen beide {name}; jede Kategorie braucht einen eigenen Namen
deckfile.directions-twice: eine zweite Zeile mit „größer“ und „kleiner“; wenn sie eine Karte ist, müssen ihre Werte Zahlen sein
deckfile.directions-astray: "die Zeile mit „größer“ und „kleiner“ passt nicht zur Kopfzeile: Sie braucht für jede Spalte eine Zelle"
deckfile.no-direction: "{text} ist weder „größer“ noch „kleiner“"
deckfile.open-quote: hier beginnt ein Anführungszeichen, das erst in einer späteren Zeile endet, und dazwischen steht eine Karte
deckfile.long-row.spaces: die Zeile hat {count} Zellen, die Kopfzeile nur {headings}; entferne den überzähligen Wert oder setz einen Namen mit Leerzeichen in Anführungszeichen, etwa "Apollo 11"
deckfile.long-row.commas: die Zeile hat {count} Zellen, die Kopfzeile nur {headings}; setz Namen oder Zahlen mit Komma in Anführungszeichen, etwa "1,5"
deckfile.long-row.other: die Zeile hat {count} Zellen, die Kopfzeile nur {headings}; entferne die überzählige Zelle oder gib ihrer Spalte eine Überschrift
deckfile.short-row:
  one: "die Zeile ist zu kurz: Sie hat {count} Zelle, die Kopfzeile {headings}"
  other: "die Zeile ist zu kurz: Sie hat {count} Zellen, die Kopfzeile {headings}"
deckfile.no-values: die Zeile hat keine Werte; wenn sie eine Karte ist, schreib für jeden „-“
deckfile.not-a-number: "{text} ist keine Zahl"
deckfile.unit-missing: "gemischte Einheiten: {text} hat keine Einheit, der Rest der Spalte hat die Einheit {usual}"
deckfile.unit-stray: "gemischte Einheiten: {text} hat die Einheit {unit}, der Rest der Spalte hat keine"
deckfile.unit-differs: "gemischte Einheiten: {text} hat die Einheit {unit}, der Rest der Spalte hat die Einheit {usual}"
deckfile.two-readings: "{text} lässt sich als {first} oder als {second} lesen"
deckfile.lone-mark.point: "{text} spricht für einen Dezimalpunkt, verrät aber nicht sicher, ob {other} nun {first} oder {second} ist"
deckfile.lone-mark.comma: "{text} spricht für ein Dezimalkomma, kann aber ein Versehen sein und verrät nicht sicher, ob {other} nun {first} oder {second} ist"
deckfile.other-mark.point: "{text} ist keine Zahl, wenn das Dezimalzeichen ein Punkt ist"
deckfile.other-mark.comma: "{text} ist keine Zahl, wenn das Dezimalzeichen ein Komma ist"
deckfile.times-and-numbers: die Spalte mischt Zeiten und andere Zahlen, und {text} passt nicht zum Rest
deckfile.too-many-digits: "{text} hat mehr Ziffern, als auf eine Karte passen"
deckfile.title: "{text} wird der Titel des Decks"
deckfile.above-header: "{text} steht über der Kopfzeile und wird weggelassen"
deckfile.comment: der Kommentar {text} wird weggelassen
deckfile.header-repeated: die wiederholte Kopfzeile wird weggelassen
deckfile.labels: eine Zeile mit Beschriftungen wird weggelassen ({text})
deckfile.totals: eine Zeile mit Summen oder Mittelwerten wird weggelassen
deckfile.not-totals: "{text} bleibt eine Karte, denn die Werte sind nicht die Summe der anderen"
deckfile.directions: "{text} gibt an, welche Werte gewinnen, und ist keine Karte"
deckfile.names: liefert die Namen der Karten
deckfile.empty-column: weggelassen, denn sie enthält keine Werte
deckfile.row-numbers: weggelassen, denn sie nummeriert nur die Zeilen
deckfile.links: weggelassen, denn sie enthält Links
deckfile.codes: weggelassen, denn sie enthält Codes
deckfile.text: weggelassen, denn sie enthält Text
deckfile.missing-values:
  one: "{count} Wert fehlt und verliert gegen jede Zahl"
  other: "{count} Werte fehlen und verlieren gegen jede Zahl"
deckfile.read-as: "{text} wird als {number} gelesen, ähnliche Werte ebenso"
deckfile.converted:
  one: "{text} wird in {usual} umgerechnet"
  other: "{count} Werte wie {text} werden in {usual} umgerechnet"
deckfile.day-serials: das sieht nach den Zahlen aus, mit denen ein Tabellenprogramm ein Datum speichert, und die Karten zeigen diese Zahlen
deckfile.minutes: "{text} wird als Minuten und Sekunden gelesen, ähnliche Werte ebenso"
deckfile.rounded: "{stored} wird so gelesen, wie das Blatt es zeigt, also {text}, und andere lange Kommazahlen ebenso"
deckfile.sheet: Von {count} Blättern wird {name} gelesen.
deckfile.hidden-rows:
  one: "{count} ausgeblendete Zeile wird mitgelesen."
  other: "{count} ausgeblendete Zeilen werden mitgelesen."
deckfile.choice.read-as: Als {text} lesen
deckfile.choice.missing: Solche Zellen als leer werten
deckfile.choice.lacks-values: Die letzten Werte als leer werten
deckfile.choice.leave-out-column: Spalte weglassen
deckfile.choice.leave-out-row: Zeile weglassen
deckfile.choice.every-row: Jede Zeile als Karte nehmen
deckfile.choice.no-header: Das ist eine Karte
deckfile.choice.header: Das ist die Kopfzeile
deckfile.choice.cards-like: "{name} ist eine Karte"
deckfile.choice.mark: "{text} ist {number}"
deckfile.choice.lower: Kleiner gewinnt
deckfile.choice.higher: Größer gewinnt
