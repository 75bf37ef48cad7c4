top-trumps.terminal.round:
  you: "Manche {round} : à toi de choisir."
  other: "Manche {round} : à {player} de choisir."
top-trumps.terminal.lap:
  you: Tour de table {lap} sur {laps}. Ensuite, c’est à toi.
  other: Tour de table {lap} sur {laps}. Ensuite, c’est à {player}.
top-trumps.terminal.last-turn: Tour de table {lap} sur {laps}. C’est le dernier choix, puis le plus gros tas gagne.
top-trumps.terminal.communal:
  one: Le pot a {count} carte.
  other: Le pot a {count} cartes.
top-trumps.terminal.your-card: "Ta carte : {name}"
top-trumps.terminal.winning-card: "La carte gagnante : {name}"
top-trumps.terminal.lowest-wins: (le plus petit gagne)
top-trumps.terminal.chosen:
  you: Tu choisis {category}.
  other: "{player} choisit {category}."
top-trumps.terminal.chosen-lowest:
  you: Tu choisis {category} (le plus petit gagne).
  other: "{player} choisit {category} (le plus petit gagne)."
top-trumps.terminal.now-has:
  one: "{count} carte à présent"
  other: "{count} cartes à présent"
top-trumps.terminal.draw: Égalité à la manche {round}. Le pot a {count} cartes.
top-trumps.terminal.won:
  you: Tu gagnes la manche {round}.
  other: "{player} gagne la manche {round}."
top-trumps.terminal.rounds-won:
  one: "{count} manche gagnée"
  other: "{count} manches gagnées"
top-trumps.terminal.choose: "À toi : choisis une catégorie, par son numéro (1 à {last}) ou son nom."
top-trumps.terminal.no-category: il n’y a pas de catégorie {number}
top-trumps.terminal.help: "1, 2, …\tchoisir une catégorie par son numéro, ou taper son nom"
