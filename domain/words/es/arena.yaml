arena.no-games: el número de partidas debe ser al menos 1, no {count}
arena.no-such-level: "{game} no tiene el nivel {name}, solo {names}. Para un programa, escribe exec:COMANDO"
