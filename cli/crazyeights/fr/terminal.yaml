crazy-eights.terminal.scoring: "\tPoints\tTotal\tCartes restantes"
crazy-eights.terminal.next: "À {player} de jouer : {card} dessus, suivre à {suit}, {count} dans la pioche."
crazy-eights.terminal.turn:
  you: "Manche {round} : à toi de jouer."
  other: "Manche {round} : à {player} de jouer."
crazy-eights.terminal.goes.left: Le jeu tourne à gauche, vers {player}.
crazy-eights.terminal.goes.right: Le jeu tourne à droite, vers {player}.
crazy-eights.terminal.points:
  one: "{count} point"
  other: "{count} points"
crazy-eights.terminal.top: "Carte du dessus :\t{card}, suivre à {suit}"
crazy-eights.terminal.stock:
  one: "Pioche :\t{count} carte"
  other: "Pioche :\t{count} cartes"
crazy-eights.terminal.owed: "Dette :"
crazy-eights.terminal.debt:
  one: "{count} carte, pour {player}"
  other: "{count} cartes, pour {player}"
crazy-eights.terminal.hand: "Tes cartes :"
crazy-eights.terminal.fitting: "Cartes jouables :"
crazy-eights.terminal.specials: "Cartes spéciales :\t{ranks}"
crazy-eights.terminal.power.wild: "{rank} joker"
crazy-eights.terminal.power.debt: "{rank} prends deux"
crazy-eights.terminal.power.skip: "{rank} saute un tour"
crazy-eights.terminal.power.reverse: "{rank} change le sens"
crazy-eights.terminal.how-to-call: Pour annoncer « dernière carte », ajoute ! au coup qui te laisse une carte, comme {card}!

crazy-eights.terminal.name-suit:
  one: "À toi : demande une couleur pour {card}, forcément {suits}."
  other: "À toi : demande une couleur pour {card}, parmi {suits}."
crazy-eights.terminal.play-drawn: "À toi : {card} est jouable, joue cette carte (Entrée)."
crazy-eights.terminal.type-drawn: "À toi : {card} est jouable, joue cette carte."
crazy-eights.terminal.play-or-keep: "À toi : {card} est jouable, joue cette carte, ou passe pour la garder."
crazy-eights.terminal.draw-again: "À toi : cette carte ne va pas, pioche encore (Entrée)."
crazy-eights.terminal.finish-answer:
  one: "À toi : finis ton contre, avec encore {count} carte ou {rank}."
  other: "À toi : finis ton contre, avec encore {count} cartes ou {rank}."
crazy-eights.terminal.answer-or-pay:
  one: "À toi : contre avec une carte jouable, ou pioche {count} carte."
  other: "À toi : contre avec une carte jouable, ou pioche {count} cartes."
crazy-eights.terminal.answer-or-end:
  one: "À toi : contre avec une carte jouable, ou pioche {count} carte et finis ton tour."
  other: "À toi : contre avec une carte jouable, ou pioche {count} cartes et finis ton tour."
crazy-eights.terminal.stack-or-pay:
  one: "À toi : fais suivre la dette avec {rank}, ou pioche {count} carte."
  other: "À toi : fais suivre la dette avec {rank}, ou pioche {count} cartes."
crazy-eights.terminal.stack-or-end:
  one: "À toi : fais suivre la dette avec {rank}, ou pioche {count} carte et finis ton tour."
  other: "À toi : fais suivre la dette avec {rank}, ou pioche {count} cartes et finis ton tour."
crazy-eights.terminal.pay:
  one: "À toi : pioche la carte que tu dois (Entrée)."
  other: "À toi : pioche les {count} cartes que tu dois (Entrée)."
crazy-eights.terminal.draw: "À toi : rien n’est jouable, pioche (Entrée)."
crazy-eights.terminal.play: "À toi : pose une carte jouable."
crazy-eights.terminal.play-or-draw: "À toi : pose une carte jouable, ou pioche."

crazy-eights.terminal.not-a-suit: "{text} n’est pas une couleur : tape sa lettre ou son nom, ou un autre coup"
crazy-eights.terminal.typed.draw: pioche piocher
crazy-eights.terminal.typed.pass: passe passer
crazy-eights.terminal.typed.S: pique piques
crazy-eights.terminal.typed.H: cœur cœurs coeur coeurs
crazy-eights.terminal.typed.D: carreau carreaux
crazy-eights.terminal.typed.C: trèfle trèfles
crazy-eights.terminal.letters: "S, H, D, C\tpique, cœur, carreau, trèfle\nJ, Q, K, 1\tvalet, dame, roi, as"
crazy-eights.terminal.help: "{plain}, qs, AD\tjouer une carte : valeur puis couleur, 1 ou A pour l’as\n{wild}:D\tjouer {rank} et demander une couleur ; avec {wild} seul, tu choisis ensuite\n{draw}\tpiocher une carte, ou prendre toute ta dette\nEntrée\tjouer le seul coup possible"
crazy-eights.terminal.help-keep: "{pass}\tgarder une carte piochée jouable, et finir ton tour"
crazy-eights.terminal.help-call: "{plain}!, {wild}:D!\tposer ton avant-dernière carte en annonçant « dernière carte »"
