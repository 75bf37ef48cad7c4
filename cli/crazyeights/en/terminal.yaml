# The notes at the head of domain/words/en/terminal.yaml hold here too. Cards are written as 8S or QH in every language.

# Headings of columns, of which the first has none.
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
# A label, and the cell beside it.
crazy-eights.terminal.owed: "Owed:"
crazy-eights.terminal.debt:
  one: "{count} card, by {player}"
  other: "{count} cards, by {player}"
crazy-eights.terminal.hand: "Your cards:"
crazy-eights.terminal.fitting: "Cards that fit:"
crazy-eights.terminal.specials: "Special ranks:\t{ranks}"
# Items of a list, in which {rank} is a sign such as 8 or Q.
crazy-eights.terminal.power.wild: "{rank} wild"
crazy-eights.terminal.power.debt: "{rank} take two"
crazy-eights.terminal.power.skip: "{rank} skip"
crazy-eights.terminal.power.reverse: "{rank} reverse"
crazy-eights.terminal.how-to-call: To call "last card", add ! to the play that leaves you one card, as in {card}!

# Scripts wait for "Your move:". Where these say draw or pass, use the word that is typed for it. {suits} lists words that are typed.
crazy-eights.terminal.name-suit:
  one: "Your move: name a suit for the {card}, which can only be {suits}."
  other: "Your move: name a suit for the {card}, one of {suits}."
crazy-eights.terminal.play-drawn: "Your move: the {card} fits, so play it (Enter)."
crazy-eights.terminal.type-drawn: "Your move: the {card} fits, so play it."
crazy-eights.terminal.play-or-keep: "Your move: the {card} fits, so play it, or pass to keep it."
crazy-eights.terminal.draw-again: "Your move: that does not fit, so draw again (Enter)."
crazy-eights.terminal.finish-answer:
  one: "Your move: finish your answer, with {count} more card or {rank}."
  other: "Your move: finish your answer, with {count} more cards or {rank}."
crazy-eights.terminal.answer-or-pay: "Your move: answer with a card that fits, or draw the {count} that you owe."
crazy-eights.terminal.answer-or-end: "Your move: answer with a card that fits, or draw {count} and end your turn."
crazy-eights.terminal.stack-or-pay: "Your move: pass the debt on with {rank}, or draw the {count} that you owe."
crazy-eights.terminal.stack-or-end: "Your move: pass the debt on with {rank}, or draw {count} and end your turn."
crazy-eights.terminal.pay:
  one: "Your move: draw the {count} card that you owe (Enter)."
  other: "Your move: draw the {count} cards that you owe (Enter)."
crazy-eights.terminal.draw: "Your move: nothing fits, so draw (Enter)."
crazy-eights.terminal.play: "Your move: play a card that fits."
crazy-eights.terminal.play-or-draw: "Your move: play a card that fits, or draw."

crazy-eights.terminal.not-a-suit: "{text} is not a suit: type its letter or its name, or another move"
# What may be typed, as in terminal.typed. Put a suit's name first, as in "Pik", since the letters S, H, D and C work anyway.
# Add no other initial that is one of those letters.
crazy-eights.terminal.typed.draw: draw
crazy-eights.terminal.typed.pass: pass
crazy-eights.terminal.typed.S: S spade spades
crazy-eights.terminal.typed.H: H heart hearts
crazy-eights.terminal.typed.D: D diamond diamonds
crazy-eights.terminal.typed.C: C club clubs
# The letters stay. This is in the help, and in languages other than English under the first table too.
crazy-eights.terminal.letters: "\
  S, H, D, C\tspades, hearts, diamonds, clubs\n\
  J, Q, K, 1\tjack, queen, king, ace"
crazy-eights.terminal.help: "\
  {plain}, qs, AD\tplay a card: rank then suit, with 1 or A for an ace\n\
  {wild}:D\tplay {rank} and name a suit; {wild} alone asks for one\n\
  {draw}\tdraw a card, or take all that you owe\n\
  Enter\tmake the only move that there is"
crazy-eights.terminal.help-keep: "{pass}\tkeep a drawn card that fits, and end your turn"
crazy-eights.terminal.help-call: "{plain}!, {wild}:D!\tplay down to one card, and call \"last card\""
