preview.app: Cardroom
preview.app-about: Spiel Karten mit Freunden oder Bots. Ohne Anmeldung.
preview.hosts-seat: "{name} lädt dich zu {game} ein"
preview.seat: Spiel mit bei {game}
preview.seat-about: Link öffnen, Namen eingeben, losspielen. Ohne Anmeldung.
preview.table: Ein Tisch für {game}
preview.table-about: Öffne den Link, um das Spiel zu sehen.
preview.room: Du bist in einen Raum eingeladen
preview.room-about: Link öffnen, Namen eingeben und zusammen Karten spielen. Ohne Anmeldung.
preview.description: Spiel Crazy Eights und Top Trumps mit Freunden oder Bots. Ohne Anmeldung.
preview.starting: Cardroom kommt gleich. Wenn das hier stehen bleibt, prüf deine Verbindung und lade die Seite neu.
preview.no-script: Im Browser braucht Cardroom JavaScript. Im Terminal startest du „cardroom join“ mit dieser Adresse.
