crazy-eights.ending.lowest:
  one: "The lowest score wins: {count} point to {next}."
  other: "The lowest score wins: {count} points to {next}."
crazy-eights.ending.tie:
  one: The lowest score wins, and it is a tie at {count} point.
  other: The lowest score wins, and it is a tie at {count} points.
crazy-eights.ending.took-the-lead:
  you-one: You took the lead for good in round {round}, which cost {rival} {count} point.
  you: You took the lead for good in round {round}, which cost {rival} {count} points.
  one: "{player} took the lead for good in round {round}, which cost {rival} {count} point."
  other: "{player} took the lead for good in round {round}, which cost {rival} {count} points."
crazy-eights.ending.winning-card: Winning card
crazy-eights.ending.went-out:
  you: You went out with the {card}.
  other: "{player} went out with the {card}."
crazy-eights.ending.costliest-hand: Costliest hand
crazy-eights.ending.caught:
  you-one: You were left holding {count} point in round {round}.
  you: You were left holding {count} points in round {round}.
  one: "{player} was left holding {count} point in round {round}."
  other: "{player} was left holding {count} points in round {round}."
