preview.app: Cardroom
preview.app-about: Play cards with friends or bots. No sign-up.
preview.hosts-seat: "{name} invites you to {game}"
preview.seat: Take a seat at {game}
preview.seat-about: Open the link, type a name and play. No sign-up.
preview.table: A table of {game}
preview.table-about: Open the link to see the game.
preview.room: You are invited to a room
preview.room-about: Open the link, type a name and play cards together. No sign-up.
