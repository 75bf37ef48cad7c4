# A file's first problems, as one refusal.
deckfile.refused:
  =1: "{first}"
  =2: "{first} {second}"
  =3: "{first} {second} {third}"
  other: "{first} {second} {third} More problems follow."

# Problems with the whole file.
deckfile.empty: The file is empty.
deckfile.too-large: A deck file may have at most {megabytes} MB.
deckfile.unpacks-too-far: A workbook may unpack to at most {megabytes} MB. Save the sheet by itself, or as CSV.
deckfile.bad-grid: A grid must be JSON text, with a list of texts for each row.
deckfile.no-list: 'This JSON holds no list of cards, each an object with a name and numbers.'
deckfile.no-such-sheet: The file has no sheet {name}.
deckfile.bad-deck: "This makes no deck: {rule}."
deckfile.more-problems:
  one: The file has {count} more problem.
  other: The file has {count} more problems.
deckfile.is.document: 'This is a document, or a workbook that is damaged, locked or of another kind: in the spreadsheet choose File, Save As (or Download), ".xlsx" or "CSV UTF-8", and use that file.'
deckfile.is.pdf: "This is a PDF, not a deck file: put the cards in a spreadsheet and save it as CSV."
deckfile.is.picture: This is a picture, not a deck file.
deckfile.is.rich-text: "This is rich text, not a deck file: save it as plain text."

# Every other problem, and every note, is the reason in one of these.
deckfile.at-line: "Line {line}: {reason}."
deckfile.at-column: "Column {column}: {reason}."
deckfile.at-cell: "Line {line}, column {column}: {reason}."
deckfile.at-row: "Row {row}: {reason}."
deckfile.at-row-cell: "Row {row}, column {column}: {reason}."

# Answers that do not fit their source.
deckfile.no-such-row: the table has no such row
deckfile.no-such-column: the table has no such column

# Problems.
deckfile.against-rule: "{rule}"
deckfile.card-name: the card's name
deckfile.card-text: the card's text
deckfile.my-deck: My deck
deckfile.category: Category {number}
deckfile.bad-json: "this is not valid JSON: {reason}"
deckfile.no-names: one column must hold the cards' names
deckfile.role-twice: only one column each can hold the names, the texts and the pictures
deckfile.not-a-picture: "{text} is not the id of a picture"
deckfile.sideways: the table may be sideways, so that the cards are like {column} and not like {row}
deckfile.category-name: a category's name
deckfile.not-utf8: 'this is not UTF-8 text: save the file as UTF-8 (in a spreadsheet, as "CSV UTF-8")'
deckfile.no-header: 'this is not a deck: it needs a header line, such as "Name, Speed, Size", and then a line for each card with its name and numbers'
deckfile.no-numbers: 'this is not a deck: it needs a header line, such as "Name, Speed, Size", and then a line for each card with its name and numbers; no column here holds numbers'
deckfile.too-many-rows: a deck may have at most {most} cards
deckfile.too-many-columns: a deck may have at most {categories} categories, in a file of at most {most} columns
deckfile.too-few-cards: a deck needs at least {fewest} cards under its header, and this has {count}
deckfile.too-many-cards: a deck may have at most {most} cards, and this has {count}
deckfile.too-many-categories: a deck may have at most {most} categories, and this has {count}
deckfile.heading-with-spaces: the header has {count} words, and every card is short of that; put a heading with spaces in quotes, as in "Top speed"
deckfile.header-is-card: this looks like a card, not a header
deckfile.no-heading: the column holds numbers, and needs a heading
deckfile.heading-twice: columns {first} and {second} are both called {name}; each category needs a name of its own
deckfile.directions-twice: a second row of "higher" and "lower"; if it is a card, its values must be numbers
deckfile.directions-astray: 'the row of "higher" and "lower" does not line up with the header: it needs a cell for each column'
deckfile.no-direction: '{text} is neither "higher" nor "lower"'
deckfile.open-quote: a quotation mark opens here and closes on a later line, with a card in between
deckfile.long-row.spaces: the row has {count} cells, and the header only {headings}; remove the extra value, or put a name with spaces in quotes, as in "Apollo 11"
deckfile.long-row.commas: the row has {count} cells, and the header only {headings}; put a name or number that holds a comma in quotes, as in "1,200"
deckfile.long-row.other: the row has {count} cells, and the header only {headings}; remove the extra cell, or give its column a heading
deckfile.short-row:
  one: "the row is short: it has {count} cell, and the header {headings}"
  other: "the row is short: it has {count} cells, and the header {headings}"
