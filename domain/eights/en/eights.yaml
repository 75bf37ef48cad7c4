crazy-eights.title: Crazy Eights

crazy-eights.round-dealt: Round {round} is dealt with the {card} turned up, for {player} to lead.
crazy-eights.card-played:
  you: You play the {card}.
  other: "{player} plays the {card}."
crazy-eights.card-played-and-called:
  you: You play the {card} and call "last card".
  other: '{player} plays the {card} and calls "last card".'
crazy-eights.wild-played-and-called:
  you: You play the {card}, naming {suit}, and call "last card".
  other: '{player} plays the {card}, naming {suit}, and calls "last card".'
crazy-eights.wild-played:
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
crazy-eights.penalty-taken:
  you-one: You did not call "last card", and take {count} card.
  you: You did not call "last card", and take {count} cards.
  one: '{player} did not call "last card", and takes {count} card.'
  other: '{player} did not call "last card", and takes {count} cards.'
crazy-eights.known-penalty-taken:
  you: You did not call "last card", and take the {cards}.
  other: '{player} did not call "last card", and takes the {cards}.'
crazy-eights.refilled:
  one: The discards are shuffled into a new stock of {count} card.
  other: The discards are shuffled into a new stock of {count} cards.
crazy-eights.refilled-last:
  one: The discards are shuffled into a new stock of {count} card, for the last time in this round.
  other: The discards are shuffled into a new stock of {count} cards, for the last time in this round.
crazy-eights.refilled-unrigged:
  one: The rig lists other cards than were played, so the discards are shuffled into a new stock of {count} card.
  other: The rig lists other cards than were played, so the discards are shuffled into a new stock of {count} cards.
crazy-eights.debt-owed:
  you: You owe {count} cards.
  other: "{player} owes {count} cards."
crazy-eights.skipped:
  you: You are skipped by the {rank} and miss a turn.
  other: "{player} is skipped by the {rank} and misses a turn."
crazy-eights.reversed-left: "The {rank} reverses the direction: play now goes left."
crazy-eights.reversed-right: "The {rank} reverses the direction: play now goes right."
crazy-eights.drew-nothing:
  you: You have drawn nothing that fits, so the turn ends.
  other: "{player} has drawn nothing that fits, so the turn ends."
crazy-eights.kept:
  you: You keep the card, so the turn ends.
  other: "{player} keeps the card, so the turn ends."
crazy-eights.played-nothing:
  you: You play no card, and the turn ends.
  other: "{player} plays no card, and the turn ends."
crazy-eights.debt-ended-turn:
  you: You have taken the cards, so the turn ends.
  other: "{player} has taken the cards, so the turn ends."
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
crazy-eights.wild-on-top: "{rank} cannot be the top card"
crazy-eights.bad-leader: the leader must be a seat from 0 to {last}
crazy-eights.null-card: null is not a card
crazy-eights.named-twice: the {card} is named twice
crazy-eights.not-in-pack: the {card} is not in the short pack
crazy-eights.refills-unused: there are "refills", but the option reshuffle is off
crazy-eights.too-many-refills: a round has at most {most} refills, not {count}
crazy-eights.empty-refill: refill {number} has no cards
crazy-eights.in-refill: "refill {number}: {reason}"
crazy-eights.wrong-refill: "refill {number} of deal {deal} must be the cards then under the top card, in any order: {cards}"
crazy-eights.not-a-move: "{text} is not a move: play a card such as {plain}, {rank} with a suit such as {wild}, or draw"
crazy-eights.names-no-suit: only {rank} names a suit, and the {card} is not one
crazy-eights.name-a-suit: "{rank} names the suit to follow, one of S, H, D and C, as in {card}:D"
crazy-eights.no-calls: the last card is not called at this table
crazy-eights.nothing-to-call: call "last card" only with a play that ends your turn and leaves you one card
crazy-eights.nothing-to-keep: you may pass only to keep a card that you have just drawn and that fits
crazy-eights.play-or-keep-drawn: the {card} that you drew fits, so play it, or pass to keep it
crazy-eights.must-take:
  one: a debt cannot be answered at this table, so take the {count} card
  other: a debt cannot be answered at this table, so take the {count} cards
crazy-eights.name-another-suit: you could not finish your answer with {suit} to follow, so name another suit
crazy-eights.not-held: you do not hold the {card}
crazy-eights.must-play-drawn: the {card} that you drew fits, so you must play it
crazy-eights.must-draw-again: once you have drawn you cannot go back to your hand, so draw again
crazy-eights.must-finish-answer: you have begun an answer, so you must finish it
crazy-eights.must-play: the stock is empty, so you must play a card
crazy-eights.only-a-debt-card:
  one: "only {rank} passes the debt on: play one, or take the {count} card"
  other: "only {rank} passes the debt on: play one, or take the {count} cards"
crazy-eights.does-not-fit: the {card} is neither {rank} nor {suit}
crazy-eights.cannot-finish-answer:
  one: after the {card} you could not finish the answer, which needs {count} more card or {rank}
  other: after the {card} you could not finish the answer, which needs {count} more cards or {rank}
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
# A rank alone, all its cards at the head of a sentence, and one of them.
crazy-eights.rank.1: {=bare: ace, =all: Aces, other: an ace}
crazy-eights.rank.2: {=bare: two, =all: Twos, other: a two}
crazy-eights.rank.3: {=bare: three, =all: Threes, other: a three}
crazy-eights.rank.4: {=bare: four, =all: Fours, other: a four}
crazy-eights.rank.5: {=bare: five, =all: Fives, other: a five}
crazy-eights.rank.6: {=bare: six, =all: Sixes, other: a six}
crazy-eights.rank.7: {=bare: seven, =all: Sevens, other: a seven}
crazy-eights.rank.8: {=bare: eight, =all: Eights, other: an eight}
crazy-eights.rank.9: {=bare: nine, =all: Nines, other: a nine}
crazy-eights.rank.10: {=bare: ten, =all: Tens, other: a ten}
crazy-eights.rank.J: {=bare: jack, =all: Jacks, other: a jack}
crazy-eights.rank.Q: {=bare: queen, =all: Queens, other: a queen}
crazy-eights.rank.K: {=bare: king, =all: Kings, other: a king}
crazy-eights.no-rank: None
