crazy-eights.reason.last-card: "C’est ta dernière carte : tu termines sans prendre de point."
crazy-eights.reason.drawn-card: "La carte piochée est jouable : tu dois la jouer."
crazy-eights.reason.only-card: C’est la seule carte que tu peux jouer.
crazy-eights.reason.did-best: Ce coup a le mieux réussi en simulant la fin de la manche avec de nombreuses donnes des cartes cachées.
crazy-eights.reason.draw-again: Après avoir pioché une carte qui ne va pas, tu ne peux que piocher encore.
crazy-eights.reason.no-answer: "Tu ne peux pas contrer {rank:the} : tu dois prendre les cartes."
crazy-eights.reason.must-take: "À cette table, on ne contre pas une dette : tu dois prendre les cartes."
crazy-eights.reason.save-answer-for-later: Prendre les cartes met fin à ton tour, mais tu gardes celles qu’un contre te coûterait.
crazy-eights.reason.keep-wild: "Tu as pioché {rank} : garde cette carte pour quand tu en auras plus besoin."
crazy-eights.reason.keep-drawn: Garder la carte pour plus tard a le mieux réussi sur de nombreuses donnes des cartes cachées.
crazy-eights.reason.call: Annoncer « dernière carte » t’aurait évité la pénalité.
crazy-eights.reason.save-answer: En prenant les cartes, tu gardes celles qu’un contre te coûterait, et tu joues quand même ton tour.
crazy-eights.reason.nothing-fits: "Aucune de tes cartes n’est jouable : tu dois piocher."
crazy-eights.reason.stay-in: Poser ta dernière carte finirait la manche, et tu as plus de chances de gagner si elle continue.
crazy-eights.reason.save-wild: "Tu ne peux jouer qu’{rank} : pioche, et garde cette carte pour quand tu en auras plus besoin."
crazy-eights.reason.keep-cards: En piochant, tu gardes tes cartes jouables pour plus tard, ce qui a le mieux réussi sur de nombreuses donnes des cartes cachées.

crazy-eights.reason.two-merits: "{first} {second}"
crazy-eights.merit.calls: Tu annonces ta dernière carte.
crazy-eights.merit.answers:
  one: Tu évites de prendre {count} carte.
  other: Tu évites de prendre {count} cartes.
crazy-eights.merit.begins-answer: Tu commences un contre que tu peux finir.
crazy-eights.merit.passes-debt: La personne suivante devra {count} cartes.
crazy-eights.merit.skips-opponent: Ton adversaire saute son tour.
crazy-eights.merit.skips-short-hand:
  one: Tu fais sauter son tour à quelqu’un qui n’a plus que {count} carte.
  other: Tu fais sauter son tour à quelqu’un qui n’a plus que {count} cartes.
crazy-eights.merit.turns-away:
  one: Tu éloignes le jeu de quelqu’un qui n’a plus que {count} carte.
  other: Tu éloignes le jeu de quelqu’un qui n’a plus que {count} cartes.
crazy-eights.merit.leads-lacked-suit: Tu imposes du {suit} à quelqu’un qui semble ne pas en avoir.
crazy-eights.merit.leads-own-suit.S:
  one: Il faudra suivre à pique, et il te reste {count} pique.
  other: Il faudra suivre à pique, et il te reste {count} piques.
crazy-eights.merit.leads-own-suit.H:
  one: Il faudra suivre à cœur, et il te reste {count} cœur.
  other: Il faudra suivre à cœur, et il te reste {count} cœurs.
crazy-eights.merit.leads-own-suit.D:
  one: Il faudra suivre à carreau, et il te reste {count} carreau.
  other: Il faudra suivre à carreau, et il te reste {count} carreaux.
crazy-eights.merit.leads-own-suit.C:
  one: Il faudra suivre à trèfle, et il te reste {count} trèfle.
  other: Il faudra suivre à trèfle, et il te reste {count} trèfles.
crazy-eights.merit.sheds-wild-in-time:
  one: Tu te débarrasses de 50 points, alors que quelqu’un n’a plus que {count} carte.
  other: Tu te débarrasses de 50 points, alors que quelqu’un n’a plus que {count} cartes.
crazy-eights.merit.sheds-wild: Tu te débarrasses de 50 points.
crazy-eights.merit.saves-wild: Tu gardes {rank:your} pour quand rien d’autre n’ira.
crazy-eights.merit.sheds-most:
  one: Tu te débarrasses de {count} point, le maximum possible.
  other: Tu te débarrasses de {count} points, le maximum possible.
