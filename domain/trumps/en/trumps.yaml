top-trumps.title: Top Trumps
top-trumps.preset.classic: Classic
top-trumps.preset.winner-chooses: Winner chooses
top-trumps.preset.take-turns: Take turns
top-trumps.preset.quick: Quick
top-trumps.preset.classic.description: Choose until you lose a round, and play to the last card.
top-trumps.preset.winner-chooses.description: Whoever wins a round chooses next, as in the printed game.
top-trumps.preset.take-turns.description: Everyone gets 5 turns to choose, and then most cards wins.
top-trumps.preset.quick.description: Most cards after 20 rounds wins.

top-trumps.winnerChooses.label: The winner chooses next
top-trumps.winnerChooses.help: As in the printed game. Otherwise the choice moves round the table when the chooser loses.
top-trumps.winnerChooses.summary:
  =true: Winner chooses next
  other: ""
top-trumps.roundLimit.label: Round limit
top-trumps.roundLimit.noun: the round limit
top-trumps.roundLimit.help: After this many rounds, most cards wins.
top-trumps.roundLimit.choice:
  =2000: No limit
  other: "{count}"
top-trumps.roundLimit.meaning:
  =2000: Only a game that goes on for {count} rounds is stopped.
  other: Whoever has most cards after {count} rounds wins.
top-trumps.roundLimit.summary:
  =2000: To the last card
  one: "{count} round"
  other: "{count} rounds"
top-trumps.turnsEach.label: Turns each
top-trumps.turnsEach.noun: the number of turns each
top-trumps.turnsEach.help: The players choose in turn, and after this many laps of the table most cards wins. With 0, a chooser who wins goes on.
top-trumps.turnsEach.choice:
  =0: "Off"
  other: "{count}"
top-trumps.turnsEach.meaning:
  =0: A player may choose several times in a row.
  one: The players choose in turn. Whoever has most cards after {count} lap wins.
  other: The players choose in turn. Whoever has most cards after {count} laps wins.
top-trumps.turnsEach.summary:
  =0: ""
  one: "{count} turn each"
  other: "{count} turns each"

top-trumps.rule.chooser-stays: One player chooses the category until they lose a round, and then the next does.
top-trumps.rule.winner-chooses: A round's winner chooses next.
top-trumps.rule.turns:
  one: The players take turns to choose the category, and after {count} turn each most cards wins.
  other: The players take turns to choose the category, and after {count} turns each most cards wins.
top-trumps.rule.last-card: The last player with cards wins.
top-trumps.rule.round-limit:
  one: The game lasts {count} round at most, and then most cards wins.
  other: The game lasts {count} rounds at most, and then most cards wins.
top-trumps.rule.missing-values: A dash on a card loses to any number.

top-trumps.cards-dealt: The cards are dealt, for {player} to choose first.
top-trumps.round-won:
  you: You choose {category} in round {round}, which goes to {winner} with {card} ({value}).
  other: "{player} chooses {category} in round {round}, which goes to {winner} with {card} ({value})."
top-trumps.round-drawn:
  you: "You choose {category} in round {round}, which is a draw: the communal pile has {count} cards."
  other: "{player} chooses {category} in round {round}, which is a draw: the communal pile has {count} cards."
top-trumps.out:
  you: You have no cards left and are out.
  other: "{player} has no cards left and is out."

top-trumps.one-deal: Top Trumps has one deal, not {count}
top-trumps.no-hands: the deal has no "hands"
top-trumps.bad-leader: the leader must be a seat from 0 to {last}
top-trumps.empty-hand: every hand needs a card
top-trumps.no-such-card: "there is no card {card}: the deck's cards are 0 to {last}"
top-trumps.named-twice: card {card} is named twice
top-trumps.no-deck: a game of Top Trumps needs a "deck"
top-trumps.no-such-category: there is no category {name}, only {names}
top-trumps.deck-too-small: a deck of {count} cards is too small for {seats} players

top-trumps.forecast.short:
  one: A game between {seats} players is over in about {count} round.
  other: A game between {seats} players is over in about {count} rounds.
top-trumps.forecast.length: A game between {seats} players lasts about {count} rounds, or {minutes} minutes.
top-trumps.forecast.endless: Most games between {seats} players are still going after {count} rounds, so play this deck as Take turns or Quick.
top-trumps.forecast.left-out: In about {percent}% of games a player never gets to choose, since the chooser nearly always has a winning category. Make some cards weak all over.
top-trumps.forecast.few-cards: With {count} cards, no more than {count} can play.
top-trumps.forecast.unbeatable: "{name} beats every other card in every category, so whoever is dealt it cannot be put out. Give it a weak spot."
top-trumps.forecast.no-choice: With one category there is nothing to choose. Add a few more.
top-trumps.forecast.ties: In {name}, {percent}% of pairs of cards tie, so many rounds are drawn. Spread its values out.
top-trumps.forecast.alike: "{name} puts the cards in the same order as {other}, so it adds no choice. Try making it lower-wins."
top-trumps.forecast.seldom-best: "{name} is hardly ever a card's best category, so nobody will choose it."
