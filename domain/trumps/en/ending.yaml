top-trumps.ending.no-cards: The last round was a draw, which left nobody a card.
top-trumps.ending.last-with-cards:
  one: The last player with cards wins, after {count} round.
  other: The last player with cards wins, after {count} rounds.
top-trumps.ending.most-after-rounds:
  one: "Most cards after {count} round wins: {most} to {next}."
  other: "Most cards after {count} rounds wins: {most} to {next}."
top-trumps.ending.tie-after-rounds:
  one: Most cards after {count} round wins, and it is a tie at {most}.
  other: Most cards after {count} rounds wins, and it is a tie at {most}.
top-trumps.ending.most-after-turns:
  one: "Most cards after {count} turn each wins: {most} to {next}."
  other: "Most cards after {count} turns each wins: {most} to {next}."
top-trumps.ending.tie-after-turns:
  one: Most cards after {count} turn each wins, and it is a tie at {most}.
  other: Most cards after {count} turns each wins, and it is a tie at {most}.
top-trumps.ending.came-back:
  you-one: Once {count} card behind, you took the lead for good in round {round} with {card}.
  you: Once {count} cards behind, you took the lead for good in round {round} with {card}.
  one: Once {count} card behind, {player} took the lead for good in round {round} with {card}.
  other: Once {count} cards behind, {player} took the lead for good in round {round} with {card}.
top-trumps.ending.best-card: Best card
top-trumps.ending.rounds-won:
  =1: "{card} won round {round} for {player}."
  other: "{card} won {count} rounds for {player}."
