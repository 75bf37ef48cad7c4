top-trumps.ending.no-cards: La dernière manche a fini à égalité, et plus personne n’a de carte.
top-trumps.ending.last-with-cards:
  one: La dernière personne à avoir des cartes gagne, après {count} manche.
  other: La dernière personne à avoir des cartes gagne, après {count} manches.
top-trumps.ending.most-after-rounds:
  one: "Le plus gros tas gagne après {count} manche : {most} contre {next}."
  other: "Le plus gros tas gagne après {count} manches : {most} contre {next}."
top-trumps.ending.tie-after-rounds:
  one: Le plus gros tas gagne après {count} manche, et il y a égalité à {most}.
  other: Le plus gros tas gagne après {count} manches, et il y a égalité à {most}.
top-trumps.ending.most-after-turns:
  one: "Le plus gros tas gagne après {count} tour de table : {most} contre {next}."
  other: "Le plus gros tas gagne après {count} tours de table : {most} contre {next}."
top-trumps.ending.tie-after-turns:
  one: Le plus gros tas gagne après {count} tour de table, et il y a égalité à {most}.
  other: Le plus gros tas gagne après {count} tours de table, et il y a égalité à {most}.
top-trumps.ending.came-back:
  you-one: Après un retard de {count} carte, tu as pris la tête pour de bon à la manche {round} avec {card}.
  you: Après un retard de {count} cartes, tu as pris la tête pour de bon à la manche {round} avec {card}.
  one: Après un retard de {count} carte, {player} a pris la tête pour de bon à la manche {round} avec {card}.
  other: Après un retard de {count} cartes, {player} a pris la tête pour de bon à la manche {round} avec {card}.
top-trumps.ending.best-card: Meilleure carte
top-trumps.ending.rounds-won:
  =1: "{card} a gagné la manche {round} pour {player}."
  other: "{card} a gagné {count} manches pour {player}."
