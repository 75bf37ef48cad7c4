table.joined: "{name} sits down."
table.left: "{name} leaves."
table.replaced: "{name} leaves, and a bot takes the seat."
table.removed: The host removes {name}.
table.readmitted: The host lets {name} come back.
table.seat-released: A seat is no longer kept for {name}.
table.host-changed: "{name} is now the host."
table.started: The game begins.
table.timed-out: Time is up, so the turn is played for {player}.
table.stand-in-plays: A bot plays the turn for {player}.
table.stand-in-began:
  you: A bot plays for you until you are back.
  other: A bot plays for {player} until they are back.
table.hurried: Time is called, so bots play the game to its end.
table.clock-restarted: The server was away, so the time for this turn starts again.
table.rewound: The server has lost the latest changes, so the game goes on from what it has.
table.redacted: A name, a message or a picture is removed from this table.
table.paused: Everyone has run out of time, so the game waits for someone to come back.
table.resumed:
  you: You are back.
  other: "{player} is back."
table.hint-taken:
  you: You take a hint, so this game can lower a rating but not raise it.
  other: "{player} takes a hint, so this game can lower a rating but not raise it."
table.pruned-now: This game is old, and its moves are no longer kept.
table.removed-now: The server's operator has removed this table.
table.abandoned: The game is abandoned.
table.said: "{name} says: {message}"
table.reaction.applause: "{name} applauds."
table.reaction.laugh: "{name} laughs."
table.reaction.wow: "{name} is amazed."
table.reaction.ouch: "{name} winces."
table.reaction.thinking: "{name} is thinking."
table.reaction.good-game: "{name} says good game."
table.rematch-offered:
  you: You offer a rematch.
  other: "{player} offers a rematch."
table.rules-changed: The host changes the rules, so the rematch moves to the table {id}.

table.no-chat: chat is switched off on this server
table.no-such-game: there is no such game
table.no-such-message: there is no such message
table.not-host: only the host can do that
table.not-here: "{name} is not at this table"
table.bot-host: a bot cannot be the host
table.absent-host: "{name} is away, and so cannot be the host"
table.seats-in-order: seats fill in order, and the next is seat {seat}
table.seat-taken: "{name} has taken that seat"
table.moved-seat: "{name} is no longer in that seat"
table.empty-seat: nobody sits in seat {seat}
table.remove-self: you cannot remove yourself, but you can leave
table.no-lobby: the lobby is switched off on this server
table.not-for-lobby: a room's table cannot be listed in the lobby
table.reserved: the seats at this table are reserved, but you can watch
table.not-reserved: only a tournament's table can be finished early
table.no-rematch: a tournament's table has no rematch
table.turn-seconds: a turn may last up to 86,400 seconds, or 0 for no clock, not {count}
table.backlog: bots are still playing out earlier games from your address, so wait a little
table.too-many-tables: you have a seat at {count} unfinished tables, so finish or leave one first
table.stale: the game is not as you saw it, so look again
table.not-started: the game has not started yet
table.their-turn: it is {name}'s turn
table.not-their-turn: it is not {name}'s turn
table.not-absent: "{name} has been here within the last minute"
table.no-hints: hints are for games against bots
table.rematch-too-soon: a rematch follows a finished game
table.rematch-other-game: a rematch is of the same game, so open a new table for another
table.rematch-rigged: a rematch cannot be rigged
table.rematch-seats: the rematch keeps seats for {count} people, so it cannot have fewer
table.too-many-offers: this game has had its 2,000 offers of a rematch
table.moves-not-kept: this game is old, and its moves are no longer kept
table.was-removed: the server's operator has removed this table
table.not-seated: you have no seat at this table
table.already-started: the game has already started
table.ended: this game is over
table.too-many-asides: you have made your 2,000 messages and changes at this table
table.seats-kept: the empty seats are kept for {names}
table.barred: the host removed you from this table
table.no-longer-seated: you no longer have a seat in this game, but you can watch
table.full: this table is full, but you can watch
table.too-many-sittings: you have left this table {count} times, and cannot sit here again
table.bad-device: a device's label is printable text of at most {count} bytes
table.bad-entropy: entropy may have at most {count} bytes, and no control characters
table.bad-moves-range: after cannot be negative, and first must be from 0 to 10,000
table.bad-messages-range: last must be from 0 to 1,000
table.busy: the table is busy, so try again in a moment
table.a-message: a message
