api.internal: algo falló en el servidor
api.needs-token: "hace falta un token de createGuest, enviado como \"Authorization: Bearer TOKEN\""
api.needs-passphrase: para eso, este servidor pide su contraseña
api.wrong-passphrase: esa no es la contraseña de este servidor
api.long-key: una clave puede tener como máximo {count} bytes
api.out-of-range: "{argument} debe estar entre 1 y {max}"
api.bad-device: device debe ser el id de uno de tus dispositivos
api.bad-before: before debe ser el next de una página anterior
api.deck-source: envía la baraja como text, como base64 o como grid
api.bad-base64: la baraja no es base64 válido
api.replay-source: indica gameId o record, solo uno de los dos
api.no-finished-game: no hay ninguna partida terminada con ese id

api.null-condition: "@skip e @include necesitan true o false, no null"
api.many-tokens: una consulta puede tener como máximo {count} tokens
api.long-name: un nombre en una consulta puede tener como máximo {count} caracteres
api.deep-query: una consulta puede anidar como máximo {count} niveles
api.many-fields: una consulta puede seleccionar como máximo {count} campos, contando cada fragmento cada vez que se usa
api.too-costly: la respuesta costaría más que un millón de valores, así que pide menos cada vez
api.answer-too-large: la mutación se ejecutó, pero su respuesta es demasiado grande

api.bad-request: una petición es JSON con el texto "query", y puede llevar el objeto "variables" y el texto "operationName"; prueba /playground
api.bad-method: la API acepta GET y POST
api.bad-content-type: "envía la petición con Content-Type: {type}"
api.mutation-by-get: envía las mutaciones por POST
api.needs-stream: "una suscripción necesita un WebSocket, o Accept: {type}"
api.large-request: una petición puede ocupar como máximo {megabytes} MB
api.many-values: el JSON de una petición puede tener como máximo {count} valores
api.many-operations: un socket puede ejecutar como máximo {count} operaciones a la vez


api.rate.guests: han llegado demasiados invitados nuevos; espera un poco
api.rate.games: se han creado demasiadas partidas; espera un poco
api.rate.decks: se han guardado demasiadas barajas; espera un poco
api.rate.pictures: hoy se han subido demasiadas imágenes; añade el resto más tarde
api.rate.rooms: se han creado demasiadas salas; espera un poco
api.rate.room-changes: ha habido demasiados cambios en las salas; espera un poco
api.rate.guesses: ha habido demasiadas contraseñas incorrectas; espera un poco
api.rate.codes: ha habido demasiados códigos incorrectos; espera un poco
api.rate.devices: ha habido demasiados códigos y dispositivos nuevos; espera un poco
api.rate.reports: ha habido demasiadas denuncias; espera un poco
api.rate.moves: ha habido demasiadas jugadas; espera un poco
api.rate.chat: ha habido demasiados mensajes; espera un poco
api.rate.downloads: ha habido demasiadas descargas; espera diez minutos
api.rate.requests: ha habido demasiadas peticiones; espera un poco

api.address.connections: hay demasiadas conexiones desde tu dirección; espera un poco
api.address.subscriptions: hay demasiadas suscripciones desde tu dirección; espera un poco
api.address.waiting: hay demasiadas peticiones grandes en espera desde tu dirección; espera un poco
api.address.memory: hay demasiadas peticiones grandes y partidas largas en curso desde tu dirección; espera un poco
api.address.unsent: hay demasiadas respuestas sin leer para tu dirección; espera un poco
api.server.connections: este servidor tiene demasiadas conexiones; espera un poco
api.server.subscriptions: este servidor tiene demasiadas suscripciones; espera un poco
api.server.waiting: este servidor tiene demasiadas peticiones grandes en espera; espera un poco
api.server.memory: este servidor tiene demasiadas peticiones grandes y partidas largas en curso; espera un poco
api.server.unsent: este servidor tiene demasiadas respuestas sin leer; espera un poco
