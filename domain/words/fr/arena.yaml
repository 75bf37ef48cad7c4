arena.no-games: le nombre de parties doit être d’au moins 1, pas {count}
arena.no-such-level: "{game} n’a pas de niveau {name}, seulement {names}. Pour un programme, écris exec:COMMANDE"
