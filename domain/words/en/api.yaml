api.internal: something went wrong in the server
api.needs-token: 'this needs a token from createGuest, sent as "Authorization: Bearer TOKEN"'
api.needs-passphrase: this server needs its passphrase for that
api.wrong-passphrase: that is not this server's passphrase
api.long-key: a key may have at most {count} bytes
api.out-of-range: "{argument} must be from 1 to {max}"
api.bad-device: device must be the id of one of your devices
api.bad-before: before must be the next of an earlier page
api.deck-source: give the deck either as text or as base64, or as a grid
api.bad-base64: the deck is not valid base64
api.replay-source: give either gameId or record
api.no-finished-game: there is no finished game with that id

api.null-condition: "@skip and @include need true or false, not null"
api.many-tokens: a query may have at most {count} tokens
api.long-name: a name in a query may have at most {count} characters
api.deep-query: a query may nest at most {count} deep
api.many-fields: a query may select at most {count} fields, counting a fragment each time that it is spread
api.too-costly: the answer would take more work than a million values, so ask for less at once
api.answer-too-large: the mutation ran, but its answer is too large to make

api.bad-request: a request is JSON with the text "query", and may have the object "variables" and the text "operationName"; try /playground
api.bad-method: the API takes GET and POST
api.bad-content-type: "send the request with Content-Type: {type}"
api.mutation-by-get: send a mutation by POST
api.needs-stream: "a subscription needs a WebSocket, or Accept: {type}"
api.large-request: a request may have at most {megabytes} MB
api.many-values: a request's JSON may have at most {count} values
api.many-operations: a socket may run at most {count} operations at once


api.rate.guests: there have been too many new guests, so wait a little
api.rate.games: there have been too many new games, so wait a little
api.rate.decks: there have been too many saved decks, so wait a little
api.rate.pictures: there have been too many pictures today, so add the rest later
api.rate.rooms: there have been too many new rooms, so wait a little
api.rate.room-changes: there have been too many changes to rooms, so wait a little
api.rate.guesses: there have been too many wrong passphrases, so wait a little
api.rate.codes: there have been too many wrong codes, so wait a little
api.rate.devices: there have been too many new codes and devices, so wait a little
api.rate.reports: there have been too many reports, so wait a little
api.rate.moves: there have been too many moves, so wait a little
api.rate.chat: there have been too many messages, so wait a little
api.rate.downloads: there have been too many downloads, so wait ten minutes
api.rate.requests: there have been too many requests, so wait a little

api.address.connections: there are too many connections from your address, so wait a little
api.address.subscriptions: there are too many subscriptions from your address, so wait a little
api.address.waiting: there are too many large requests waiting from your address, so wait a little
api.address.memory: there are too many large requests and long games in hand from your address, so wait a little
api.address.unsent: there are too many answers that nobody has read from your address, so wait a little
api.server.connections: this server has too many connections, so wait a little
api.server.subscriptions: this server has too many subscriptions, so wait a little
api.server.waiting: this server has too many large requests waiting, so wait a little
api.server.memory: this server has too many large requests and long games in hand, so wait a little
api.server.unsent: this server has too many answers that nobody has read, so wait a little
