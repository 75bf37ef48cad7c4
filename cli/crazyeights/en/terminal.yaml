crazy-eights.terminal.scoring: "\tPoints\tTotal\tCards left"
crazy-eights.terminal.next: "{player} is next: {card} on top, {suit} to follow, {count} in the stock."
crazy-eights.terminal.turn:
  you: "Round {round}: your turn."
  other: "Round {round}: {player}'s turn."
crazy-eights.terminal.goes.left: Play goes left, to {player}.
crazy-eights.terminal.goes.right: Play goes right, to {player}.
crazy-eights.terminal.points:
  one: "{count} point"
  other: "{count} points"
crazy-eights.terminal.top: "Top card:\t{card}, {suit} to follow"
crazy-eights.terminal.stock:
  one: "Stock:\t{count} card"
  other: "Stock:\t{count} cards"
crazy-eights.terminal.owed: "Owed:\t{debt}"
crazy-eights.terminal.debt:
  one: "{count} card, by {player}"
  other: "{count} cards, by {player}"
crazy-eights.terminal.hand: "Your cards:\t{cards}"
crazy-eights.terminal.fitting: "Cards that fit:\t{cards}"

# Each of these follows "Your move: ".
crazy-eights.terminal.name-suit:
  one: name a suit for the {card}, which can only be {suits}.
  other: name a suit for the {card}, one of {suits}.
crazy-eights.terminal.play-drawn: the {card} fits, so play it (Enter).
crazy-eights.terminal.draw-again: that does not fit, so draw again (Enter).
crazy-eights.terminal.finish-answer:
  one: finish your answer, with {count} more card or a two.
  other: finish your answer, with {count} more cards or a two.
crazy-eights.terminal.answer-or-pay: answer with a card that fits, or draw the {count} that you owe.
crazy-eights.terminal.pay:
  one: draw the {count} card that you owe (Enter).
  other: draw the {count} cards that you owe (Enter).
crazy-eights.terminal.draw: nothing fits, so draw (Enter).
crazy-eights.terminal.play: play a card that fits.
crazy-eights.terminal.play-or-draw: play a card that fits, or draw.

crazy-eights.terminal.not-a-suit: "{text} is not a suit: type its letter or its name, or another move"
# What may be typed for each suit, in lower case.
crazy-eights.terminal.typed.S: spade spades
crazy-eights.terminal.typed.H: heart hearts
crazy-eights.terminal.typed.D: diamond diamonds
crazy-eights.terminal.typed.C: club clubs
crazy-eights.terminal.help: "\
  10H, qs, AD\tplay a card: rank then suit, with 1 or A for an ace\n\
  8H:D\tplay an eight and name a suit; 8H alone asks for one\n\
  draw\tdraw a card, or take all that you owe\n\
  Enter\tmake the only move that there is"
