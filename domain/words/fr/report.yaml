report.not-there: ce que tu veux signaler n’est plus là
report.house-deck: ce paquet est fourni avec le serveur, et ne peut pas être signalé
report.what: signale un nom avec gameId et speaker, ou avec roomId ; un message avec gameId et revision ; ou un paquet avec deckId ou gameId
