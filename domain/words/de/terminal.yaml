terminal.typed.command.start: starten los
terminal.typed.command.fill: auffüllen
terminal.typed.command.bot: bot
terminal.typed.command.remove: entfernen
terminal.typed.command.readmit: zulassen
terminal.typed.command.release: freigeben
terminal.typed.command.rematch: revanche
terminal.typed.command.decline: ablehnen
terminal.typed.command.hint: tipp
terminal.typed.command.say: sagen sag
terminal.typed.command.react: reagieren
terminal.typed.command.standin: vertreten
terminal.typed.command.back: zurück zurueck
terminal.typed.command.device: gerät geraet
terminal.typed.command.leave: verlassen
terminal.typed.command.table: tisch
terminal.typed.command.rules: regeln
terminal.typed.command.help: hilfe
terminal.typed.command.quit: ende beenden
terminal.typed.command.tables: tische
terminal.typed.command.sit: setzen
terminal.typed.command.watch: zuschauen
terminal.typed.command.open: öffnen oeffnen
terminal.typed.command.members: mitglieder
terminal.typed.command.standings: rangliste
terminal.typed.answer.yes: ja j
terminal.typed.answer.no: nein
terminal.typed.level.easy: leicht
terminal.typed.level.medium: mittel
terminal.typed.level.hard: schwer
terminal.typed.reaction.applause: applaus
terminal.typed.reaction.laugh: lachen
terminal.typed.reaction.wow: wow
terminal.typed.reaction.ouch: autsch
terminal.typed.reaction.thinking: grübeln gruebeln
terminal.typed.reaction.good-game: gutes-spiel
terminal.date: "{day}.{month}.{year}"
terminal.percent: "{number} %"
terminal.default-name: Gast
terminal.menu.statistics: "1\tStatistik anzeigen"
terminal.menu.play: "{number}\t{game} spielen"
terminal.menu.quit: "q\tBeenden"
terminal.menu.choose: Wähl {numbers} oder q.
terminal.menu.unknown: "{text} steht nicht im Menü"
terminal.setup.play: Drück Enter zum Spielen, tippe eine Nummer zum Ändern oder q für zurück.
terminal.setup.done: Tippe eine Nummer, um die Regel zu ändern, oder drück Enter, wenn du fertig bist.
terminal.setup.bots: Bots
terminal.setup.level: Stufe
terminal.setup.deck: Deck
terminal.setup.rules: Regeln
terminal.setup.own-rules: Eigene
terminal.setup.single-rules: Einzelne Regeln
terminal.setup.switch:
  =true: An
  other: Aus
terminal.setup.switch-help: "{label}. {help}"
terminal.setup.how-many-bots: Wie viele Bots, von {min} bis {max}? Enter ändert nichts.
terminal.setup.which: Tippe eine Nummer oder einen Namen. Enter ändert nichts.
terminal.setup.which-deck: Tippe eine Nummer, einen Namen oder den Pfad einer Deck-Datei. Enter ändert nichts.
terminal.setup.one-of: Zur Wahl stehen {choices}. Enter ändert nichts.
terminal.setup.between: Tippe eine Zahl von {min} bis {max}. Enter ändert nichts.
terminal.setup.not-a-number: "{text} ist keine ganze Zahl"
terminal.against: "{game} gegen {bots} ({level})."
terminal.type-help: Tippe hilfe, um die Befehle zu sehen.
terminal.rigged: "Dieses Spiel ist vorsortiert: Die Karten wurden ausgesucht, und es zählt in keiner Statistik."
terminal.not-stored: Das Spiel ist nicht beendet und wird nicht gespeichert.
terminal.cannot-store: "das Spiel lässt sich nicht speichern: {reason}"
terminal.bad-bots:
  one: "gegen {count} Bot kannst du nicht spielen: {reason}"
  other: "gegen {count} Bots kannst du nicht spielen: {reason}"
