arena.no-games: the number of games must be at least 1, not {count}
arena.no-such-level: "{game} has no level {name}, only {names}. For a program, write exec:COMMAND"