deckfile.no-values: the row has no values; if it is a card, write "-" for each
deckfile.not-a-number: "{text} is not a number"
deckfile.unit-missing: "mixed units: {text} has no unit, and the rest of the column has the unit {usual}"
deckfile.unit-stray: "mixed units: {text} has the unit {unit}, and the rest of the column has no unit"
deckfile.unit-differs: "mixed units: {text} has the unit {unit}, and the rest of the column has the unit {usual}"
deckfile.two-readings: "{text} has two readings, {first} and {second}"
deckfile.lone-mark.point: "{text} suggests a decimal point, but that is too little to tell whether {other} is {first} or {second}"
deckfile.lone-mark.comma: "{text} suggests a decimal comma, but may be a slip, and is too little to tell whether {other} is {first} or {second}"
deckfile.other-mark.point: "{text} is not a number where the decimal mark is a point"
deckfile.other-mark.comma: "{text} is not a number where the decimal mark is a comma"
deckfile.times-and-numbers: "the column mixes times and other numbers, and {text} is not like the rest"
deckfile.too-many-digits: "{text} has more digits than a card can hold"

# Notes.
deckfile.title: "{text} is taken as the deck's title"
deckfile.above-header: "{text} stands above the header, and is left out"
deckfile.comment: the comment {text} is left out
deckfile.header-repeated: the header is repeated, and is left out
deckfile.labels: a row of labels is left out ({text})
deckfile.totals: a row of totals or averages is left out
deckfile.not-totals: "{text} is kept as a card, since its values do not sum up the others"
deckfile.directions: "{text} is read as saying which values win, and is not a card"
deckfile.names: taken as the cards' names
deckfile.empty-column: left out, since it holds no values
deckfile.row-numbers: left out, since it only numbers the rows
deckfile.links: left out, since it holds links
deckfile.codes: left out, since it holds codes
deckfile.text: left out, since it holds text
deckfile.missing-values:
  one: "{count} value is missing, and loses to any number"
  other: "{count} values are missing, and lose to any number"
deckfile.read-as: "{text} is read as {number}, and others like it in the same way"
deckfile.converted:
  one: "{text} is converted to {usual}"
  other: "{count} values such as {text} are converted to {usual}"
deckfile.day-serials: these look like a spreadsheet's numbers for dates, and the cards will show the numbers
deckfile.minutes: "{text} is read as minutes and seconds, and others like it in the same way"
deckfile.rounded: "{stored} is read as the sheet shows it, {text}, and other long fractions in the same way"
deckfile.sheet: Of {count} sheets, {name} is read.
deckfile.hidden-rows:
  one: "{count} hidden row is read with the others."
  other: "{count} hidden rows are read with the others."

# Answers to questions.
deckfile.choice.read-as: Read it as {text}
deckfile.choice.missing: Take such cells as missing
deckfile.choice.lacks-values: Take the last values as missing
deckfile.choice.leave-out-column: Leave the column out
deckfile.choice.leave-out-row: Leave the row out
deckfile.choice.every-row: Take every row for a card
deckfile.choice.no-header: It is a card
deckfile.choice.header: It is the header
deckfile.choice.cards-like: "{name} is a card"
deckfile.choice.mark: "{text} is {number}"
deckfile.choice.lower: Lower wins
deckfile.choice.higher: Higher wins
