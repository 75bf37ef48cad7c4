audit.rigged: "la partie était truquée : ses donnes ont été choisies, pas mélangées"
audit.no-seed: "l’enregistrement n’a pas de graine : la partie était truquée, ou la graine a été retirée"
audit.not-committed: "la graine, les options ou le paquet ne correspondent pas à l’empreinte de l’enregistrement : ils donnent {commitment}"
audit.other-commitment: l’empreinte est {commitment}, et ce n’est pas celle que tu as vue
audit.extra-entropy: l’enregistrement a de l’entropie pour {count} places, mais la partie en a {players}
audit.entropy-unused: "l’entropie que tu as envoyée n’est pas dans l’enregistrement : elle n’a pas servi au mélange"
audit.impossible-deals: "les donnes ne peuvent pas venir d’un mélange, donc la partie était truquée ou l’enregistrement a été modifié : {reason}"
audit.other-deal: "la donne {number} n’est pas celle que donnent la graine et l’entropie, donc la partie était truquée ou l’enregistrement a été modifié : {reason}"
audit.other-length: "{path} a une longueur de {listed}, pas de {shuffled}"
audit.other-value: "{path} vaut {listed}, pas {shuffled}"
audit.no-value: il manque {path}
audit.illegal-move: "les coups ne vont pas avec les donnes, donc l’enregistrement a été modifié : {reason}"
audit.moves-missing:
  one: "il manque des coups : la partie n’est pas finie après {count} coup"
  other: "il manque des coups : la partie n’est pas finie après {count} coups"
audit.deal-count:
  one: l’enregistrement contient {count} donne, mais la partie en a eu {dealt}
  other: l’enregistrement contient {count} donnes, mais la partie en a eu {dealt}