terminal.rig-seats: die Vorgabe ist für {count} Personen, nicht für {asked}
terminal.rig-game: die Vorgabe ist für {game}, nicht für {asked}
terminal.too-many-bots: an einem Tisch für {count} ist neben dir Platz für 0 bis {most} Bots, nicht für {asked}
terminal.no-view: das Spiel {name} lässt sich im Terminal nicht anzeigen
terminal.saved: Das Protokoll liegt in {file}.
terminal.cannot-save: "das Protokoll lässt sich nicht als {file} speichern: {reason}"
terminal.upgraded: Die Datenbank ist aktualisiert. Ihr alter Stand bleibt {count} Tage lang in {file}
terminal.file.missing: Datei oder Ordner nicht gefunden
terminal.file.forbidden: keine Berechtigung
terminal.file.folder: das ist ein Ordner
terminal.file.about: "{file}: {reason}"
terminal.file.rig: "die Vorgabe {file}: {reason}"
terminal.file.cannot-write: "{file} lässt sich nicht schreiben: {reason}"
terminal.file.cannot-read-deck: "das Deck {file} lässt sich nicht lesen: {reason}"
terminal.file.bad-deck: "Deck {file}: {reason} {advice}"
terminal.file.no-decks: der Ordner {folder} enthält kein Deck als .csv, .tsv oder .txt
terminal.statistics.title: Statistik für {game}
terminal.statistics.figures: "Spiele\t{games}\nSiege von Bots\t{computer}\nSiege von Menschen\t{human}\nUnentschieden im Schnitt\t{draws}\nMeiste Runden\t{rounds}"
terminal.statistics.failed: "die Statistik lässt sich nicht lesen: {reason}"
terminal.label:
  you: "{name} (du)"
  other: "{name}"
terminal.cards:
  one: "{count} Karte"
  other: "{count} Karten"
terminal.no-cards: keine
terminal.time-left: "[noch {time}]"
terminal.highlight: "{title}: {story}"
terminal.final-scores: Endstand
terminal.hint: "Tipp: {move}. {reason}"
terminal.command.start: "{command}\tjetzt mit weniger Leuten anfangen"
terminal.command.fill: "{command} [STUFE]\tjetzt anfangen, mit Bots auf den freien Plätzen"
terminal.command.bot: "{command} [STUFE]\teinen Bot dazusetzen: leicht, mittel oder schwer"
terminal.command.remove: "{command} NAME\tjemanden vom Tisch entfernen"
terminal.command.readmit: "{command} NAME\tjemanden, der entfernt wurde, wieder zulassen"
terminal.command.release: "{command} NAME\teinen Platz nicht länger freihalten"
terminal.command.rematch: "{command}\tein weiteres Spiel anbieten oder annehmen"
terminal.command.decline: "{command}\tdie Revanche ablehnen und gehen"
terminal.command.hint: "{command}\teinen Zug vorschlagen; deine Wertung kann dann nur sinken"
terminal.command.say: "{command} TEXT\tetwas am Tisch sagen"
terminal.command.react: "{command} WIE\t{reactions}"
terminal.command.standin: "{command}\teinen Bot für jemanden spielen lassen, der dran ist und fehlt"
terminal.command.back: "{command}\tdich zurückmelden, nach Zeitablauf, Vertretung oder Pause"
terminal.command.device: "{command}\teinen Code erzeugen, mit dem du auf einem anderen Gerät spielst"
terminal.command.leave: "{command}\tdeinen Platz endgültig aufgeben"
terminal.command.table: "{command}\tden Tisch noch mal zeigen"
terminal.command.rules: "{command}\tdie Regeln dieses Tischs zeigen"
terminal.command.help: "{command}\tdiese Liste zeigen"
terminal.command.quit: "{command}\tdieses Terminal schließen; dein Platz bleibt dir"
terminal.local.hint: "{command}\teinen Zug vorschlagen, nach dem, was du sehen kannst"
terminal.local.table: "{command}\tden Tisch noch mal zeigen"
terminal.local.rules: "{command}\tdie Regeln dieses Spiels zeigen"
terminal.local.help: "{command}\tdiese Liste zeigen"
terminal.local.quit: "{command}\tdas Spiel aufgeben und zum Menü zurückgehen"
terminal.no-level: es gibt keine Stufe {name}, nur leicht, mittel und schwer
terminal.no-player: hier heißt niemand {name}, es gibt nur {names}
terminal.not-removed: niemand namens {name} ist von diesem Tisch ausgeschlossen
terminal.no-reaction: die Reaktionen sind {reactions}
terminal.hint-cost: Nach einem Tipp kann dieses Spiel deine Wertung senken, aber nicht heben.
terminal.hint-question: Tipp holen? (ja oder nein)
terminal.leave-cost: Verlassen zählt in deiner Wertung als Niederlage. Mit ende bliebe dir dein Platz.
terminal.leave-question: Verlassen? (ja oder nein)
terminal.left: Du hast den Tisch verlassen.
terminal.table-for: "{game} für {count} Personen."
terminal.turn-clock:
  one: Sitzen mehrere Menschen am Tisch, gibt es pro Zug {count} Sekunde.
  other: Sitzen mehrere Menschen am Tisch, gibt es pro Zug {count} Sekunden.
