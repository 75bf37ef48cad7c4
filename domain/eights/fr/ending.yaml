crazy-eights.ending.lowest:
  one: "Le plus petit score gagne : {count} point contre {next}."
  other: "Le plus petit score gagne : {count} points contre {next}."
crazy-eights.ending.tie:
  one: Le plus petit score gagne, et il y a égalité à {count} point.
  other: Le plus petit score gagne, et il y a égalité à {count} points.
crazy-eights.ending.took-the-lead:
  you-one: Tu as pris la tête pour de bon à la manche {round}, qui a coûté {count} point à {rival}.
  you: Tu as pris la tête pour de bon à la manche {round}, qui a coûté {count} points à {rival}.
  one: "{player} a pris la tête pour de bon à la manche {round}, qui a coûté {count} point à {rival}."
  other: "{player} a pris la tête pour de bon à la manche {round}, qui a coûté {count} points à {rival}."
crazy-eights.ending.winning-card: Carte gagnante
crazy-eights.ending.went-out:
  you: Tu as terminé avec {card}.
  other: "{player} a terminé avec {card}."
crazy-eights.ending.costliest-hand: Main la plus chère
crazy-eights.ending.caught:
  you-one: Tu as fini la manche {round} avec {count} point en main.
  you: Tu as fini la manche {round} avec {count} points en main.
  one: "{player} a fini la manche {round} avec {count} point en main."
  other: "{player} a fini la manche {round} avec {count} points en main."
