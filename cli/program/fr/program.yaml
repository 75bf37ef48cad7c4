program.cannot-start: "impossible de lancer le programme « {command} » : {reason}"
program.no-command: il n’indique rien à lancer
program.unbalanced: un guillemet n’est pas fermé, ou une parenthèse n’est pas entre guillemets
program.needs-shell: "aucun shell ne le lit, donc pour | ; & < ou >, écris : sh -c '...'"
program.not-found: "{name} n’est pas une commande du PATH. Pour un fichier d’ici, écris ./ devant son nom"

program.not-legal: Il a répondu {answer}, qui n’est pas un coup permis.
program.unasked: Il a écrit {answer} alors qu’aucun coup ne lui était demandé.
program.too-slow: Il n’a pas répondu en {time}.
program.not-reading: Il n’a pas lu sa ligne en {time}.
program.too-long: Il a écrit plus de {count} octets sur une ligne.
program.ended: Il s’est arrêté ({status}).
program.closed: Il a fermé sa sortie standard.

program.advice.output: Écris un coup pour chaque ligne dont legalMoves n’est pas vide, et envoie tout le reste sur la sortie d’erreur.
program.advice.plain: Écris le coup en texte brut, pas en JSON.
program.advice.flush: "Termine chaque réponse par un saut de ligne et vide le tampon : en Python, print(move, flush=True). S’il lui faut plus de temps, augmente --move-time."
program.advice.read: Lis l’entrée standard ligne par ligne. S’il lui faut plus de temps, augmente --move-time.
program.advice.crash: Ce qu’il a écrit sur la sortie d’erreur est ci-dessus.
program.advice.last-line: Il a peut-être échoué sur la dernière ligne de la partie précédente, dont legalMoves est vide et n’attend pas de réponse.
program.advice.stay: Il doit continuer à lire et à répondre, partie après partie, jusqu’à la fin de son entrée.

program.fault.in-arena: "le programme « {command} » a échoué au coup {move} de la partie {number}, à la place {seat} : le match n’a pas de résultat"
program.fault.after-game: "le programme « {command} » a échoué à la fin de la partie {number}, à la place {seat} : le match n’a pas de résultat"
program.fault.at-table: le programme « {command} » a échoué au coup {move} de {link}
program.fault.by-table: le programme « {command} » a échoué sur {link}
program.fault.rules-say: "Les règles disent : {reason}."
program.fault.legal: "Coups permis : {moves}"
program.fault.record: "La partie jusque-là : cardroom replay {file}"
program.fault.lines: "Pour lui renvoyer les mêmes lignes : {command} < {file}"
program.fault.not-saved: "Sa partie n’a pas pu être enregistrée : {reason}."
program.left: Le programme a cédé sa place.
