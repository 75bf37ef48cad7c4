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

# "It" is the move. Any two merits may follow each other.
crazy-eights.reason.two-merits: "{first} {second}"
crazy-eights.merit.calls: It calls your last card.
crazy-eights.merit.answers:
  one: It spares you taking {count} card.
  other: It spares you taking {count} cards.
crazy-eights.merit.begins-answer: It begins an answer that you can finish.
crazy-eights.merit.passes-debt: It makes the next player owe {count} cards.
crazy-eights.merit.skips-opponent: It skips your opponent.
crazy-eights.merit.skips-short-hand:
  one: It skips a player with only {count} card.
  other: It skips a player with only {count} cards.
crazy-eights.merit.turns-away:
  one: It turns play away from a player with only {count} card.
  other: It turns play away from a player with only {count} cards.
crazy-eights.merit.leads-lacked-suit: It leaves {suit} to a player who seems to have none.
crazy-eights.merit.leads-own-suit.S:
  one: It leaves spades to follow while you still hold {count} spade.
  other: It leaves spades to follow while you still hold {count} spades.
crazy-eights.merit.leads-own-suit.H:
  one: It leaves hearts to follow while you still hold {count} heart.
  other: It leaves hearts to follow while you still hold {count} hearts.
crazy-eights.merit.leads-own-suit.D:
  one: It leaves diamonds to follow while you still hold {count} diamond.
  other: It leaves diamonds to follow while you still hold {count} diamonds.
crazy-eights.merit.leads-own-suit.C:
  one: It leaves clubs to follow while you still hold {count} club.
  other: It leaves clubs to follow while you still hold {count} clubs.
crazy-eights.merit.sheds-wild-in-time:
  one: It sheds 50 points as an opponent is down to {count} card.
  other: It sheds 50 points as an opponent is down to {count} cards.
crazy-eights.merit.sheds-wild: It sheds 50 points.
crazy-eights.merit.saves-wild: It saves your {rank} for when nothing else fits.
crazy-eights.merit.sheds-most:
  one: It sheds {count} point, the most that you can.
  other: It sheds {count} points, the most that you can.
