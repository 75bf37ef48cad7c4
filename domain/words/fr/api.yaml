api.internal: quelque chose s’est mal passé sur le serveur
api.needs-token: "il faut un jeton de createGuest, envoyé sous la forme \"Authorization: Bearer TOKEN\""
api.needs-passphrase: ce serveur demande son mot de passe pour cela
api.wrong-passphrase: ce n’est pas le mot de passe de ce serveur
api.long-key: une clé peut avoir au plus {count} octets
api.out-of-range: "{argument} doit aller de 1 à {max}"
api.bad-device: device doit être l’id d’un de tes appareils
api.bad-before: before doit être le next d’une page précédente
api.deck-source: donne le paquet soit en text, soit en base64, soit en grid
api.bad-base64: le paquet n’est pas en base64 valide
api.replay-source: donne soit gameId, soit record
api.no-finished-game: aucune partie terminée n’a cet id

api.null-condition: "@skip et @include demandent true ou false, pas null"
api.many-tokens: une requête peut avoir au plus {count} lexèmes
api.long-name: un nom dans une requête peut avoir au plus {count} caractères
api.deep-query: une requête peut avoir au plus {count} niveaux d’imbrication
api.many-fields: une requête peut sélectionner au plus {count} champs, un fragment comptant à chaque utilisation
api.too-costly: "la réponse demanderait plus de travail qu’un million de valeurs : demande moins à la fois"
api.answer-too-large: la mutation a été exécutée, mais sa réponse est trop grande

api.bad-request: une requête est du JSON avec le texte "query", et peut avoir l’objet "variables" et le texte "operationName" ; essaie /playground
api.bad-method: l’API accepte GET et POST
api.bad-content-type: "envoie la requête avec Content-Type: {type}"
api.mutation-by-get: envoie une mutation par POST
api.needs-stream: "un abonnement demande un WebSocket, ou Accept: {type}"
api.large-request: une requête peut faire au plus {megabytes} Mo
api.many-values: le JSON d’une requête peut avoir au plus {count} valeurs
api.many-operations: un socket peut exécuter au plus {count} opérations à la fois


api.rate.guests: "il y a eu trop de nouveaux profils : attends un peu"
api.rate.games: "il y a eu trop de nouvelles parties : attends un peu"
api.rate.decks: "il y a eu trop de paquets enregistrés : attends un peu"
api.rate.pictures: "il y a eu trop d’images aujourd’hui : ajoute le reste plus tard"
api.rate.rooms: "il y a eu trop de nouveaux salons : attends un peu"
api.rate.room-changes: "il y a eu trop de changements dans les salons : attends un peu"
api.rate.guesses: "il y a eu trop de mauvais mots de passe : attends un peu"
api.rate.codes: "il y a eu trop de mauvais codes : attends un peu"
api.rate.devices: "il y a eu trop de nouveaux codes et appareils : attends un peu"
api.rate.reports: "il y a eu trop de signalements : attends un peu"
api.rate.moves: "il y a eu trop de coups : attends un peu"
api.rate.chat: "il y a eu trop de messages : attends un peu"
api.rate.downloads: "il y a eu trop de téléchargements : attends dix minutes"
api.rate.requests: "il y a eu trop de requêtes : attends un peu"

api.address.connections: "il y a trop de connexions depuis ton adresse : attends un peu"
api.address.subscriptions: "il y a trop d’abonnements depuis ton adresse : attends un peu"
api.address.waiting: "il y a trop de grosses requêtes en attente depuis ton adresse : attends un peu"
api.address.memory: "il y a trop de grosses requêtes et de longues parties en cours depuis ton adresse : attends un peu"
api.address.unsent: "il y a trop de réponses non lues pour ton adresse : attends un peu"
api.server.connections: "ce serveur a trop de connexions : attends un peu"
api.server.subscriptions: "ce serveur a trop d’abonnements : attends un peu"
api.server.waiting: "ce serveur a trop de grosses requêtes en attente : attends un peu"
api.server.memory: "ce serveur a trop de grosses requêtes et de longues parties en cours : attends un peu"
api.server.unsent: "ce serveur a trop de réponses non lues : attends un peu"
