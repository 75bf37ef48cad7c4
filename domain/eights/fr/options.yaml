crazy-eights.preset.cardroom: Cardroom
crazy-eights.preset.cardroom.description: Les 8 sont des jokers, les dames font sauter un tour, les as changent le sens et les 2 coûtent deux cartes.
crazy-eights.preset.plain: Simple
crazy-eights.preset.plain.description: Les 8 sont des jokers, sans autre carte spéciale. On pioche jusqu’à pouvoir jouer.
crazy-eights.preset.switch: Switch
crazy-eights.preset.switch.description: Sept cartes par personne. Les as sont des jokers, les 2 se cumulent et on annonce sa dernière carte.
crazy-eights.preset.mau-mau: Mau-Mau
crazy-eights.preset.mau-mau.description: 32 cartes, à cinq au plus. Les valets sont des jokers, les 7 se cumulent et on annonce sa dernière carte.

crazy-eights.targetScore.label: Durée
crazy-eights.targetScore.noun: le score limite
crazy-eights.targetScore.help: Le total qui met fin à la partie.
crazy-eights.targetScore.choice:
  =1: Une manche
  other: En {count}
crazy-eights.targetScore.meaning:
  =1: Le plus petit score gagne après une manche.
  other: La partie s’arrête quand quelqu’un atteint {count} points, et le plus petit score gagne.
crazy-eights.targetScore.summary:
  =1: Une manche
  other: En {count} points
crazy-eights.handSize.label: Cartes en main
crazy-eights.handSize.noun: la taille d’une main
crazy-eights.handSize.help: Le nombre de cartes distribuées à chaque personne.
crazy-eights.handSize.choice: "{count}"
crazy-eights.handSize.meaning: Tout le monde reçoit {count} cartes.
crazy-eights.handSize.summary:
  =5: ""
  other: "{count} cartes en main"
crazy-eights.shortPack.label: Jeu de 32 cartes
crazy-eights.shortPack.help: "On joue avec 32 cartes : du 7 au roi, et l’as."
crazy-eights.shortPack.summary:
  =false: ""
  other: 32 cartes
crazy-eights.wildRank.label: Jokers
crazy-eights.wildRank.noun: la carte joker
crazy-eights.wildRank.help: La valeur qui va sur tout, demande la couleur à suivre et vaut 50 points.
crazy-eights.wildRank.choice: "{count:label}"
crazy-eights.wildRank.meaning: "{count} vont sur tout, demandent la couleur à suivre et valent 50 points."
crazy-eights.wildRank.summary:
  =8: ""
  other: "{count} sont des jokers"
crazy-eights.skipRank.label: Saute ton tour
crazy-eights.skipRank.noun: la carte qui fait sauter un tour
crazy-eights.skipRank.help: La valeur qui fait sauter son tour à la personne suivante.
crazy-eights.skipRank.choice: "{count:label}"
crazy-eights.skipRank.meaning:
  "=": Aucune carte ne fait sauter un tour.
  other: "{count} font sauter son tour à la personne suivante."
crazy-eights.skipRank.summary:
  =Q: ""
  "=": Pas de tour sauté
  other: "{count} font sauter un tour"
crazy-eights.reverseRank.label: Changement de sens
crazy-eights.reverseRank.noun: la carte qui change le sens
crazy-eights.reverseRank.help: La valeur qui change le sens du jeu.
crazy-eights.reverseRank.choice: "{count:label}"
crazy-eights.reverseRank.meaning:
  "=": Le jeu tourne toujours vers la gauche.
  other: "{count} changent le sens du jeu."
crazy-eights.reverseRank.summary:
  =1: ""
  "=": Sens unique
  other: "{count} changent le sens"
crazy-eights.debtRank.label: Cartes de dette
crazy-eights.debtRank.noun: la carte de dette
crazy-eights.debtRank.help: La valeur qui donne une dette de deux cartes à la personne suivante.
crazy-eights.debtRank.choice: "{count:label}"
crazy-eights.debtRank.meaning:
  "=": Aucune carte ne donne de dette.
  other: "{count} donnent une dette de deux cartes à la personne suivante."
crazy-eights.debtRank.summary:
  =2: ""
  "=": Pas de dettes
  other: "{count} coûtent deux cartes"
crazy-eights.stackTwos.label: Cumuler les dettes
crazy-eights.stackTwos.help: Seule une carte de dette permet de contrer une dette, et chacune ajoute deux cartes à ce que doit la personne suivante.
crazy-eights.stackTwos.summary:
  =false: ""
  other: "{count} se cumulent"
crazy-eights.noAnswers.label: Pas de contre
crazy-eights.noAnswers.help: Il faut prendre la dette, qui est toujours de deux cartes.
crazy-eights.noAnswers.summary:
  =false: ""
  other: Pas de contre
