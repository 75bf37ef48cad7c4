arena.no-games: die Zahl der Spiele muss mindestens 1 sein, nicht {count}
arena.no-such-level: "{game} hat keine Stufe {name}, nur {names}. Für ein Programm schreib exec:BEFEHL"
