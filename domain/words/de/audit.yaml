audit.rigged: "das Spiel war vorsortiert: Die Karten wurden ausgesucht, nicht gemischt"
audit.no-seed: das Protokoll hat keinen Startwert, also war das Spiel vorsortiert, oder der Startwert wurde entfernt
audit.not-committed: "der Startwert, die Optionen oder das Deck passen nicht zum Siegel des Protokolls: Sie ergeben {commitment}"
audit.other-commitment: das Siegel ist {commitment} und damit nicht das, das du gesehen hast
audit.extra-entropy: das Protokoll hat Zufallsbeiträge für {count} Plätze, aber {players} Personen
audit.entropy-unused: dein Zufallsbeitrag steht nicht im Protokoll und floss also nicht ins Mischen ein
audit.impossible-deals: "solche Verteilungen entstehen nicht durch Mischen, also war das Spiel vorsortiert, oder das Protokoll wurde geändert: {reason}"
audit.other-deal: "Verteilung {number} folgt nicht aus Startwert und Zufallsbeiträgen, also war das Spiel vorsortiert, oder das Protokoll wurde geändert: {reason}"
audit.other-length: "{path} hat die Länge {listed}, nicht {shuffled}"
audit.other-value: "{path} ist {listed}, nicht {shuffled}"
audit.no-value: "{path} fehlt"
audit.illegal-move: "die Züge passen nicht zu den Verteilungen, also wurde das Protokoll geändert: {reason}"
audit.moves-missing:
  one: "es fehlen Züge: Das Spiel ist nach {count} Zug nicht zu Ende"
  other: "es fehlen Züge: Das Spiel ist nach {count} Zügen nicht zu Ende"
audit.deal-count:
  one: das Protokoll nennt {count} Verteilung, aber das Spiel hatte {dealt}
  other: das Protokoll nennt {count} Verteilungen, aber das Spiel hatte {dealt}
