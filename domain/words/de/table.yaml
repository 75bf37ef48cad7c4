table.joined: "{name} nimmt Platz."
table.left: "{name} geht."
table.replaced: "{name} geht, und ein Bot übernimmt den Platz."
table.removed: Die Spielleitung entfernt {name}.
table.readmitted: Die Spielleitung lässt {name} wieder herein.
table.seat-released: Für {name} wird kein Platz mehr freigehalten.
table.host-changed: "{name} leitet jetzt das Spiel."
table.started: Das Spiel beginnt.
table.timed-out: Die Zeit ist um, also wird der Zug für {player:acc} gespielt.
table.stand-in-plays: Ein Bot spielt den Zug für {player:acc}.
table.stand-in-began:
  you: Ein Bot spielt für dich, bis du zurück bist.
  other: Ein Bot springt ein, bis {player} zurück ist.
table.hurried: Die Zeit ist abgelaufen, also spielen Bots das Spiel zu Ende.
table.clock-restarted: Der Server war weg, also beginnt die Zeit für diesen Zug von vorn.
table.rewound: Der Server hat die letzten Änderungen verloren, also geht es beim gespeicherten Stand weiter.
table.redacted: Ein Name, eine Nachricht oder ein Bild wird von diesem Tisch entfernt.
table.paused: Bei allen ist die Zeit abgelaufen, also wartet das Spiel, bis jemand zurückkommt.
table.resumed:
  you: Du bist zurück.
  other: "{player} ist zurück."
table.hint-taken:
  you: Du holst dir einen Tipp, also kann dieses Spiel eine Wertung senken, aber nicht heben.
  other: "{player} holt sich einen Tipp, also kann dieses Spiel eine Wertung senken, aber nicht heben."
table.pruned-now: Dieses Spiel ist alt, und seine Züge sind nicht mehr gespeichert.
table.removed-now: Die Serververwaltung hat diesen Tisch entfernt.
table.abandoned: Das Spiel wird abgebrochen.
table.said: "{name} sagt: {message}"
table.reaction.applause: "{name} klatscht."
table.reaction.laugh: "{name} lacht."
table.reaction.wow: "{name} staunt."
table.reaction.ouch: "{name} zuckt zusammen."
table.reaction.thinking: "{name} grübelt."
table.reaction.good-game: "{name} sagt: Gutes Spiel!"
table.rematch-offered:
  you: Du bietest eine Revanche an.
  other: "{player} bietet eine Revanche an."
table.rules-changed: Die Spielleitung ändert die Regeln, also zieht die Revanche an den Tisch {id} um.
table.no-chat: der Chat ist auf diesem Server ausgeschaltet
table.no-such-game: dieses Spiel gibt es nicht
table.no-such-message: diese Nachricht gibt es nicht
table.not-host: das kann nur die Spielleitung
table.not-here: "{name} sitzt nicht an diesem Tisch"
table.bot-host: ein Bot kann das Spiel nicht leiten
table.absent-host: "{name} ist abwesend und kann das Spiel darum nicht leiten"
table.seats-in-order: die Plätze werden der Reihe nach besetzt, und als Nächstes kommt Platz {seat}
table.seat-taken: auf diesem Platz sitzt schon {name}
table.moved-seat: "{name} sitzt nicht mehr auf diesem Platz"
table.empty-seat: auf Platz {seat} sitzt niemand
table.remove-self: du kannst dich nicht selbst entfernen, aber du kannst gehen
table.no-lobby: die Lobby ist auf diesem Server ausgeschaltet
table.not-for-lobby: der Tisch eines Raums kann nicht in der Lobby stehen
table.reserved: die Plätze an diesem Tisch sind reserviert, aber du kannst zuschauen
table.not-reserved: nur ein Turniertisch lässt sich vorzeitig beenden
table.no-rematch: an einem Turniertisch gibt es keine Revanche
table.turn-seconds: "ein Zug darf bis zu 86.400 Sekunden dauern (0 heißt: ohne Uhr), nicht {count}"
table.backlog: Bots spielen noch frühere Spiele von deiner Adresse zu Ende, also warte ein wenig
table.too-many-tables: du sitzt schon an {count} offenen Tischen, also spiel erst an einem zu Ende oder verlass ihn
table.stale: das Spiel hat sich inzwischen geändert, also sieh noch mal hin
table.not-started: das Spiel hat noch nicht begonnen
table.their-turn: "{name} ist dran"
table.not-their-turn: "{name} ist nicht dran"
table.not-absent: "{name} war in der letzten Minute noch da"
table.no-hints: Tipps gibt es nur in Spielen gegen Bots
table.rematch-too-soon: eine Revanche gibt es erst nach dem Spiel
table.rematch-other-game: eine Revanche bleibt beim selben Spiel, also öffne für ein anderes einen neuen Tisch
table.rematch-rigged: eine Revanche lässt sich nicht vorsortieren
table.rematch-seats: die Revanche hält Plätze für {count} Leute frei und kann darum nicht weniger haben
table.too-many-offers: für dieses Spiel wurde schon 2.000-mal eine Revanche angeboten
table.moves-not-kept: dieses Spiel ist alt, und seine Züge sind nicht mehr gespeichert
table.was-removed: die Serververwaltung hat diesen Tisch entfernt
table.not-seated: du hast keinen Platz an diesem Tisch
table.already-started: das Spiel hat schon begonnen
table.ended: dieses Spiel ist aus
table.too-many-asides: du hast deine 2.000 Nachrichten und Änderungen an diesem Tisch aufgebraucht
table.seats-kept: die leeren Plätze werden für {names} freigehalten
table.barred: die Spielleitung hat dich von diesem Tisch entfernt
table.no-longer-seated: du hast in diesem Spiel keinen Platz mehr, aber du kannst zuschauen
table.full: dieser Tisch ist voll, aber du kannst zuschauen
table.too-many-sittings: du hast diesen Tisch {count}-mal verlassen und kannst hier nicht mehr Platz nehmen
table.bad-device: der Name eines Geräts ist druckbarer Text mit höchstens {count} Bytes
table.bad-entropy: entropy darf höchstens {count} Bytes und keine Steuerzeichen haben
table.bad-moves-range: after darf nicht negativ sein, und first muss zwischen 0 und 10.000 liegen
table.bad-messages-range: last muss zwischen 0 und 1.000 liegen
table.busy: am Tisch ist gerade viel los, also versuch es gleich noch mal
table.a-message: eine Nachricht
