dossier.readme: |
  This is what a Cardroom server stores about you. Times are in UTC.

  player.json  Your name, your devices, and your rating after each rated game.
  tables/      What you did and said at each table.
  results/     How each of your games ended.
  records/     Each finished game in full. "Open a record" in the app plays one back.
  rooms/       What each room has about you, with your cards for the deck that it is making.
  decks/       Your decks, as files that any Cardroom reads.
  pictures/    The pictures that you added, and those on your cards.

  It leaves out other people's messages, and the cards of games that are not finished.
  The server cannot read your tokens and codes, so they are not here either.