terminal.commitment: "Siegel: {commitment}"
terminal.entropy: "Dein Zufallsbeitrag: {entropy}"
terminal.shuffle-noted: Siegel {commitment}, vollständig notiert für cardroom verify.
terminal.seat-kept: "Dein Platz bleibt dir. So kommst du zurück:"
terminal.seat-not-kept: "wird dieses Terminal geschlossen, bekommst du deinen Platz nicht zurück: {reason}"
terminal.waiting:
  one: "Es fehlt noch {count} Person. Am Tisch: {names}."
  other: "Es fehlen noch {count} Personen. Am Tisch: {names}."
terminal.seats-kept: "Plätze werden freigehalten für: {names}."
terminal.fill-or-start: Tippe auffüllen, um Bots auf die freien Plätze zu setzen, oder starten, um mit weniger Leuten zu spielen.
terminal.abandoned: Das Spiel wird nicht zu Ende gespielt.
terminal.unseated: du hast an diesem Tisch keinen Platz mehr
terminal.stood-in: Tippe zurück, um wieder selbst zu spielen.
terminal.paused: Das Spiel pausiert, bis jemand wieder da ist. Tippe zurück, um weiterzuspielen.
terminal.away: Dein letzter Zug wurde für dich gespielt. Tippe zurück oder mach einfach deinen nächsten Zug.
terminal.last-call:
  one: In {count} Sekunde wird dein Zug für dich gespielt.
  other: In {count} Sekunden wird dein Zug für dich gespielt.
terminal.still-sending: dein letzter Zug ist noch unterwegs
terminal.not-a-command: "{text} ist kein Befehl: Tippe hilfe, um alle zu sehen"
terminal.not-your-turn: "{name} ist dran: Tippe hilfe, um zu sehen, was du inzwischen tun kannst"
terminal.disconnected: "{name} ist nicht verbunden."
terminal.connected: "{name} ist verbunden."
terminal.offer-stand-in: "{name} ist seit einer Minute weg. Tippe vertreten, damit so lange ein Bot einspringt."
terminal.no-stand-in: ein Bot kann nur einspringen, während das Spiel auf jemand anderen wartet
terminal.remark.left: gegangen; ein Bot spielt weiter
terminal.remark.stand-in: ein Bot springt ein
terminal.remark.bot: Bot
terminal.remark.disconnected: nicht verbunden
terminal.remark.away: abwesend
terminal.rematch.offer: Tippe revanche, um noch mal zu spielen, oder ende.
terminal.rematch.answer: Tippe revanche, um anzunehmen, oder ablehnen.
terminal.rematch.new-rules: Die Regeln haben sich geändert. Spielst du so mit? (ja oder nein)
terminal.rematch.replaced: Die Spielleitung ändert die Regeln, also zieht die Revanche an einen neuen Tisch um.
terminal.rematch.declined: Du lehnst die Revanche ab.
terminal.rematch.none: niemand hat eine Revanche angeboten
terminal.rematch.started: "die Revanche hat ohne dich begonnen: Tippe noch mal revanche, wenn sie vorbei ist"
terminal.rematch.not-awaited: für {name} wird kein Platz freigehalten
terminal.room.title:
  one: "{room}: {count} Mitglied."
  other: "{room}: {count} Mitglieder."
