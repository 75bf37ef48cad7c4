crazy-eights.title: 8 américain

crazy-eights.round-dealt: "La manche {round} est distribuée, avec {card} sur la table : à {player} de commencer."
crazy-eights.card-played:
  you: Tu joues {card}.
  other: "{player} joue {card}."
crazy-eights.card-played-and-called:
  you: Tu joues {card} et annonces « dernière carte ».
  other: "{player} joue {card} et annonce « dernière carte »."
crazy-eights.wild-played-and-called:
  you: Tu joues {card}, demandes du {suit} et annonces « dernière carte ».
  other: "{player} joue {card}, demande du {suit} et annonce « dernière carte »."
crazy-eights.wild-played:
  you: Tu joues {card} et demandes du {suit}.
  other: "{player} joue {card} et demande du {suit}."
crazy-eights.card-drawn:
  you: Tu pioches une carte.
  other: "{player} pioche une carte."
crazy-eights.known-card-drawn:
  you: Tu pioches {cards}.
  other: "{player} pioche {cards}."
crazy-eights.debt-taken:
  you-one: Tu prends {count} carte.
  you: Tu prends {count} cartes.
  one: "{player} prend {count} carte."
  other: "{player} prend {count} cartes."
crazy-eights.known-debt-taken:
  you: Tu prends {cards}.
  other: "{player} prend {cards}."
crazy-eights.penalty-taken:
  you-one: Tu n’as pas annoncé « dernière carte » et prends {count} carte.
  you: Tu n’as pas annoncé « dernière carte » et prends {count} cartes.
  one: "{player} n’a pas annoncé « dernière carte » et prend {count} carte."
  other: "{player} n’a pas annoncé « dernière carte » et prend {count} cartes."
crazy-eights.known-penalty-taken:
  you: Tu n’as pas annoncé « dernière carte » et prends {cards}.
  other: "{player} n’a pas annoncé « dernière carte » et prend {cards}."
crazy-eights.refilled:
  one: La défausse est mélangée en une nouvelle pioche de {count} carte.
  other: La défausse est mélangée en une nouvelle pioche de {count} cartes.
crazy-eights.refilled-last:
  one: La défausse est mélangée en une nouvelle pioche de {count} carte, pour la dernière fois de la manche.
  other: La défausse est mélangée en une nouvelle pioche de {count} cartes, pour la dernière fois de la manche.
crazy-eights.refilled-unrigged:
  one: "Le trucage prévoit d’autres cartes que celles jouées : la défausse est donc mélangée en une nouvelle pioche de {count} carte."
  other: "Le trucage prévoit d’autres cartes que celles jouées : la défausse est donc mélangée en une nouvelle pioche de {count} cartes."
crazy-eights.debt-owed:
  you: Tu dois {count} cartes.
  other: "{player} doit {count} cartes."
crazy-eights.skipped:
  you: Tu sautes ton tour à cause {rank:of}.
  other: "{player} saute son tour à cause {rank:of}."
crazy-eights.reversed-left: "Avec {rank:the}, le jeu change de sens : il tourne vers la gauche."
crazy-eights.reversed-right: "Avec {rank:the}, le jeu change de sens : il tourne vers la droite."
crazy-eights.drew-nothing:
  you: "Tu n’as rien pioché de jouable : ton tour est fini."
  other: "{player} n’a rien pioché de jouable : son tour est fini."
crazy-eights.kept:
  you: "Tu gardes la carte : ton tour est fini."
  other: "{player} garde la carte : son tour est fini."
crazy-eights.played-nothing:
  you: "Tu ne joues aucune carte : ton tour est fini."
  other: "{player} ne joue aucune carte : son tour est fini."
crazy-eights.debt-ended-turn:
  you: "Tu as pris les cartes : ton tour est fini."
  other: "{player} a pris les cartes : son tour est fini."
crazy-eights.passed-over:
  you: Tu ne peux pas jouer et passes ton tour.
  other: "{player} ne peut pas jouer et passe son tour."
crazy-eights.went-out:
  you: "Tu poses ta dernière carte et la manche {round} est finie. Points : {points}."
  other: "{player} pose sa dernière carte et la manche {round} est finie. Points : {points}."
crazy-eights.blocked: "Personne ne peut jouer : la manche {round} est bloquée. Points : {points}."
crazy-eights.points-to: "{count} pour {player}"

