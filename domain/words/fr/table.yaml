table.joined: "{name} prend place."
table.left: "{name} s’en va."
table.replaced: "{name} s’en va, et un bot prend sa place."
table.removed: L’hôte retire {name} de la table.
table.readmitted: L’hôte laisse revenir {name}.
table.seat-released: Il n’y a plus de place gardée pour {name}.
table.host-changed: "{name} est maintenant l’hôte."
table.started: La partie commence.
table.timed-out: "Temps écoulé : le tour est joué pour {player}."
table.stand-in-plays: Un bot joue ce tour pour {player}.
table.stand-in-began:
  you: Un bot joue pour toi jusqu’à ton retour.
  other: Un bot joue pour {player} jusqu’à son retour.
table.hurried: "C’est l’heure : des bots terminent la partie."
table.clock-restarted: "Le serveur était indisponible : le temps de ce tour repart du début."
table.rewound: "Le serveur a perdu les derniers changements : la partie reprend avec ce qu’il lui reste."
table.redacted: Un nom, un message ou une image a été retiré de cette table.
table.paused: "Tout le monde a dépassé le temps : la partie attend que quelqu’un revienne."
table.resumed:
  you: Te revoilà.
  other: "{player} est de retour."
table.hint-taken:
  you: "Tu demandes un conseil : cette partie peut faire baisser ta cote, mais pas la faire monter."
  other: "{player} demande un conseil : cette partie peut faire baisser sa cote, mais pas la faire monter."
table.pruned-now: Cette partie est ancienne, et ses coups ne sont plus conservés.
table.removed-now: L’admin du serveur a supprimé cette table.
table.abandoned: La partie est abandonnée.
table.said: "{name} dit : {message}"
table.reaction.applause: "{name} applaudit."
table.reaction.laugh: "{name} rit."
table.reaction.wow: "{name} n’en revient pas."
table.reaction.ouch: "{name} fait la grimace."
table.reaction.thinking: "{name} réfléchit."
table.reaction.good-game: "{name} dit « bien joué »."
table.rematch-offered:
  you: Tu proposes une revanche.
  other: "{player} propose une revanche."
table.rules-changed: "L’hôte change les règles : la revanche se jouera à la table {id}."

table.no-chat: le tchat est désactivé sur ce serveur
table.no-such-game: cette partie n’existe pas
table.no-such-message: ce message n’existe pas
table.not-host: il faut être l’hôte pour faire cela
table.not-here: "{name} n’est pas à cette table"
table.bot-host: un bot ne peut pas être l’hôte
table.absent-host: "{name} n’est pas là, et ne peut donc pas être l’hôte"
table.seats-in-order: les places se remplissent dans l’ordre, et la prochaine est la place {seat}
table.seat-taken: "{name} a pris cette place"
table.moved-seat: "{name} n’est plus à cette place"
table.empty-seat: il n’y a personne à la place {seat}
table.remove-self: tu ne peux pas te retirer toi-même, mais tu peux partir
table.no-lobby: les tables publiques sont désactivées sur ce serveur
table.not-for-lobby: la table d’un salon ne peut pas être publique
table.reserved: les places de cette table sont réservées, mais tu peux regarder
table.not-reserved: seule une table de tournoi peut être terminée avant la fin
table.no-rematch: il n’y a pas de revanche à une table de tournoi
table.turn-seconds: un tour peut durer jusqu’à 86 400 secondes, ou 0 pour jouer sans chrono, pas {count}
table.backlog: "des bots terminent encore d’anciennes parties de ton adresse : attends un peu"
table.too-many-tables: "tu as une place à {count} tables en cours : termines-en ou quittes-en une d’abord"
table.stale: "la partie a changé entre-temps : regarde à nouveau"
table.not-started: la partie n’a pas encore commencé
table.their-turn: c’est à {name} de jouer
table.not-their-turn: ce n’est pas à {name} de jouer
table.not-absent: "{name} était là il y a moins d’une minute"
table.no-hints: les conseils sont réservés aux parties contre des bots
table.rematch-too-soon: une revanche suit une partie terminée
table.rematch-other-game: "une revanche se joue au même jeu : pour en changer, ouvre une nouvelle table"
table.rematch-rigged: une revanche ne peut pas être truquée
table.rematch-seats: la revanche garde des places pour {count} personnes, et ne peut pas en avoir moins
table.too-many-offers: cette partie a déjà eu ses 2 000 propositions de revanche
table.moves-not-kept: cette partie est ancienne, et ses coups ne sont plus conservés
table.was-removed: l’admin du serveur a supprimé cette table
table.not-seated: tu n’as pas de place à cette table
table.already-started: la partie a déjà commencé
table.ended: cette partie est finie
table.too-many-asides: tu as atteint tes 2 000 messages et changements à cette table
table.seats-kept: les places libres sont gardées pour {names}
table.barred: l’hôte t’a retiré l’accès à cette table
table.no-longer-seated: tu n’as plus de place dans cette partie, mais tu peux regarder
table.full: cette table est complète, mais tu peux regarder
table.too-many-sittings: tu as quitté cette table {count} fois, et ne peux plus y prendre place
table.bad-device: le nom d’un appareil est un texte imprimable d’au plus {count} octets
table.bad-entropy: l’entropie peut avoir au plus {count} octets, sans caractères de contrôle
table.bad-moves-range: after ne peut pas être négatif, et first doit aller de 0 à 10 000
table.bad-messages-range: last doit aller de 0 à 1 000
table.busy: "la table est occupée : réessaie dans un moment"
table.a-message: un message
