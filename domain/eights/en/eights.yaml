crazy-eights.title: Crazy Eights
crazy-eights.preset.cardroom: Cardroom
crazy-eights.preset.cardroom.description: Eights are wild, queens skip, aces reverse, and twos cost two cards.

crazy-eights.targetScore.label: Length
crazy-eights.targetScore.noun: the target score
crazy-eights.targetScore.help: The total that ends the game.
crazy-eights.targetScore.choice:
  =1: One round
  other: To {count}
crazy-eights.targetScore.meaning:
  =1: The fewest points after one round wins.
  other: The game ends when someone has {count} points, and the fewest wins.
crazy-eights.targetScore.summary:
  =1: One round
  other: To {count} points
crazy-eights.targetScore.sentence:
  one: The lowest score wins, once someone has {count} point.
  other: The lowest score wins, once someone has {count} points.
crazy-eights.stackTwos.label: Stack twos
crazy-eights.stackTwos.help: Only a two answers a two, and each adds two cards to what the next player owes.
crazy-eights.stackTwos.summary:
  =true: Twos stack
  other: ""
crazy-eights.stackTwos.sentence:
  =true: Twos stack.
  other: ""

crazy-eights.round-dealt: Round {round} is dealt with the {card} turned up, for {player} to lead.
crazy-eights.card-played:
  you: You play the {card}.
  other: "{player} plays the {card}."
crazy-eights.eight-played:
  you: You play the {card}, naming {suit}.
  other: "{player} plays the {card}, naming {suit}."
crazy-eights.card-drawn:
  you: You draw a card.
  other: "{player} draws a card."
crazy-eights.known-card-drawn:
  you: You draw the {cards}.
  other: "{player} draws the {cards}."
crazy-eights.debt-taken:
  you-one: You take {count} card.
  you: You take {count} cards.
  one: "{player} takes {count} card."
  other: "{player} takes {count} cards."
crazy-eights.known-debt-taken:
  you: You take the {cards}.
  other: "{player} takes the {cards}."
crazy-eights.debt-owed:
  you: You owe {count} cards.
  other: "{player} owes {count} cards."
crazy-eights.skipped:
  you: You are skipped by the queen and miss a turn.
  other: "{player} is skipped by the queen and misses a turn."
crazy-eights.reversed-left: "The ace reverses the direction: play now goes left."
crazy-eights.reversed-right: "The ace reverses the direction: play now goes right."
crazy-eights.drew-nothing:
  you: You have drawn nothing that fits, so the turn ends.
  other: "{player} has drawn nothing that fits, so the turn ends."
crazy-eights.passed-over:
  you: You cannot play and are passed over.
  other: "{player} cannot play and is passed over."
crazy-eights.went-out:
  you: You go out and round {round} ends, with points of {points}.
  other: "{player} goes out and round {round} ends, with points of {points}."
crazy-eights.blocked: Nobody can play, so round {round} is blocked, with points of {points}.
crazy-eights.points-to: "{count} to {player}"

crazy-eights.not-a-card: "{text} is not a card: write rank then suit, as in 10H"
crazy-eights.in-deal: "deal {deal}: {reason}"
crazy-eights.no-hands: there are no "hands"
crazy-eights.hands-differ: there are {count} hands, but {first} in the first deal
crazy-eights.empty-hand: every hand needs a card
crazy-eights.no-top: there is no "top" card
crazy-eights.eight-on-top: an eight cannot be the top card
crazy-eights.bad-leader: the leader must be a seat from 0 to {last}
crazy-eights.null-card: null is not a card
crazy-eights.named-twice: the {card} is named twice
crazy-eights.not-a-move: "{text} is not a move: play a card such as 10H, an eight with a suit such as 8H:D, or draw"
crazy-eights.names-no-suit: only an eight names a suit, and the {card} is not one
crazy-eights.name-a-suit: an eight names the suit to follow, one of S, H, D and C, as in {card}:D
crazy-eights.name-another-suit: you could not finish your answer with {suit} to follow, so name another suit
crazy-eights.not-held: you do not hold the {card}
crazy-eights.must-play-drawn: the {card} that you drew fits, so you must play it
crazy-eights.must-draw-again: once you have drawn you cannot go back to your hand, so draw again
crazy-eights.must-finish-answer: you have begun an answer, so you must finish it
crazy-eights.must-play: the stock is empty, so you must play a card
crazy-eights.only-a-two:
  one: "only a two passes the debt on: play one, or take the {count} card"
  other: "only a two passes the debt on: play one, or take the {count} cards"
crazy-eights.does-not-fit: the {card} is neither {rank} nor {suit}
crazy-eights.cannot-finish-answer:
  one: after the {card} you could not finish the answer, which needs {count} more card or a two
  other: after the {card} you could not finish the answer, which needs {count} more cards or a two
crazy-eights.suit.S:
  one: a spade
  other: spades
crazy-eights.suit.H:
  one: a heart
  other: hearts
crazy-eights.suit.D:
  one: a diamond
  other: diamonds
crazy-eights.suit.C:
  one: a club
  other: clubs
crazy-eights.rank.1: an ace
crazy-eights.rank.2: a two
crazy-eights.rank.3: a three
crazy-eights.rank.4: a four
crazy-eights.rank.5: a five
crazy-eights.rank.6: a six
crazy-eights.rank.7: a seven
crazy-eights.rank.8: an eight
crazy-eights.rank.9: a nine
crazy-eights.rank.10: a ten
crazy-eights.rank.J: a jack
crazy-eights.rank.Q: a queen
crazy-eights.rank.K: a king