terminal.room.back: Du bist zurück im Raum {room}.
terminal.room.joins: "{name} tritt dem Raum bei."
terminal.room.leaves: "{name} verlässt den Raum."
terminal.room.opened: Tisch {number} ist offen für {game}, mit {names}. Tippe setzen {number}, um mitzuspielen.
terminal.room.called: Das Turnier ruft dich an deinen Tisch.
terminal.room.round: "Turnier in {game}: Runde {round} von {rounds} läuft."
terminal.room.round-over: "Turnier in {game}: Runde {round} von {rounds} ist vorbei."
terminal.room.tournament-over: "Turnier in {game}: der Endstand."
terminal.room.all-time: Alle Spiele
terminal.room.season: Saison {season}
terminal.room.standings: "\t\tPunkte\tSiege\tSpiele"
terminal.room.you: "{name} (du)"
terminal.room.here:
  =true: da
  other: abwesend
terminal.room.organiser:
  =true: Raumleitung
  other: ""
terminal.room.code: Andere treten mit dem Code {code} bei.
terminal.room.running: "Im Spiel: {names}"
terminal.room.yours: "Dein Tisch: {names}"
terminal.room.reserved: "Turnier: {names}"
terminal.room.free:
  one: "{count} Platz frei: {names}"
  other: "{count} Plätze frei: {names}"
terminal.room.no-tables: Kein Tisch ist offen. Tippe öffnen, um einen aufzumachen.
terminal.room.seat-kept: Dein Platz bleibt dir. Tippe im Raum setzen, um zurückzukommen.
terminal.room.leave-question: Aus dem Raum {room} austreten? (ja oder nein)
terminal.room.left: Du hast den Raum verlassen. Trittst du wieder bei, bekommst du deine Punkte zurück.
terminal.room.command.tables: "{command}\tdie wartenden und laufenden Tische auflisten"
terminal.room.command.sit: "{command} [N]\tan einem Tisch Platz nehmen oder zu deinem zurückgehen"
terminal.room.command.watch: "{command} [N]\tan einem Tisch zuschauen"
terminal.room.command.open: "{command} [SPIEL]\teinen Tisch mit den Hausregeln öffnen; es gibt {games}"
terminal.room.command.members: "{command}\tdie Mitglieder auflisten und zeigen, wer da ist"
terminal.room.command.standings: "{command}\tdie Rangliste des Raums und seines Turniers zeigen"
terminal.room.command.device: "{command}\teinen Code erzeugen, mit dem du auf einem anderen Gerät spielst"
terminal.room.command.leave: "{command}\taus dem Raum austreten"
terminal.room.command.help: "{command}\tdiese Liste zeigen"
terminal.room.command.quit: "{command}\tdieses Terminal schließen und Mitglied bleiben"
terminal.room.quit-table: "{command}\tzurück in den Raum; dein Platz bleibt dir"
terminal.room.which-table: gib die Nummer eines offenen Tischs an
terminal.room.no-game: es gibt kein Spiel {name}, nur {games}
terminal.room.no-chat: "im Raum wird an den Tischen geplaudert: Setz dich oder öffne einen und sag es dort"
terminal.room.started: "dieses Spiel hat schon begonnen: Tippe zuschauen und seine Nummer, um es zu sehen"
terminal.room.gone: du bist nicht mehr in diesem Raum
terminal.room.not-in: "diese Seite ist für die Mitglieder des Raums: Tritt mit seinem Code oder seiner Einladung bei"
terminal.room.not-kept: für einen Raum brauchst du ein Profil, das sich speichern lässt
terminal.room.tables-only: "--watch und --program gelten für den Link eines Spiels, nicht für den eines Raums"
terminal.host.ask-passphrase: "Tippe das Passwort dieses Servers (es wird nicht angezeigt):"
terminal.host.is-link: "das ist der Link eines Spiels: Nimm dort mit cardroom join Platz"
terminal.host.passphrase: "dieser Server öffnet einen Tisch nur mit seinem Passwort: Gib es mit --passphrase an"
terminal.host.deck-stays: "dein Deck bleibt auf dem Server gespeichert: {reason}"
terminal.host.link: "Der Link zum Tisch: {link}"
terminal.host.invite: "Die anderen öffnen diesen Link im Browser oder geben ihn an cardroom join:"
terminal.host.loopback: Nur dieser Computer erreicht ihn, außer der Server läuft mit --listen 0.0.0.0:PORT.
terminal.host.serves-until-empty: Der Server läuft weiter, bis die anderen gegangen sind.
terminal.host.serves-until-quit: Der Server läuft für die anderen weiter. Tippe ende, um ihn zu stoppen.
terminal.host.stops: Der Server stoppt. Starte ihn mit demselben --listen und --db, um weiterzuspielen.

