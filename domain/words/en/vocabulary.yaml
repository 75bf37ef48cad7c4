# What has a meaning in a deck file, separated by commas. Every language's words work for every reader, in any letter case
# and without their accents. A sentence that says what to write names the first.
vocabulary.lower: lower, low, lowest, smaller, smallest, less, fewer, fewest, least, min
vocabulary.higher: higher, high, highest, bigger, biggest, larger, largest, more, most, max
# With one of those as {word}. These count within a heading too, as in "Weight (lower wins)".
vocabulary.wins: "{word} wins, {word} is better, {word} is best"

# Headings: of the cards' names; of those only in the first column; of the cards' texts; and of remarks, which are left out.
vocabulary.name: name, names, card name, card names, card_name, card_names, cardname, cardnames
vocabulary.first: card, description, title, model, item, individual
vocabulary.text: card text
vocabulary.remarks: note, notes, comment, comments, remark, remarks, fact, facts, fun fact, fun facts, source

# The first cell of a row that is no card.
vocabulary.units: unit, units, label, labels
vocabulary.totals: total, totals, sum, average, avg, mean

# A cell without a value.
vocabulary.missing: unknown, none, nil, missing, no data, not known, not available, not applicable
