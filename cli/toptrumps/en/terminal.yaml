top-trumps.terminal.round:
  you: "Round {round}: You are the active player."
  other: "Round {round}: {player} is the active player."
top-trumps.terminal.lap:
  you: Lap {lap} of {laps}. Your turn is next.
  other: Lap {lap} of {laps}. {player} is next.
top-trumps.terminal.last-turn: Lap {lap} of {laps}. This is the last turn, and then most cards wins.
top-trumps.terminal.communal:
  one: The communal pile has {count} card.
  other: The communal pile has {count} cards.
top-trumps.terminal.your-card: "Your card: {name}"
top-trumps.terminal.winning-card: "The winning card: {name}"
top-trumps.terminal.lowest-wins: (lowest wins)
top-trumps.terminal.chosen:
  you: You choose {category}.
  other: "{player} chooses {category}."
top-trumps.terminal.chosen-lowest:
  you: You choose {category} (lowest wins).
  other: "{player} chooses {category} (lowest wins)."
# A cell in a player's row, which may be your own.
top-trumps.terminal.now-has:
  one: now has {count} card
  other: now has {count} cards
top-trumps.terminal.draw: Round {round} is a draw. The communal pile has {count} cards.
top-trumps.terminal.won:
  you: You win round {round}.
  other: "{player} wins round {round}."
top-trumps.terminal.rounds-won:
  one: "{count} round won"
  other: "{count} rounds won"
# Scripts wait for "Your move:".
top-trumps.terminal.choose: "Your move: choose a category, by number (1 to {last}) or name."
top-trumps.terminal.no-category: there is no category {number}
top-trumps.terminal.help: "1, 2, …\tchoose a category by its number, or type its name"
