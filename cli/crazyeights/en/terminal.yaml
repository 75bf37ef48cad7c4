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
crazy-eights.terminal.hand: "Your cards:"
crazy-eights.terminal.fitting: "Cards that fit:"
crazy-eights.terminal.specials: "Special ranks:\t{ranks}"
crazy-eights.terminal.power.wild: "{rank} wild"
crazy-eights.terminal.power.debt: "{rank} take two"
crazy-eights.terminal.power.skip: "{rank} skip"
crazy-eights.terminal.power.reverse: "{rank} reverse"
crazy-eights.terminal.how-to-call: To call "last card", add ! to the play that leaves you one card, as in {card}!

# Each of these follows "Your move: ".
crazy-eights.terminal.name-suit:
  one: name a suit for the {card}, which can only be {suits}.
  other: name a suit for the {card}, one of {suits}.
crazy-eights.terminal.play-drawn: the {card} fits, so play it (Enter).
crazy-eights.terminal.type-drawn: the {card} fits, so play it.
crazy-eights.terminal.play-or-keep: the {card} fits, so play it, or pass to keep it.
crazy-eights.terminal.draw-again: that does not fit, so draw again (Enter).
crazy-eights.terminal.finish-answer:
  one: finish your answer, with {count} more card or {rank}.
  other: finish your answer, with {count} more cards or {rank}.
crazy-eights.terminal.answer-or-pay: answer with a card that fits, or draw the {count} that you owe.
crazy-eights.terminal.answer-or-end: answer with a card that fits, or draw {count} and end your turn.
crazy-eights.terminal.stack-or-pay: pass the debt on with {rank}, or draw the {count} that you owe.
crazy-eights.terminal.stack-or-end: pass the debt on with {rank}, or draw {count} and end your turn.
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
  {plain}, qs, AD\tplay a card: rank then suit, with 1 or A for an ace\n\
  {wild}:D\tplay {rank} and name a suit; {wild} alone asks for one\n\
  draw\tdraw a card, or take all that you owe\n\
  Enter\tmake the only move that there is"
crazy-eights.terminal.help-keep: "pass\tkeep a drawn card that fits, and end your turn"
crazy-eights.terminal.help-call: "{plain}!, {wild}:D!\tplay down to one card, and call \"last card\""
