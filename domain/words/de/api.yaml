api.internal: auf dem Server ist etwas schiefgegangen
api.needs-token: "dafür ist ein Token von createGuest nötig, gesendet als \"Authorization: Bearer TOKEN\""
api.needs-passphrase: dafür verlangt dieser Server sein Passwort
api.wrong-passphrase: das ist nicht das Passwort dieses Servers
api.long-key: ein Schlüssel darf höchstens {count} Bytes haben
api.out-of-range: "{argument} muss zwischen 1 und {max} liegen"
api.bad-device: device muss die ID eines deiner Geräte sein
api.bad-before: before muss das next einer früheren Seite sein
api.deck-source: gib das Deck entweder als text, als base64 oder als grid an
api.bad-base64: das Deck ist kein gültiges Base64
api.replay-source: gib entweder gameId oder record an
api.no-finished-game: es gibt kein beendetes Spiel mit dieser ID
api.null-condition: "@skip und @include brauchen true oder false, nicht null"
api.many-tokens: eine Abfrage darf höchstens {count} Tokens haben
api.long-name: ein Name in einer Abfrage darf höchstens {count} Zeichen haben
api.deep-query: eine Abfrage darf höchstens {count} Ebenen tief sein
api.many-fields: eine Abfrage darf höchstens {count} Felder auswählen, wobei ein Fragment bei jeder Verwendung zählt
api.too-costly: die Antwort wäre aufwendiger als eine Million Werte, also frag weniger auf einmal ab
api.answer-too-large: die Mutation wurde ausgeführt, aber ihre Antwort wäre zu groß
api.bad-request: eine Anfrage ist JSON mit dem Text "query" und darf das Objekt "variables" und den Text "operationName" haben; probier /playground
api.bad-method: die API nimmt GET und POST an
api.bad-content-type: "sende die Anfrage mit Content-Type: {type}"
api.mutation-by-get: sende eine Mutation per POST
api.needs-stream: "eine Subscription braucht einen WebSocket oder Accept: {type}"
api.large-request: eine Anfrage darf höchstens {megabytes} MB groß sein
api.many-values: das JSON einer Anfrage darf höchstens {count} Werte haben
api.many-operations: auf einem Socket dürfen höchstens {count} Operationen zugleich laufen
api.rate.guests: es gab zu viele neue Gäste, also warte ein wenig
api.rate.games: es gab zu viele neue Spiele, also warte ein wenig
api.rate.decks: es wurden zu viele Decks gespeichert, also warte ein wenig
api.rate.pictures: das waren heute zu viele Bilder, also füg den Rest später hinzu
api.rate.rooms: es gab zu viele neue Räume, also warte ein wenig
api.rate.room-changes: es gab zu viele Änderungen an Räumen, also warte ein wenig
api.rate.guesses: es gab zu viele falsche Passwörter, also warte ein wenig
api.rate.codes: es gab zu viele falsche Codes, also warte ein wenig
api.rate.devices: es gab zu viele neue Codes und Geräte, also warte ein wenig
api.rate.reports: es gab zu viele Meldungen, also warte ein wenig
api.rate.moves: es gab zu viele Züge, also warte ein wenig
api.rate.chat: es gab zu viele Nachrichten, also warte ein wenig
api.rate.downloads: es gab zu viele Downloads, also warte zehn Minuten
api.rate.requests: es gab zu viele Anfragen, also warte ein wenig
api.address.connections: von deiner Adresse kommen zu viele Verbindungen, also warte ein wenig
api.address.subscriptions: von deiner Adresse kommen zu viele Subscriptions, also warte ein wenig
api.address.waiting: von deiner Adresse stehen zu viele große Anfragen an, also warte ein wenig
api.address.memory: von deiner Adresse sind zu viele große Anfragen und lange Spiele in Arbeit, also warte ein wenig
api.address.unsent: für deine Adresse liegen zu viele ungelesene Antworten bereit, also warte ein wenig
api.server.connections: dieser Server hat zu viele Verbindungen, also warte ein wenig
api.server.subscriptions: dieser Server hat zu viele Subscriptions, also warte ein wenig
api.server.waiting: auf diesem Server stehen zu viele große Anfragen an, also warte ein wenig
api.server.memory: dieser Server hat zu viele große Anfragen und lange Spiele in Arbeit, also warte ein wenig
api.server.unsent: dieser Server hat zu viele ungelesene Antworten, also warte ein wenig