crazy-eights.debtEndsTurn.label: Une dette finit le tour
crazy-eights.debtEndsTurn.help: Qui prend les cartes dues ne joue rien à ce tour.
crazy-eights.debtEndsTurn.summary:
  =false: ""
  other: Une dette finit le tour
crazy-eights.drawLimit.label: Pioches par tour
crazy-eights.drawLimit.noun: la limite de pioche
crazy-eights.drawLimit.help: Le nombre de cartes piochées sans succès qui met fin au tour, ou 0 pour aucune limite.
crazy-eights.drawLimit.choice:
  =0: Sans limite
  other: "{count}"
crazy-eights.drawLimit.meaning:
  =0: Pioche jusqu’à pouvoir jouer.
  one: Si la carte piochée n’est pas jouable, ton tour est fini.
  other: Ton tour est fini après {count} cartes piochées sans succès.
crazy-eights.drawLimit.summary:
  =3: ""
  =0: Pioche sans limite
  one: Piocher {count} carte
  other: Piocher jusqu’à {count} cartes
crazy-eights.mayKeep.label: Garder la carte piochée
crazy-eights.mayKeep.help: On peut garder une carte piochée, même jouable.
crazy-eights.mayKeep.summary:
  =false: ""
  other: On peut garder la carte piochée
crazy-eights.reshuffle.label: Remélanger
crazy-eights.reshuffle.help: Quand la pioche est vide, la défausse la remplace.
crazy-eights.reshuffle.summary:
  =false: ""
  other: Défausse remélangée
crazy-eights.lastCardCall.label: Annoncer la dernière carte
crazy-eights.lastCardCall.help: Qui n’a plus qu’une carte doit l’annoncer, ou en prendre deux.
crazy-eights.lastCardCall.summary:
  =false: ""
  other: Annoncer la dernière carte

crazy-eights.rank-not-in-pack: "{option} ne peut pas être {rank}, car le jeu de 32 cartes ne va que du 7 au roi, avec l’as"
crazy-eights.ranks-coincide: "{option} et {other} doivent être différentes, mais chacune est {rank}"
crazy-eights.pack-too-small: un jeu de {pack} cartes permet d’en donner {hand} à {most} personnes au plus, pas à {seats}

crazy-eights.rule.short-pack: "Le jeu a 32 cartes : du 7 au roi, et l’as."
crazy-eights.rule.aim: "Pose tes {count} cartes avant les autres : à ton tour, joue la même valeur ou la même couleur que la carte du dessus, ou pioche."
crazy-eights.rule.draw:
  =0: Si tu pioches, continue jusqu’à une carte jouable, et joue-la.
  one: Si tu pioches, prends {count} carte, et joue-la si elle est jouable.
  other: Si tu pioches, prends jusqu’à {count} cartes, et pose la première qui est jouable.
crazy-eights.rule.draw-or-keep:
  =0: Si tu pioches, continue jusqu’à une carte jouable, puis joue-la ou garde-la.
  one: Si tu pioches, prends {count} carte, que tu peux poser si elle est jouable.
  other: Si tu pioches, prends jusqu’à {count} cartes pour en trouver une jouable, puis joue-la ou garde-la.
crazy-eights.rule.wild: "{ranks} sont des jokers : ces cartes vont sur tout, et tu demandes la couleur à suivre."
crazy-eights.rule.skip: "{ranks} font sauter son tour à la personne suivante."
crazy-eights.rule.reverse: "{ranks} changent le sens du jeu."
crazy-eights.rule.debt: "{ranks} obligent la personne suivante à prendre deux cartes avant de jouer."
crazy-eights.rule.debt-ends-turn: "{ranks} obligent la personne suivante à prendre deux cartes et à sauter son tour."
crazy-eights.rule.stack: Elle peut jouer {rank} à la place, pour faire suivre la dette avec deux cartes de plus.
crazy-eights.rule.answer: Elle peut aussi contrer en jouant autant de cartes qu’elle en doit, ou {rank}, et la suivante en doit alors quatre.
crazy-eights.rule.call: Annonce « dernière carte » en posant ton avant-dernière, sinon tu en prends deux.
crazy-eights.rule.reshuffle: Quand la pioche est vide, on mélange la défausse pour en refaire une.
crazy-eights.rule.score:
  =1: "Les cartes restées en main comptent contre toi : {rank} vaut 50, une figure 10, et les autres leur valeur."
  other: "Les cartes restées en main comptent contre toi : {rank} vaut 50 ; sinon, une figure vaut 10, un as 1, et les autres leur valeur."
crazy-eights.rule.target:
  =1: Le plus petit score gagne après une manche.
  other: Le plus petit score gagne, dès que quelqu’un atteint {count} points.
