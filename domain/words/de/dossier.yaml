dossier.readme: |
  Das speichert ein Cardroom-Server über dich. Alle Zeiten sind in UTC.

  player.json  Dein Name, deine Geräte und deine Wertung nach jedem gewerteten Spiel.
  tables/      Was du an jedem Tisch getan und gesagt hast.
  results/     Wie jedes deiner Spiele ausging.
  records/     Jedes beendete Spiel in voller Länge. „Protokoll öffnen“ in der App spielt es ab.
  rooms/       Was jeder Raum über dich hat, samt deinen Karten für das Deck, das dort entsteht.
  decks/       Deine Decks, als Dateien, die jedes Cardroom lesen kann.
  pictures/    Die Bilder, die du hinzugefügt hast, und die auf deinen Karten.

  Nicht dabei sind die Nachrichten anderer und die Karten aus Spielen, die noch nicht beendet sind.
  Deine Tokens und Codes kann der Server nicht lesen, darum fehlen auch sie.