terminal.serving.at: Cardroom läuft unter {link}
terminal.serving.public: Die anderen erreichen es unter {link}
terminal.serving.network: Andere im selben Netzwerk erreichen es unter {link}
terminal.serving.loopback: Nur dieser Computer erreicht es. Damit andere im selben Netzwerk mitspielen können, starte es mit --listen 0.0.0.0:{port}
terminal.serving.store: Spiele werden gespeichert in {place}
terminal.serving.deck: Das Standarddeck für {game} ist {deck}
terminal.serving.cannot-listen: "die Adresse {address} lässt sich nicht nutzen ({reason}): Wähle mit {flag} einen anderen HOST:PORT"
terminal.serving.port-taken: "ein anderes Programm nutzt schon die Adresse {address}: Wähle mit {flag} einen anderen HOST:PORT"
terminal.serving.low-port: "die Adresse {address} ist diesem Programm nicht erlaubt: Gib ihm das Recht auf niedrige Ports (unter Linux CAP_NET_BIND_SERVICE) oder wähle mit {flag} einen anderen HOST:PORT"
terminal.join.no-game: "unter {link} gibt es kein Spiel: Frag die Spielleitung noch mal nach dem Link"
terminal.join.needless-code: "nach dem Link eines Spiels kommt nichts mehr, auch nicht {text}: Ein Name gehört hinter --name"
terminal.join.welcome-back: Willkommen zurück, {name}.
terminal.join.over: dieses Spiel ist aus
terminal.join.started: "dieses Spiel hat begonnen und hat keinen Platz für dich: Mit --watch kannst du zuschauen"
terminal.join.started-left: "du hast dieses Spiel verlassen, und es läuft ohne dich weiter: Mit --watch kannst du zuschauen"
terminal.join.started-removed: "die Spielleitung hat dich entfernt, und das Spiel hat begonnen: Mit --watch kannst du zuschauen"
terminal.join.rigged: Bei diesem vorsortierten Spiel mitmachen? (ja oder nein)
terminal.join.several-seats: "dieser Computer merkt sich die Plätze von {names}: Sag mit --name, welcher deiner ist"
terminal.player.ask-code: "Tippe den Code (er wird nicht angezeigt):"
terminal.player.no-code: es wurde kein Code angegeben
terminal.player.signed-in: Dieses Terminal spielt jetzt als {name} auf {server}.
terminal.player.playing-as: Du spielst als {name}.
terminal.player.ask-name: Wie heißt du? Mit Enter heißt du {name}.
terminal.player.kept: Ab jetzt bist du auf diesem Server {name}, mit eigenem Verlauf und eigener Wertung.
terminal.player.not-kept: "dieses Terminal kann sich dein Profil nicht merken: {reason}"
terminal.player.elsewhere: "{name} ist schon hier, in einem anderen Terminal."
terminal.player.another: Tippe einen Namen, um jemand anderes zu sein, oder drück Enter für dasselbe Profil.
terminal.player.here-too: Auch in diesem Terminal auf dem Platz spielen? (ja oder nein)
terminal.player.rating:
  =0: "{game}: noch keine gewerteten Spiele."
  one: "{game}: Wertung {rating} nach {count} Spiel."
  other: "{game}: Wertung {rating} nach {count} Spielen."
