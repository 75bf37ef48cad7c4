program.cannot-start: "das Programm „{command}“ lässt sich nicht starten: {reason}"
program.no-command: es nennt nichts zum Ausführen
program.unbalanced: ein Anführungszeichen ist nicht geschlossen, oder eine Klammer steht nicht in Anführungszeichen
program.needs-shell: "keine Shell liest es, also schreib für | ; & < oder >: sh -c '...'"
program.not-found: "{name} ist kein Befehl im PATH. Für eine Datei hier schreib ./ vor den Namen"
program.not-legal: Es hat {answer} geantwortet, und das ist kein erlaubter Zug.
program.unasked: Es hat {answer} ausgegeben, obwohl kein Zug gefragt war.
program.too-slow: Es hat innerhalb von {time} nicht geantwortet.
program.not-reading: Es hat seine Zeile nicht innerhalb von {time} gelesen.
program.too-long: Es hat mehr als {count} Bytes in einer Zeile ausgegeben.
program.ended: Es wurde beendet ({status}).
program.closed: Es hat seine Standardausgabe geschlossen.
program.advice.output: Gib für jede Zeile, deren legalMoves nicht leer ist, einen Zug aus, und schick alles andere an die Standardfehlerausgabe.
program.advice.plain: Gib den Zug als reinen Text aus, nicht als JSON.
program.advice.flush: Beende jede Antwort mit einem Zeilenumbruch und leere den Puffer, in Python mit print(move, flush=True). Braucht es mehr Bedenkzeit, erhöhe --move-time.
program.advice.read: Lies die Standardeingabe Zeile für Zeile. Braucht es mehr Bedenkzeit, erhöhe --move-time.
program.advice.crash: Was es in die Standardfehlerausgabe geschrieben hat, steht oben.
program.advice.last-line: Vielleicht ist es an der letzten Zeile des vorigen Spiels gescheitert, deren legalMoves leer ist und die keine Antwort braucht.
program.advice.stay: Es muss Spiel für Spiel weiter lesen und antworten, bis seine Eingabe endet.
program.fault.in-arena: das Programm „{command}“ ist bei Zug {move} von Spiel {number} auf Platz {seat} gescheitert, also hat der Wettkampf kein Ergebnis
program.fault.after-game: das Programm „{command}“ ist am Ende von Spiel {number} auf Platz {seat} gescheitert, also hat der Wettkampf kein Ergebnis
program.fault.at-table: das Programm „{command}“ ist bei Zug {move} von {link} gescheitert
program.fault.by-table: das Programm „{command}“ ist bei {link} gescheitert
program.fault.rules-say: "Die Regeln sagen: {reason}."
program.fault.legal: "Erlaubte Züge: {moves}"
program.fault.record: "Das Spiel bis dahin: cardroom replay {file}"
program.fault.lines: "So schickst du ihm dieselben Zeilen noch mal: {command} < {file}"
program.fault.not-saved: "Sein Spiel ließ sich nicht speichern: {reason}."
program.left: Das Programm hat seinen Platz aufgegeben.