crazy-eights.not-a-card: "{text} n’est pas une carte : écris la valeur puis la couleur, comme 10H"
crazy-eights.in-deal: "donne {deal} : {reason}"
crazy-eights.no-hands: il manque "hands"
crazy-eights.hands-differ: le nombre de mains est de {count}, mais de {first} dans la première donne
crazy-eights.empty-hand: chaque main doit avoir une carte
crazy-eights.no-top: il manque la carte "top"
crazy-eights.wild-on-top: "{rank} ne peut pas être la carte du dessus"
crazy-eights.bad-leader: la place qui commence doit aller de 0 à {last}
crazy-eights.null-card: null n’est pas une carte
crazy-eights.named-twice: "{card} figure deux fois"
crazy-eights.not-in-pack: "{card} n’est pas dans le jeu de 32 cartes"
crazy-eights.refills-unused: il y a des "refills", mais l’option reshuffle est désactivée
crazy-eights.too-many-refills: une manche a au plus {most} nouvelles pioches, pas {count}
crazy-eights.empty-refill: la nouvelle pioche {number} n’a pas de cartes
crazy-eights.in-refill: "nouvelle pioche {number} : {reason}"
crazy-eights.wrong-refill: "la nouvelle pioche {number} de la donne {deal} doit contenir les cartes alors sous celle du dessus, dans n’importe quel ordre : {cards}"
crazy-eights.not-a-move: "{text} n’est pas un coup : joue une carte comme {plain}, {rank} avec une couleur comme {wild}, ou tape pioche"
crazy-eights.names-no-suit: il faut {rank} pour demander une couleur, pas {card}
crazy-eights.name-a-suit: "{rank} demande la couleur à suivre, S (pique), H (cœur), D (carreau) ou C (trèfle), comme dans {card}:D"
crazy-eights.no-calls: à cette table, on n’annonce pas la dernière carte
crazy-eights.nothing-to-call: n’annonce « dernière carte » qu’avec un coup qui finit ton tour et te laisse une seule carte
crazy-eights.nothing-to-keep: tu ne peux passer que pour garder une carte jouable que tu viens de piocher
crazy-eights.play-or-keep-drawn: "tu as pioché {card}, qui est jouable : joue cette carte, ou passe pour la garder"
crazy-eights.must-take:
  one: "à cette table, on ne contre pas une dette : prends {count} carte"
  other: "à cette table, on ne contre pas une dette : prends {count} cartes"
crazy-eights.name-another-suit: "tu ne pourrais pas finir ton contre à {suit} : demande une autre couleur"
crazy-eights.not-held: tu n’as pas {card} en main
crazy-eights.must-play-drawn: "tu as pioché {card}, qui est jouable : tu dois jouer cette carte"
crazy-eights.must-draw-again: "après avoir pioché, tu ne peux plus revenir à ta main : pioche encore"
crazy-eights.must-finish-answer: "tu as commencé un contre : tu dois le finir"
crazy-eights.must-play: "la pioche est vide : tu dois jouer une carte"
crazy-eights.only-a-debt-card:
  one: pour faire suivre la dette, joue {rank} ; sinon, prends {count} carte
  other: pour faire suivre la dette, joue {rank} ; sinon, prends {count} cartes
crazy-eights.does-not-fit: "{card} n’est ni {rank} ni {suit}"
crazy-eights.cannot-finish-answer:
  one: après {card}, tu ne pourrais pas finir le contre, qui demande encore {count} carte ou {rank}
  other: après {card}, tu ne pourrais pas finir le contre, qui demande encore {count} cartes ou {rank}
crazy-eights.suit.S:
  one: un pique
  other: pique
crazy-eights.suit.H:
  one: un cœur
  other: cœur
crazy-eights.suit.D:
  one: un carreau
  other: carreau
crazy-eights.suit.C:
  one: un trèfle
  other: trèfle
crazy-eights.rank.1:
  =bare: as
  =all: Les as
  label: As
  the: l’as
  of: de l’as
  your: ton as
  other: un as
crazy-eights.rank.2:
  =bare: "2"
  =all: Les 2
  label: "2"
  the: le 2
  of: du 2
  your: ton 2
  other: un 2
crazy-eights.rank.3:
  =bare: "3"
  =all: Les 3
  label: "3"
  the: le 3
  of: du 3
  your: ton 3
  other: un 3
crazy-eights.rank.4:
  =bare: "4"
  =all: Les 4
  label: "4"
  the: le 4
  of: du 4
  your: ton 4
  other: un 4
crazy-eights.rank.5:
  =bare: "5"
  =all: Les 5
  label: "5"
  the: le 5
  of: du 5
  your: ton 5
  other: un 5
crazy-eights.rank.6:
  =bare: "6"
  =all: Les 6
  label: "6"
  the: le 6
  of: du 6
  your: ton 6
  other: un 6
crazy-eights.rank.7:
  =bare: "7"
  =all: Les 7
  label: "7"
  the: le 7
  of: du 7
  your: ton 7
  other: un 7
crazy-eights.rank.8:
  =bare: "8"
  =all: Les 8
  label: "8"
  the: le 8
  of: du 8
  your: ton 8
  other: un 8
crazy-eights.rank.9:
  =bare: "9"
  =all: Les 9
  label: "9"
  the: le 9
  of: du 9
  your: ton 9
  other: un 9
crazy-eights.rank.10:
  =bare: "10"
  =all: Les 10
  label: "10"
  the: le 10
  of: du 10
  your: ton 10
  other: un 10
crazy-eights.rank.J:
  =bare: valet
  =all: Les valets
  label: Valets
  the: le valet
  of: du valet
  your: ton valet
  other: un valet
crazy-eights.rank.Q:
  =bare: dame
  =all: Les dames
  label: Dames
  the: la dame
  of: de la dame
  your: ta dame
  other: une dame
crazy-eights.rank.K:
  =bare: roi
  =all: Les rois
  label: Rois
  the: le roi
  of: du roi
  your: ton roi
  other: un roi
crazy-eights.no-rank: Aucune
