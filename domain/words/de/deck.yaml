deck.whole:
  within: im Deck
  other: das Deck
deck.name: der Name eines Decks
deck.name-of-category: der Name von Kategorie {number}
deck.name-of-card: der Name von Karte {number}
deck.text-of-card: der Text von Karte {number}
deck.bad-picture: das Bild von {name} ist keine Bild-ID
deck.unit-of: die Einheit von {category}
deck.bad-format: im Format von {category} ist "{key}" so nicht erlaubt
deck.no-such-category: das Deck hat keine Kategorie {name}
deck.category-count: ein Deck braucht 1 bis {most} Kategorien, nicht {count}
deck.card-count: ein Deck braucht {fewest} bis {most} Karten, nicht {count}
deck.category-twice: zwei Kategorien heißen {name}
deck.value-count:
  one: die Karte {name} hat {count} Wert, nicht {wanted}
  other: die Karte {name} hat {count} Werte, nicht {wanted}
deck.value-not-finite: die Karte {name} hat einen Wert, der keine Zahl ist
shelf.no-such-deck: dieses Deck gibt es nicht, oder es wurde gelöscht
shelf.full: du kannst {count} Decks behalten, also lösch erst eins
shelf.not-yours: du kannst nur deine eigenen Decks ändern oder löschen
shelf.changed-meanwhile: das Deck wurde woanders gespeichert, seit du es geöffnet hast
shelf.check-it: Prüf die Datei mit „cardroom deck check“, um die Antworten auf offene Fragen zu sehen. Mit --csv entsteht eine Datei, bei der nichts offen bleibt.
