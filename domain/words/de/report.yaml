report.not-there: das ist nicht mehr da und lässt sich nicht melden
report.house-deck: dieses Deck gehört zum Server und lässt sich nicht melden
report.what: melde einen Namen mit gameId und speaker oder mit roomId, eine Nachricht mit gameId und revision oder ein Deck mit deckId oder gameId
