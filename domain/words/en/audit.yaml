audit.rigged: "the game was rigged: its deals were chosen, not shuffled"
audit.no-seed: the record has no seed, so the game was rigged or the seed was taken out
audit.not-committed: "the seed, the options or the deck are not those of the record's commitment: they give {commitment}"
audit.other-commitment: the commitment is {commitment}, which is not the one that you saw
audit.extra-entropy: the record has entropy for {count} seats, but {players} players
audit.entropy-unused: the entropy that you sent is not in the record, so it took no part in the shuffle
audit.impossible-deals: "the deals are not ones that a shuffle gives, so the game was rigged or the record was changed: {reason}"
audit.other-deal: "deal {number} is not the one that the seed and entropy give, so the game was rigged or the record was changed: {reason}"
audit.other-length: "{path} has a length of {listed}, not {shuffled}"
audit.other-value: "{path} is {listed}, not {shuffled}"
audit.no-value: "{path} is missing"
audit.illegal-move: "the moves do not fit the deals, so the record was changed: {reason}"
audit.moves-missing:
  one: "moves are missing: the game is not over after {count} move"
  other: "moves are missing: the game is not over after {count} moves"
audit.deal-count:
  one: the record lists {count} deal, but the game had {dealt}
  other: the record lists {count} deals, but the game had {dealt}