terminal.player.recovery-unconfirmed: "die Antwort ging verloren, und ein früherer Rettungscode gilt vielleicht nicht mehr: Führ das noch mal aus, um einen neuen zu bekommen"
terminal.player.seat: "Du hast einen Platz bei {game}:"
terminal.player.several: "dieses Terminal hat die Profile {names}: Sag mit --name, welches deins ist"
terminal.player.nobody: "dieses Profil ist bei {server} nicht angemeldet: Gib mit cardroom player sign-in einen Code ein"
terminal.player.unknown: Dieser Server kennt {name} nicht. Das Profil bleibt gespeichert, bis er es wieder kennt.
terminal.player.was-signed-out: "{name} wurde von einem anderen Gerät aus in diesem Terminal abgemeldet: Melde dich mit einem neuen Code an, oder führ das noch mal aus, um ohne dieses Profil weiterzumachen"
terminal.player.code: Gib auf dem anderen Gerät den Code {code} ein oder öffne diesen Link. Er gilt einmal und zehn Minuten lang, und wer ihn hat, bekommt dein Profil.
terminal.player.recovery: "Dieser Rettungscode meldet {name} auf jedem Gerät an und ersetzt jeden früheren. Heb ihn gut auf, denn er wird nur einmal gezeigt:"
terminal.player.recovery-made: Der Rettungscode wurde am {date} erstellt.
terminal.player.recovery-ended: Das abgemeldete Gerät hatte den Rettungscode, der nun auch nicht mehr gilt. Erstell mit cardroom player recovery einen neuen.
terminal.player.devices: "{name} ist auf diesen Geräten angemeldet:"
terminal.player.this-device: dieses Terminal
terminal.player.used: zuletzt benutzt am {date} um {time}
terminal.player.no-device: "{name} hat kein Gerät {device}: cardroom player show listet alle auf"
terminal.player.only-way: "dieses Terminal ist der einzige Zugang für {name}: Erstell erst mit cardroom player recovery einen Code, oder gib das Profil mit --force für immer auf"
terminal.player.file-exists: "{file} gibt es schon: Nenn mit --to eine andere Datei"
terminal.player.downloaded: Alles über {name} steht in {file}.
terminal.player.what-goes: "Das löscht {name} von {server}, auf allen Geräten: deinen Namen, deine Nachrichten, Decks, Bilder, Wertungen und deinen Verlauf. Du verlässt alle Tische und Räume. Niemand kann das rückgängig machen."
terminal.player.what-stays: Andere behalten die Spiele, die sie mit dir gespielt haben, mit „Ex-Spieler“ auf deinem Platz. Ein Deck von dir, mit dem andere gespielt haben, behält in diesen Spielen seine Namen und Werte, aber ohne deinen Namen, Texte und Bilder. Kopien, die andere gespeichert haben, bleiben ihnen, ebenso alles, was sie über dich geschrieben haben. Ein Raum behält seine fertigen Decks ohne deine Bilder, und wenn du ihn allein leitest, übernimmt das Mitglied, das zuerst beigetreten ist.
terminal.player.ask-delete: "Um {name} zu löschen, tippe diesen Namen:"
terminal.player.not-deleted: "{name} wurde nicht gelöscht"
terminal.player.deleted: "{name} ist gelöscht."
terminal.player.signed-out: "{name} ist auf Gerät {device} abgemeldet."
terminal.not-an-address: "{text} ist keine Webadresse wie http://192.168.1.5:8080"
terminal.not-a-link: "{text} ist kein Link zu einem Spiel, denn der sieht so aus: http://HOST:PORT/g/ID; für einen Raum gib seinen Link an oder seinen Server und dann seinen Code"
terminal.not-an-id: "{text} ist keine Spiel-ID: Wurde der ganze Link kopiert?"
terminal.refused: "{reason}"
terminal.unreachable: "der Server {server} ist nicht erreichbar: {reason}"
terminal.silent: "der Server {server} ist nicht erreichbar: Er antwortet nicht"
terminal.no-such-host: "der Server {server} ist nicht erreichbar: Ein Computer dieses Namens wurde nicht gefunden"
terminal.not-listening: "der Server {server} ist nicht erreichbar: Er läuft nicht, oder das Netz ist weg"
terminal.cut-off: "der Server {server} ist nicht erreichbar: Die Verbindung ist abgerissen"
terminal.untrusted: "der Server {server} ist nicht erreichbar: Sein Zertifikat ist nicht vertrauenswürdig ({reason})"
terminal.no-socket: "{server} lässt keinen WebSocket durch: Die Antwort ist {status}"
terminal.subscription-ended: "der Server {server} ist nicht erreichbar: Er hat die Übertragung beendet"
terminal.moved: "{old} ist nach {new} umgezogen"
terminal.not-cardroom: "{server} antwortet nicht wie ein Cardroom-Server ({status})"
terminal.nonsense: die Antwort des Servers ergibt keinen Sinn
terminal.unconfirmed: es kam keine Antwort, also ist unklar, ob es geklappt hat, und es wurde nicht noch mal gesendet ({reason})
terminal.not-made: "das hat den Server nicht erreicht: Versuch es noch mal"
terminal.retrying: neuer Versuch ({reason})
terminal.resending: dein Zug wird so lange gesendet, bis er ankommt ({reason})
terminal.offline: "der Server ist gerade nicht erreichbar: Warte auf ihn oder tippe ende"
terminal.lost: Die Verbindung ist weg. Was du siehst, ist vielleicht veraltet. Neuer Versuch …
terminal.cannot-follow: das Spiel lässt sich gerade nicht verfolgen, es wird aber weiter versucht ({reason})
terminal.reconnected: Wieder verbunden.
terminal.replay.title: "{game}: {names}."
terminal.replay.holds: "{name} hat\t{cards}"
terminal.replay.unfinished:
  one: Das Protokoll endet nach {count} Zug, bevor das Spiel aus ist.
  other: Das Protokoll endet nach {count} Zügen, bevor das Spiel aus ist.
