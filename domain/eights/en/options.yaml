crazy-eights.preset.cardroom: Cardroom
crazy-eights.preset.cardroom.description: Eights are wild, queens skip, aces reverse, and twos cost two cards.
crazy-eights.preset.plain: Plain
crazy-eights.preset.plain.description: Eights are wild and no other card is special. Draw until a card fits.
crazy-eights.preset.switch: Switch
crazy-eights.preset.switch.description: Seven cards each. Aces are wild, twos stack, and you call your last card.
crazy-eights.preset.mau-mau: Mau-Mau
crazy-eights.preset.mau-mau.description: 32 cards, for up to five. Jacks are wild, sevens stack, and you call your last card.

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
crazy-eights.handSize.label: Cards each
crazy-eights.handSize.noun: the size of a hand
crazy-eights.handSize.help: How many cards everyone is dealt.
crazy-eights.handSize.choice: "{count}"
crazy-eights.handSize.meaning: Everyone is dealt {count} cards.
crazy-eights.handSize.summary:
  =5: ""
  other: "{count} cards each"
crazy-eights.shortPack.label: Short pack
crazy-eights.shortPack.help: "Play with 32 cards: seven to king, and the ace."
crazy-eights.shortPack.summary:
  =false: ""
  other: 32 cards
# The count of a rank's option is its sign, and is worded as in "Aces".
crazy-eights.wildRank.label: Wild cards
crazy-eights.wildRank.noun: the wild rank
crazy-eights.wildRank.help: The rank that always fits, names the suit to follow and scores 50.
crazy-eights.wildRank.choice: "{count}"
crazy-eights.wildRank.meaning: "{count} always fit, name the suit to follow and score 50."
crazy-eights.wildRank.summary:
  =8: ""
  other: "{count} are wild"
crazy-eights.skipRank.label: Skip cards
crazy-eights.skipRank.noun: the skip rank
crazy-eights.skipRank.help: The rank that makes the next player miss a turn.
crazy-eights.skipRank.choice: "{count}"
crazy-eights.skipRank.meaning:
  "=": No card makes a player miss a turn.
  other: "{count} make the next player miss a turn."
crazy-eights.skipRank.summary:
  =Q: ""
  "=": No skips
  other: "{count} skip"
crazy-eights.reverseRank.label: Reverse cards
crazy-eights.reverseRank.noun: the reverse rank
crazy-eights.reverseRank.help: The rank that reverses the direction of play.
crazy-eights.reverseRank.choice: "{count}"
crazy-eights.reverseRank.meaning:
  "=": Play always goes left.
  other: "{count} reverse the direction of play."
crazy-eights.reverseRank.summary:
  =1: ""
  "=": No reversing
  other: "{count} reverse"
crazy-eights.debtRank.label: Debt cards
crazy-eights.debtRank.noun: the debt rank
crazy-eights.debtRank.help: The rank that makes the next player owe two cards.
crazy-eights.debtRank.choice: "{count}"
crazy-eights.debtRank.meaning:
  "=": No card makes a player owe cards.
  other: "{count} make the next player owe two cards."
crazy-eights.debtRank.summary:
  =2: ""
  "=": No debts
  other: "{count} cost two cards"
crazy-eights.stackTwos.label: Stack debts
crazy-eights.stackTwos.help: Only a debt card answers a debt, and each adds two cards to what the next player owes.
crazy-eights.stackTwos.summary:
  =false: ""
  other: "{count} stack"
crazy-eights.noAnswers.label: No answers
crazy-eights.noAnswers.help: A debt must be taken, and is always two cards.
crazy-eights.noAnswers.summary:
  =false: ""
  other: No answers
crazy-eights.debtEndsTurn.label: A debt ends the turn
crazy-eights.debtEndsTurn.help: A player who takes the cards owed plays nothing in that turn.
crazy-eights.debtEndsTurn.summary:
  =false: ""
  other: A debt ends the turn
crazy-eights.drawLimit.label: Draws in a turn
crazy-eights.drawLimit.noun: the draw limit
crazy-eights.drawLimit.help: How many drawn cards that do not fit end a turn, or 0 for no limit.
crazy-eights.drawLimit.choice:
  =0: No limit
  other: "{count}"
crazy-eights.drawLimit.meaning:
  =0: Draw until a card fits.
  one: If the card that you draw does not fit, your turn ends.
  other: Your turn ends after {count} drawn cards that do not fit.
crazy-eights.drawLimit.summary:
  =3: ""
  =0: Draw until a card fits
  one: Draw {count} card
  other: Draw up to {count}
crazy-eights.mayKeep.label: Keep a drawn card
crazy-eights.mayKeep.help: A drawn card that fits need not be played.
crazy-eights.mayKeep.summary:
  =false: ""
  other: Drawn cards may be kept
crazy-eights.reshuffle.label: Reshuffle
crazy-eights.reshuffle.help: When the stock runs out, the discards become a new one.
crazy-eights.reshuffle.summary:
  =false: ""
  other: Discards are reshuffled
crazy-eights.lastCardCall.label: Call the last card
crazy-eights.lastCardCall.help: Whoever plays down to one card must say so, or take two cards.
crazy-eights.lastCardCall.summary:
  =false: ""
  other: Call the last card

crazy-eights.rank-not-in-pack: "{option} cannot be {rank}, since the short pack has only seven to king and the ace"
crazy-eights.ranks-coincide: "{option} and {other} must differ, but each is {rank}"
crazy-eights.pack-too-small: a pack of {pack} cards deals {hand} each to at most {most} players, not {seats}

crazy-eights.rule.short-pack: "The pack has 32 cards: seven to king, and the ace."
crazy-eights.rule.aim: "Be first to play all your {count} cards: on your turn, match the top card's rank or suit, or draw."
crazy-eights.rule.draw:
  =0: If you draw, go on until a card fits, and play it.
  one: If you draw, take {count} card, and play it if it fits.
  other: If you draw, take up to {count} cards, and play the first that fits.
crazy-eights.rule.draw-or-keep:
  =0: If you draw, go on until a card fits, and play it or keep it.
  one: If you draw, take {count} card, which you may play if it fits.
  other: If you draw, take up to {count} cards until one fits, and play it or keep it.
crazy-eights.rule.wild: "{ranks} are wild: play one on any card, and name the suit to follow."
crazy-eights.rule.skip: "{ranks} make the next player miss a turn."
crazy-eights.rule.reverse: "{ranks} reverse the direction of play."
crazy-eights.rule.debt: "{ranks} make the next player take two cards before playing."
crazy-eights.rule.debt-ends-turn: "{ranks} make the next player take two cards and miss their turn."
crazy-eights.rule.stack: That player may play {rank} instead, which passes the debt on with two cards more.
crazy-eights.rule.answer: That player may instead play as many cards as they owe, or {rank}, which makes the next owe four.
crazy-eights.rule.call: Call "last card" as you play down to one card, or take two.
crazy-eights.rule.reshuffle: When the stock runs out, the discards are shuffled into a new one.
crazy-eights.rule.score:
  =1: "Cards left in your hand score against you: {rank} 50, a picture card 10, and the rest their number."
  other: "Cards left in your hand score against you: {rank} 50, and otherwise a picture card 10, an ace 1 and the rest their number."
crazy-eights.rule.target:
  =1: The lowest score after one round wins.
  other: The lowest score wins, once someone has {count} points.
