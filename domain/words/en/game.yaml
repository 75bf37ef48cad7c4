game.nobody-wins: The game is over, and nobody wins.
game.won:
  you: You win the game.
  other: "{player} wins the game."
game.turning-point: Turning point
game.win-shared: The win is shared by {players}.

option.deck.summary: "{name}, {count} cards"
option.deck.sentence: The deck is {name}.
option.unnamed-deck.summary: Deck, {count} cards
option.unnamed-deck.sentence: ""
option.unknown: there is no option {name} in this game, only {names}
option.no-choice: "{option} must be one of {choices}, not {value}"
option.excluded: '"{label}" ({name}) and "{otherLabel}" ({otherName}) cannot be used together'
option.unknown-preset: "{game} has no preset {name}, only {names}"
option.out-of-range: "{option} must be from {min} to {max}, not {value}"

record.options: the options

game.over: the game is over
game.seats: "{game} is for {min} to {max} players, not {count}"
game.unknown: there is no game called {name}, only {names}
game.rigged-seats:
  one: the deals are for {count} player, not {seats}
  other: the deals are for {count} players, not {seats}
guest.unknown-token: this server does not know your token, so create a new guest
guest.signed-out: this device was signed out
guest.erased: a player has just been deleted, so look again
guest.wrong-code: that code is mistyped, used up or too old
record.newer: the record has format {format}, and needs a newer Cardroom
record.no-format: 'this is not a record: it has no "format": {format}'
record.in-player: "player {number}: {reason}"
record.no-deals: the rig has no "deals"
record.too-large: a record may have at most {megabytes} MB
record.not-text: the record is empty or not text
record.in-move: "move {number} ({move}): {reason}"
record.bad-json: "{what} is not valid JSON: line {line}: {reason}"
record.in-part: "{what}: {reason}"
record.key-case: the key {key} in {what} must be written "{known}"
record.key-twice: "{what} has the key {key} twice, on line {line}"
record.bad-unicode: "{what} is not valid Unicode on line {line}: save it as UTF-8"
record.too-many: "{what} may have at most 100,000 keys, lists and objects"
record.too-deep: "{what} may be nested at most {depth} deep"
record.wrong-type: "{what} must be {wanted}, not a JSON {found}"
record.whole: the record
record.deals: the deals
record.key-in: '"{key}" in {what}'
record.type.bool: true or false
record.type.int: a whole number
record.type.number: a number
record.type.list: a list
record.type.object: an object
record.type.text: text
store.unavailable: the server cannot use its database just now, so try again in a moment
text.too-long: "{what} may have at most {count} characters"
text.control: "{what} may not hold control characters"
text.blank: "{what} may not be blank"
text.name: a name