terminal.replay.legal-moves: "Erlaubte Züge: {moves}"
terminal.verify.passed: Es wurde ehrlich gemischt.
terminal.verify.commitment: "Siegel\t{commitment}"
terminal.verify.entropy:
  =0: "Zufall von\tniemandem, also hat der Server allein die Verteilungen bestimmt"
  other: "Zufall von\t{names}"
terminal.verify.deals:
  one: "Neu verteilt\t{count} Verteilung, Karte für Karte"
  other: "Neu verteilt\t{count} Verteilungen, Karte für Karte"
terminal.verify.moves:
  one: "Nachgespielt\t{count} Zug, regelgerecht, bis zum Ende"
  other: "Nachgespielt\t{count} Züge, alle regelgerecht, bis zum Ende"
terminal.verify.by-itself: Das zeigt, dass das Protokoll in sich stimmt. Mit --commitment und --entropy vergleichst du es mit dem, was du gesehen und gesendet hast.
terminal.verify.as-seen: Es ist das Siegel, das du gesehen hast. Mit --entropy prüfst du, ob dein Zufallsbeitrag verwendet wurde.
terminal.verify.as-sent: Es ist das Siegel, das du gesehen hast, und dein Zufallsbeitrag wurde verwendet.
terminal.deck.note: "Hinweis: {note}"
terminal.deck.unplayable: "{file} lässt sich erst spielen, wenn das behoben ist"
terminal.deck.choice: "  {label}: {flag}"
terminal.deck.sheets: "Um ein anderes zu lesen, gib mit --sheet eines davon an: {sheets}."
terminal.deck.no-column: "{flag} muss mit der Überschrift oder Nummer einer Spalte beginnen, etwa {example}"
terminal.deck.no-role: mögliche Rollen sind {roles}
terminal.deck.card: Karte
terminal.deck.size:
  one: "{name}: {cards} Karten, {count} Kategorie."
  other: "{name}: {cards} Karten, {count} Kategorien."
terminal.deck.balance: "Kategorie\tEs gewinnt\tBereich\tGleichstand"
terminal.deck.category:
  =true: "{name}\tkleiner\t{min} bis {max}\t{ties}"
  other: "{name}\tgrößer\t{min} bis {max}\t{ties}"
terminal.deck.ties: Gleichstand gibt an, wie oft zwei Karten denselben Wert haben.
