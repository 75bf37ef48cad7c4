report.not-there: eso ya no está, así que no se puede denunciar
report.house-deck: esa baraja viene con el servidor y no se puede denunciar
report.what: denuncia un nombre con gameId y speaker, o con roomId; un mensaje con gameId y revision; o una baraja con deckId o gameId
