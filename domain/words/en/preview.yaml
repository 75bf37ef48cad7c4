preview.app: Cardroom
preview.app-about: Play cards with friends or bots. No sign-up.
preview.hosts-seat: "{name} invites you to {game}"
preview.seat: Take a seat at {game}
preview.seat-about: Open the link, type a name and play. No sign-up.
preview.table: A table of {game}
preview.table-about: Open the link to see the game.
preview.room: You are invited to a room
preview.room-about: Open the link, type a name and play cards together. No sign-up.

# The English of these is in webui/index.html too, and the first in the manifest, word for word.
preview.description: Play Crazy Eights and Top Trumps with friends or bots. No sign-up.
preview.starting: Cardroom is on its way. If this stays, check your connection and reload.
preview.no-script: Cardroom needs JavaScript in a browser. In a terminal, run “cardroom join” with this address.
