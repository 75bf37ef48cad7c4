deck.whole: the deck
deck.name: a deck's name
deck.name-of-category: the name of category {number}
deck.name-of-card: the name of card {number}
deck.text-of-card: the text of card {number}
deck.bad-picture: the picture of {name} is not a picture's id
deck.unit-of: the unit of {category}
deck.bad-format: 'the format of {category} cannot have that "{key}"'
deck.no-such-category: the deck has no category {name}
deck.category-count: a deck needs 1 to {most} categories, not {count}
deck.card-count: a deck needs {fewest} to {most} cards, not {count}
deck.category-twice: two categories are called {name}
deck.value-count:
  one: the card {name} has {count} value, not {wanted}
  other: the card {name} has {count} values, not {wanted}
deck.value-not-finite: the card {name} has a value that is not a number

shelf.no-such-deck: there is no such deck, or its owner removed it
shelf.full: you can keep {count} decks, so remove one first
shelf.not-yours: you can change or remove only your own decks
shelf.changed-meanwhile: the deck has been saved somewhere else since you opened it
shelf.check-it: Run "cardroom deck check" on the file to see the answers to any questions. With --csv, it writes a file that needs none.
