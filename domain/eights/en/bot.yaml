crazy-eights.reason.last-card: It is your last card, so you go out and score nothing.
crazy-eights.reason.drawn-card: The card that you drew fits, so you must play it.
crazy-eights.reason.only-card: It is the only card that you can play.
crazy-eights.reason.did-best: It did best when the rest of the round was tried with many deals of the unseen cards.
crazy-eights.reason.draw-again: Once you have drawn a card that does not fit, you can only draw again.
crazy-eights.reason.no-answer: You cannot answer the {rank}, so you must take the cards.
crazy-eights.reason.must-take: A debt cannot be answered at this table, so you must take the cards.
crazy-eights.reason.save-answer-for-later: Taking the cards ends your turn, but saves those that an answer would spend.
crazy-eights.reason.keep-wild: You drew {rank}, and keeping it saves it for when you need it more.
crazy-eights.reason.keep-drawn: Keeping the card for later did best over many deals of the unseen cards.
crazy-eights.reason.call: Calling "last card" would have spared you the penalty.
crazy-eights.reason.save-answer: Taking the cards saves those that an answer would spend, and you still get your turn.
crazy-eights.reason.nothing-fits: Nothing in your hand fits, so you must draw.
crazy-eights.reason.stay-in: Going out would end the round now, and you stand to win more often if it goes on.
crazy-eights.reason.save-wild: Only {rank} fits, and drawing saves it for when you need it more.
crazy-eights.reason.keep-cards: Drawing keeps the cards that fit for later, which did best over many deals of the unseen cards.

# A merit is a clause whose subject is the move. Any two may meet in one sentence.
crazy-eights.reason.one-merit: It {merit}.
crazy-eights.reason.two-merits: It {first}, and it {second}.
crazy-eights.merit.calls: calls your last card
crazy-eights.merit.answers:
  one: spares you taking {count} card
  other: spares you taking {count} cards
crazy-eights.merit.begins-answer: begins an answer that you can finish
crazy-eights.merit.passes-debt: makes the next player owe {count} cards
crazy-eights.merit.skips-opponent: skips your opponent
crazy-eights.merit.skips-short-hand:
  one: skips a player with only {count} card
  other: skips a player with only {count} cards
crazy-eights.merit.turns-away:
  one: turns play away from a player with only {count} card
  other: turns play away from a player with only {count} cards
crazy-eights.merit.leads-lacked-suit: leaves {suit} to a player who seems to have none
crazy-eights.merit.leads-own-suit.S:
  one: leaves spades to follow while you still hold {count} spade
  other: leaves spades to follow while you still hold {count} spades
crazy-eights.merit.leads-own-suit.H:
  one: leaves hearts to follow while you still hold {count} heart
  other: leaves hearts to follow while you still hold {count} hearts
crazy-eights.merit.leads-own-suit.D:
  one: leaves diamonds to follow while you still hold {count} diamond
  other: leaves diamonds to follow while you still hold {count} diamonds
crazy-eights.merit.leads-own-suit.C:
  one: leaves clubs to follow while you still hold {count} club
  other: leaves clubs to follow while you still hold {count} clubs
crazy-eights.merit.sheds-wild-in-time:
  one: sheds 50 points as an opponent is down to {count} card
  other: sheds 50 points as an opponent is down to {count} cards
crazy-eights.merit.sheds-wild: sheds 50 points
crazy-eights.merit.saves-wild: saves your {rank} for when nothing else fits
crazy-eights.merit.sheds-most:
  one: sheds {count} point, the most that you can
  other: sheds {count} points, the most that you can
