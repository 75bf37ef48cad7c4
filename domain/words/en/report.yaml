report.not-there: that is no longer there to report
report.house-deck: that deck comes with the server, and cannot be reported
report.what: report a name with gameId and speaker, or with roomId; a message with gameId and revision; or a deck with deckId or gameId
