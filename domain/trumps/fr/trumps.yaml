top-trumps.title: Top Trumps
top-trumps.preset.classic: Classique
top-trumps.preset.winner-chooses: Qui gagne choisit
top-trumps.preset.take-turns: À tour de rôle
top-trumps.preset.quick: Rapide
top-trumps.preset.classic.description: Tu choisis jusqu’à perdre une manche, et on joue jusqu’à la dernière carte.
top-trumps.preset.winner-chooses.description: Qui gagne une manche choisit ensuite, comme dans le jeu en boîte.
top-trumps.preset.take-turns.description: Tout le monde choisit 5 fois, puis le plus gros tas gagne.
top-trumps.preset.quick.description: Le plus gros tas gagne après 20 manches.

top-trumps.winnerChooses.label: Qui gagne choisit ensuite
top-trumps.winnerChooses.help: Comme dans le jeu en boîte. Sinon, quand la personne qui choisit perd, c’est à la suivante.
top-trumps.winnerChooses.summary:
  =true: Qui gagne choisit
  other: ""
top-trumps.roundLimit.label: Limite de manches
top-trumps.roundLimit.noun: la limite de manches
top-trumps.roundLimit.help: Après ce nombre de manches, le plus gros tas gagne.
top-trumps.roundLimit.choice:
  =2000: Sans limite
  other: "{count}"
top-trumps.roundLimit.meaning:
  =2000: La partie n’est arrêtée que si elle atteint {count} manches.
  one: Qui a le plus de cartes après {count} manche gagne.
  other: Qui a le plus de cartes après {count} manches gagne.
top-trumps.roundLimit.summary:
  =2000: Jusqu’à la dernière carte
  one: "{count} manche"
  other: "{count} manches"
top-trumps.turnsEach.label: Tours de table
top-trumps.turnsEach.noun: le nombre de tours de table
top-trumps.turnsEach.help: On choisit à tour de rôle, et après ce nombre de tours de table, le plus gros tas gagne. Avec 0, qui choisit et gagne continue.
top-trumps.turnsEach.choice:
  =0: Non
  other: "{count}"
top-trumps.turnsEach.meaning:
  =0: On peut choisir plusieurs fois de suite.
  one: On choisit à tour de rôle. Qui a le plus de cartes après {count} tour de table gagne.
  other: On choisit à tour de rôle. Qui a le plus de cartes après {count} tours de table gagne.
top-trumps.turnsEach.summary:
  =0: ""
  one: "{count} tour de table"
  other: "{count} tours de table"

top-trumps.rule.chooser-stays: Une personne choisit la catégorie jusqu’à perdre une manche, puis c’est à la suivante.
top-trumps.rule.winner-chooses: Qui gagne une manche choisit ensuite.
top-trumps.rule.turns:
  one: On choisit la catégorie à tour de rôle, et après {count} tour de table, le plus gros tas gagne.
  other: On choisit la catégorie à tour de rôle, et après {count} tours de table, le plus gros tas gagne.
top-trumps.rule.last-card: La dernière personne à avoir des cartes gagne.
top-trumps.rule.round-limit:
  one: La partie dure au plus {count} manche, puis le plus gros tas gagne.
  other: La partie dure au plus {count} manches, puis le plus gros tas gagne.
top-trumps.rule.missing-values: Un tiret sur une carte perd contre n’importe quel nombre.

top-trumps.cards-dealt: "Les cartes sont distribuées : à {player} de choisir d’abord."
top-trumps.round-won:
  you: Tu choisis {category} à la manche {round}, qui est pour {winner} avec {card} ({value}).
  other: "{player} choisit {category} à la manche {round}, qui est pour {winner} avec {card} ({value})."
top-trumps.round-drawn:
  you: "Tu choisis {category} à la manche {round}, et c’est l’égalité : le pot a {count} cartes."
  other: "{player} choisit {category} à la manche {round}, et c’est l’égalité : le pot a {count} cartes."
top-trumps.out:
  you: Tu n’as plus de cartes et sors du jeu.
  other: "{player} n’a plus de cartes et sort du jeu."

top-trumps.one-deal: Top Trumps n’a qu’une donne, pas {count}
top-trumps.no-hands: il manque "hands" dans la donne
top-trumps.bad-leader: la place qui commence doit aller de 0 à {last}
top-trumps.empty-hand: chaque main doit avoir une carte
top-trumps.no-such-card: "il n’y a pas de carte {card} : les cartes du paquet vont de 0 à {last}"
top-trumps.named-twice: la carte {card} figure deux fois
top-trumps.no-deck: une partie de Top Trumps a besoin d’un "deck"
top-trumps.no-such-category: il n’y a pas de catégorie {name}, seulement {names}
top-trumps.deck-too-small: un paquet de {count} cartes est trop petit pour jouer à {seats}

top-trumps.forecast.short:
  one: Une partie à {seats} se termine en {count} manche environ.
  other: Une partie à {seats} se termine en {count} manches environ.
top-trumps.forecast.length: Une partie à {seats} dure environ {count} manches, soit {minutes} min.
top-trumps.forecast.endless: "La plupart des parties à {seats} durent encore après {count} manches : joue ce paquet en mode « À tour de rôle » ou « Rapide »."
top-trumps.forecast.left-out: Dans environ {percent} % des parties, quelqu’un ne choisit jamais, car la personne qui choisit a presque toujours une catégorie gagnante. Rends quelques cartes faibles partout.
top-trumps.forecast.few-cards: Avec {count} cartes, on ne peut pas jouer à plus de {count}.
top-trumps.forecast.unbeatable: "{name} bat toutes les autres cartes dans toutes les catégories : qui reçoit cette carte ne peut pas sortir du jeu. Donne-lui un point faible."
top-trumps.forecast.no-choice: Avec une seule catégorie, il n’y a rien à choisir. Ajoutes-en quelques-unes.
top-trumps.forecast.ties: En {name}, {percent} % des paires de cartes sont à égalité, donc beaucoup de manches aussi. Varie davantage les valeurs.
top-trumps.forecast.alike: "{name} et {other} classent les cartes dans le même ordre, ce qui n’ajoute aucun choix. Essaie de faire gagner le plus petit dans la première."
top-trumps.forecast.seldom-best: "{name} n’est presque jamais la meilleure catégorie d’une carte : personne ne la choisira."
