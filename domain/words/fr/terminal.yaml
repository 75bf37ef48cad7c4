terminal.typed.command.start: commencer
terminal.typed.command.fill: remplir
terminal.typed.command.bot: bot
terminal.typed.command.remove: retirer
terminal.typed.command.readmit: réadmettre
terminal.typed.command.release: libérer
terminal.typed.command.rematch: revanche
terminal.typed.command.decline: refuser
terminal.typed.command.hint: conseil
terminal.typed.command.say: dire
terminal.typed.command.react: réagir
terminal.typed.command.standin: remplacer
terminal.typed.command.back: retour
terminal.typed.command.device: appareil
terminal.typed.command.leave: partir
terminal.typed.command.table: table
terminal.typed.command.rules: règles
terminal.typed.command.help: aide
terminal.typed.command.quit: quitter
terminal.typed.command.tables: tables
terminal.typed.command.sit: rejoindre
terminal.typed.command.watch: regarder
terminal.typed.command.open: ouvrir
terminal.typed.command.members: membres
terminal.typed.command.standings: classement
terminal.typed.answer.yes: oui o
terminal.typed.answer.no: non
terminal.typed.level.easy: facile
terminal.typed.level.medium: moyen
terminal.typed.level.hard: difficile
terminal.typed.reaction.applause: bravo
terminal.typed.reaction.laugh: rire
terminal.typed.reaction.wow: waouh
terminal.typed.reaction.ouch: aïe
terminal.typed.reaction.thinking: hmm
terminal.typed.reaction.good-game: bien-joué

terminal.date: "{day}/{month}/{year}"
terminal.percent: "{number} %"
terminal.default-name: Anonyme

terminal.menu.statistics: "1\tVoir les statistiques"
terminal.menu.play: "{number}\tFaire une partie de {game}"
terminal.menu.quit: "q\tQuitter"
terminal.menu.choose: Choisis {numbers} ou q.
terminal.menu.unknown: "{text} n’est pas au menu"
terminal.setup.play: Appuie sur Entrée pour jouer, tape un numéro pour changer ce réglage, ou q pour revenir.
terminal.setup.done: Tape un numéro pour changer cette règle, ou appuie sur Entrée quand tu as fini.
terminal.setup.bots: Bots
terminal.setup.level: Niveau
terminal.setup.deck: Paquet
terminal.setup.rules: Règles
terminal.setup.own-rules: Les tiennes
terminal.setup.single-rules: Règles en détail
terminal.setup.switch:
  =true: Oui
  other: Non
terminal.setup.switch-help: "{label}. {help}"
terminal.setup.how-many-bots: Combien de bots, de {min} à {max} ? Entrée ne change rien.
terminal.setup.which: Tape un numéro ou un nom. Entrée ne change rien.
terminal.setup.which-deck: Tape un numéro, un nom ou le chemin d’un fichier de paquet. Entrée ne change rien.
terminal.setup.one-of: Les choix sont {choices}. Entrée ne change rien.
terminal.setup.between: Tape un nombre de {min} à {max}. Entrée ne change rien.
terminal.setup.not-a-number: "{text} n’est pas un nombre entier"
terminal.against: "{game} contre {bots} ({level})."
terminal.type-help: Tape aide pour voir les commandes.
terminal.rigged: "Cette partie est truquée : ses donnes ont été choisies, et elle ne compte dans aucune statistique."
terminal.not-stored: La partie n’est pas finie, et n’est pas enregistrée.
terminal.cannot-store: "impossible d’enregistrer la partie : {reason}"
terminal.bad-bots:
  one: "impossible de jouer contre {count} bot : {reason}"
  other: "impossible de jouer contre {count} bots : {reason}"
terminal.rig-seats: le trucage est pour {count} personnes, pas {asked}
terminal.rig-game: le trucage est pour une partie de {game}, pas de {asked}
terminal.too-many-bots: une table de {count} accueille de 0 à {most} bots en plus de toi, pas {asked}
terminal.no-view: le jeu {name} ne peut pas s’afficher dans un terminal
terminal.saved: L’enregistrement est dans {file}.
terminal.cannot-save: "impossible d’écrire l’enregistrement dans {file} : {reason}"
terminal.upgraded: La base de données est mise à niveau. L’ancienne version est gardée {count} jours, dans {file}

terminal.file.missing: fichier ou dossier introuvable
terminal.file.forbidden: permission refusée
terminal.file.folder: c’est un dossier
terminal.file.about: "{file} : {reason}"
terminal.file.rig: "le trucage {file} : {reason}"
terminal.file.cannot-write: "impossible d’écrire {file} : {reason}"
terminal.file.cannot-read-deck: "impossible de lire le paquet {file} : {reason}"
terminal.file.bad-deck: "paquet {file} : {reason} {advice}"
terminal.file.no-decks: le dossier {folder} ne contient aucun paquet .csv, .tsv ou .txt

terminal.statistics.title: "{game} : statistiques"
terminal.statistics.figures: "Parties jouées\t{games}\nVictoires des bots\t{computer}\nVictoires humaines\t{human}\nÉgalités en moyenne\t{draws}\nRecord de manches\t{rounds}"
terminal.statistics.failed: "impossible de lire les statistiques : {reason}"

terminal.label:
  you: "{name} (toi)"
  other: "{name}"
terminal.cards:
  one: "{count} carte"
  other: "{count} cartes"
terminal.no-cards: aucune
terminal.time-left: "[encore {time}]"
terminal.highlight: "{title} : {story}"
terminal.final-scores: Scores finaux
terminal.hint: "Conseil : {move}. {reason}"

terminal.command.start: "{command}\tcommencer tout de suite, avec moins de monde"
terminal.command.fill: "{command} [NIVEAU]\tcommencer avec des bots aux places libres"
terminal.command.bot: "{command} [NIVEAU]\tajouter un bot : facile, moyen ou difficile"
terminal.command.remove: "{command} NOM\tretirer quelqu’un de la table"
terminal.command.readmit: "{command} NOM\tlaisser revenir une personne retirée"
terminal.command.release: "{command} NOM\tne plus garder de place pour quelqu’un"
terminal.command.rematch: "{command}\tproposer ou accepter une autre partie"
terminal.command.decline: "{command}\trefuser la revanche, et s’en aller"
terminal.command.hint: "{command}\tsuggérer un coup ; ta cote ne pourra alors que baisser"
terminal.command.say: "{command} TEXTE\tdire quelque chose à la table"
terminal.command.react: "{command} RÉACTION\t{reactions}"
terminal.command.standin: "{command}\tfaire jouer un bot pour la personne absente dont c’est le tour"
terminal.command.back: "{command}\tdire que tu es là, après un temps écoulé, un remplacement ou une pause"
terminal.command.device: "{command}\tcréer un code pour jouer sur un autre appareil"
terminal.command.leave: "{command}\tcéder ta place pour de bon"
terminal.command.table: "{command}\trevoir la table"
terminal.command.rules: "{command}\tvoir les règles de cette table"
terminal.command.help: "{command}\tvoir cette liste"
terminal.command.quit: "{command}\tfermer ce terminal, en gardant ta place"
terminal.local.hint: "{command}\tsuggérer un coup, d’après ce que tu vois"
terminal.local.table: "{command}\trevoir la table"
terminal.local.rules: "{command}\tvoir les règles de cette partie"
terminal.local.help: "{command}\tvoir cette liste"
terminal.local.quit: "{command}\tabandonner la partie et revenir au menu"
terminal.no-level: il n’y a pas de niveau {name}, seulement facile, moyen et difficile
terminal.no-player: personne ne s’appelle {name}, il y a seulement {names}
terminal.not-removed: aucune personne retirée de cette table ne s’appelle {name}
terminal.no-reaction: les réactions sont {reactions}
terminal.hint-cost: Après un conseil, cette partie peut faire baisser ta cote, mais pas la faire monter.
terminal.hint-question: Voir le conseil ? (oui ou non)
terminal.leave-cost: Partir compte comme une défaite pour ta cote. Pour garder ta place, tape plutôt quitter.
terminal.leave-question: Partir ? (oui ou non)
terminal.left: Tu as quitté la table.

terminal.table-for: "{game} pour {count} personnes."
terminal.turn-clock:
  one: À plusieurs, chaque personne a {count} seconde par tour.
  other: À plusieurs, chaque personne a {count} secondes par tour.
terminal.commitment: "Empreinte : {commitment}"
terminal.entropy: "Ton entropie : {entropy}"
terminal.shuffle-noted: Mélange {commitment}, noté en entier pour cardroom verify.
terminal.seat-kept: "Ta place est gardée. Pour la reprendre :"
terminal.seat-not-kept: "si ce terminal se ferme, tu ne pourras pas reprendre ta place : {reason}"
terminal.waiting:
  one: "On attend encore {count} personne. À table : {names}."
  other: "On attend encore {count} personnes. À table : {names}."
terminal.seats-kept: "Places gardées pour : {names}."
terminal.fill-or-start: Tape remplir pour donner les places libres à des bots, ou commencer pour jouer avec moins de monde.
terminal.abandoned: La partie ne sera pas terminée.
terminal.unseated: tu n’as plus de place à cette table
terminal.stood-in: Tape retour pour rejouer toi-même.
terminal.paused: La partie est en pause jusqu’au retour de quelqu’un. Tape retour pour continuer.
terminal.away: Ton dernier tour a été joué pour toi. Tape retour, ou joue simplement ton prochain coup.
terminal.last-call:
  one: Dans {count} seconde, ton tour sera joué pour toi.
  other: Dans {count} secondes, ton tour sera joué pour toi.
terminal.still-sending: ton dernier coup est encore en route
terminal.not-a-command: "{text} n’est pas une commande : tape aide pour les voir"
terminal.not-your-turn: "c’est à {name} de jouer : tape aide pour voir quoi faire en attendant"

terminal.disconnected: "{name} est hors ligne."
terminal.connected: "{name} est en ligne."
terminal.offer-stand-in: "{name} n’est plus là depuis une minute. Tape remplacer pour qu’un bot joue jusqu’à son retour."
terminal.no-stand-in: un bot ne peut remplacer quelqu’un d’autre que si la partie l’attend
terminal.remark.left: a quitté la table ; un bot continue
terminal.remark.stand-in: un bot en remplacement
terminal.remark.bot: bot
terminal.remark.disconnected: hors ligne
terminal.remark.away: pas là

terminal.rematch.offer: Tape revanche pour rejouer, ou quitter.
terminal.rematch.answer: Tape revanche pour accepter, ou refuser.
terminal.rematch.new-rules: Les règles ont changé. Jouer avec celles-ci ? (oui ou non)
terminal.rematch.replaced: "L’hôte change les règles : la revanche se jouera à une nouvelle table."
terminal.rematch.declined: Tu refuses la revanche.
terminal.rematch.none: personne n’a proposé de revanche
terminal.rematch.started: "la revanche a commencé sans toi : retape revanche quand elle sera finie"
terminal.rematch.not-awaited: aucune place n’est gardée pour {name}

terminal.room.title:
  one: "{room} : {count} membre."
  other: "{room} : {count} membres."
terminal.room.back: Te revoilà dans le salon {room}.
terminal.room.joins: "{name} rejoint le salon."
terminal.room.leaves: "{name} quitte le salon."
terminal.room.opened: La table {number} est ouverte pour une partie de {game}, avec {names}. Tape rejoindre {number} pour jouer.
terminal.room.called: Le tournoi t’appelle à ta table.
terminal.room.round: "Tournoi de {game} : la manche {round} sur {rounds} est en cours."
terminal.room.round-over: "Tournoi de {game} : la manche {round} sur {rounds} est finie."
terminal.room.tournament-over: "Tournoi de {game} : le classement final."
terminal.room.all-time: Toutes les parties
terminal.room.season: Saison {season}
terminal.room.standings: "\t\tPoints\tVictoires\tParties"
terminal.room.you: "{name} (toi)"
terminal.room.here:
  =true: en ligne
  other: hors ligne
terminal.room.organiser:
  =true: responsable
  other: ""
terminal.room.code: Les autres entrent avec le code {code}.
terminal.room.running: "En jeu : {names}"
terminal.room.yours: "Ta table : {names}"
terminal.room.reserved: "Tournoi : {names}"
terminal.room.free:
  one: "{count} place libre : {names}"
  other: "{count} places libres : {names}"
terminal.room.no-tables: Aucune table n’est ouverte. Tape ouvrir pour en créer une.
terminal.room.seat-kept: Ta place est gardée. Dans le salon, tape rejoindre pour la reprendre.
terminal.room.leave-question: Ne plus être membre du salon {room} ? (oui ou non)
terminal.room.left: Tu as quitté le salon. Tu retrouveras ton classement si tu reviens.
terminal.room.command.tables: "{command}\tvoir les tables en attente ou en jeu"
terminal.room.command.sit: "{command} [N]\tprendre place à une table, ou revenir à la tienne"
terminal.room.command.watch: "{command} [N]\tregarder une table"
terminal.room.command.open: "{command} [JEU]\touvrir une table avec les règles maison ; les jeux sont {games}"
terminal.room.command.members: "{command}\tvoir les membres, et qui est là"
terminal.room.command.standings: "{command}\tvoir le classement du salon et de son tournoi"
terminal.room.command.device: "{command}\tcréer un code pour jouer sur un autre appareil"
terminal.room.command.leave: "{command}\tne plus être membre"
terminal.room.command.help: "{command}\tvoir cette liste"
terminal.room.command.quit: "{command}\tfermer ce terminal, en restant membre"
terminal.room.quit-table: "{command}\trevenir au salon, en gardant ta place"
terminal.room.which-table: donne le numéro d’une table ouverte
terminal.room.no-game: il n’y a pas de jeu {name}, seulement {games}
terminal.room.no-chat: "dans un salon, on discute aux tables : rejoins-en une ou ouvres-en une pour parler"
terminal.room.started: "cette partie a commencé : tape regarder et son numéro pour la suivre"
terminal.room.gone: tu ne fais plus partie de ce salon
terminal.room.not-in: "cette page est réservée aux membres du salon : entre avec son code ou son invitation"
terminal.room.not-kept: pour un salon, il faut un profil qui puisse être conservé
terminal.room.tables-only: --watch et --program s’utilisent avec le lien d’une partie, pas celui d’un salon

terminal.host.ask-passphrase: "Tape le mot de passe de ce serveur, qui ne s’affiche pas :"
terminal.host.is-link: "c’est le lien d’une partie : prends-y place avec cardroom join"
terminal.host.passphrase: "ce serveur n’ouvre une table qu’avec son mot de passe : donne-le avec --passphrase"
terminal.host.deck-stays: "ton paquet reste enregistré sur le serveur : {reason}"
terminal.host.link: "Le lien de la table : {link}"
terminal.host.invite: "Tes amis ouvrent ce lien dans un navigateur, ou le donnent à cardroom join :"
terminal.host.loopback: Seul cet ordinateur y a accès, sauf si le serveur a --listen 0.0.0.0:PORT.
terminal.host.serves-until-empty: Le serveur continue jusqu’au départ des autres.
terminal.host.serves-until-quit: Le serveur continue pour les autres. Tape quitter pour l’arrêter.
terminal.host.stops: Le serveur s’arrête. Relance-le avec les mêmes --listen et --db pour continuer.

terminal.serving.at: Cardroom tourne à l’adresse {link}
terminal.serving.public: Tes amis peuvent entrer par {link}
terminal.serving.network: Tes amis sur le même réseau peuvent entrer par {link}
terminal.serving.loopback: Seul cet ordinateur y a accès. Pour faire entrer tes amis sur le même réseau, lance-le avec --listen 0.0.0.0:{port}
terminal.serving.store: Les parties sont enregistrées dans {place}
terminal.serving.deck: Le paquet par défaut pour {game} est {deck}
terminal.serving.cannot-listen: "impossible d’utiliser l’adresse {address} ({reason}) : choisis un autre HÔTE:PORT avec {flag}"
terminal.serving.port-taken: "un autre programme utilise déjà l’adresse {address} : choisis un autre HÔTE:PORT avec {flag}"
terminal.serving.low-port: "l’adresse {address} est interdite à ce programme : donne-lui le droit aux ports bas (sous Linux, CAP_NET_BIND_SERVICE), ou choisis un autre HÔTE:PORT avec {flag}"

terminal.join.no-game: "il n’y a pas de partie à l’adresse {link} : redemande le lien à l’hôte"
terminal.join.needless-code: "il ne faut rien après le lien d’une partie, comme {text} : un nom se met après --name"
terminal.join.welcome-back: Te revoilà, {name} !
terminal.join.over: cette partie est finie
terminal.join.started: "cette partie a commencé et n’a pas de place pour toi : ajoute --watch pour la regarder"
terminal.join.started-left: "tu as quitté cette partie, et elle continue sans toi : ajoute --watch pour la regarder"
terminal.join.started-removed: "l’hôte t’a retiré ta place, et la partie a commencé : ajoute --watch pour la regarder"
terminal.join.rigged: Rejoindre cette partie truquée ? (oui ou non)
terminal.join.several-seats: "cet ordinateur garde des places pour {names} : indique la tienne avec --name"

terminal.player.ask-code: "Tape le code, qui ne s’affiche pas :"
terminal.player.no-code: aucun code n’a été donné
terminal.player.signed-in: Ce terminal joue maintenant sous le nom {name} sur {server}.
terminal.player.playing-as: Tu joues sous le nom {name}.
terminal.player.ask-name: Comment t’appelles-tu ? Avec Entrée, ce sera {name}.
terminal.player.kept: Désormais, tu es {name} sur ce serveur, avec ton historique et ta cote.
terminal.player.not-kept: "ce terminal ne peut pas se souvenir de toi : {reason}"
terminal.player.elsewhere: "{name} est déjà là, dans un autre terminal."
terminal.player.another: Tape un nom pour prendre un autre profil, ou appuie sur Entrée pour garder le même.
terminal.player.here-too: Jouer cette place dans ce terminal aussi ? (oui ou non)
terminal.player.rating:
  =0: "{game} : pas encore de partie classée."
  one: "{game} : cote de {rating} après {count} partie."
  other: "{game} : cote de {rating} après {count} parties."
terminal.player.recovery-unconfirmed: "la réponse s’est perdue, et l’ancien code de secours ne marche peut-être plus : relance la commande pour en avoir un nouveau"
terminal.player.seat: "Tu as une place à une table de {game} :"
terminal.player.several: "ce terminal a les profils {names} : indique le tien avec --name"
terminal.player.nobody: "ce profil n’est pas connecté à {server} : entre un code avec cardroom player sign-in"
terminal.player.unknown: "Ce serveur ne connaît pas {name} : le profil est gardé en attendant."
terminal.player.was-signed-out: "le profil {name} a été déconnecté de ce terminal depuis un autre appareil : connecte-toi avec un nouveau code, ou relance la commande pour continuer sans lui"
terminal.player.code: Sur l’autre appareil, entre le code {code} ou ouvre ce lien. Il marche une seule fois, dans les dix minutes, et quiconque l’a devient toi.
terminal.player.recovery: "Ce code de secours connecte {name} sur n’importe quel appareil, et annule le précédent. Garde-le bien, car il ne s’affiche qu’une fois :"
terminal.player.recovery-made: Le code de secours a été créé le {date}.
terminal.player.recovery-ended: L’appareil déconnecté avait le code de secours, qui est annulé aussi. Crées-en un nouveau avec cardroom player recovery.
terminal.player.devices: "Le profil {name} est connecté sur ces appareils :"
terminal.player.this-device: ce terminal
terminal.player.used: dernière utilisation le {date} à {time}
terminal.player.no-device: "{name} n’a pas d’appareil {device} : cardroom player show en donne la liste"
terminal.player.only-way: "ce terminal est le seul accès au profil {name} : crée d’abord un code avec cardroom player recovery, ou ajoute --force pour le perdre à jamais"
terminal.player.file-exists: "{file} existe déjà : indique un autre fichier avec --to"
terminal.player.downloaded: Tout ce qui concerne {name} est dans {file}.
terminal.player.what-goes: "Le profil {name} sera supprimé de {server}, sur tous les appareils : ton nom, tes messages, tes paquets, tes images, tes cotes et ton historique. Tu quittes toutes les tables et tous les salons. Personne ne pourra revenir en arrière."
terminal.player.what-stays: Les autres gardent les parties jouées avec toi, avec « Ancien profil » à ta place. Un de tes paquets avec lequel d’autres ont joué garde ses noms et ses valeurs dans ces parties, sans propriétaire, textes ni images. Les copies que d’autres ont enregistrées leur restent, tout comme ce qu’ils ont écrit sur toi. Un salon garde ses paquets terminés, sans tes images, et s’il n’a pas d’autre responsable que toi, le membre le plus ancien prend le relais.
terminal.player.ask-delete: "Pour supprimer {name}, tape ce nom :"
terminal.player.not-deleted: le profil {name} n’a pas été supprimé
terminal.player.deleted: Le profil {name} est supprimé.
terminal.player.signed-out: Le profil {name} est déconnecté de l’appareil {device}.
terminal.not-an-address: "{text} n’est pas une adresse web comme http://192.168.1.5:8080"
terminal.not-a-link: "{text} n’est pas le lien d’une partie, qui ressemble à http://HÔTE:PORT/g/ID ; pour un salon, donne son lien, ou son serveur puis son code"
terminal.not-an-id: "{text} n’est pas l’identifiant d’une partie : as-tu copié le lien en entier ?"

terminal.refused: "{reason}"
terminal.unreachable: "impossible de joindre le serveur {server} : {reason}"
terminal.silent: "impossible de joindre le serveur {server} : il ne répond pas"
terminal.no-such-host: "impossible de joindre le serveur {server} : aucun ordinateur de ce nom n’a été trouvé"
terminal.not-listening: "impossible de joindre le serveur {server} : il est arrêté, ou le réseau est coupé"
terminal.cut-off: "impossible de joindre le serveur {server} : la connexion a été coupée"
terminal.untrusted: "impossible de joindre le serveur {server} : son certificat n’est pas fiable ({reason})"
terminal.no-socket: "{server} ne laisse passer aucun WebSocket : il répond {status}"
terminal.subscription-ended: "impossible de joindre le serveur {server} : il a mis fin à l’abonnement"
terminal.moved: "{old} a déménagé vers {new}"
terminal.not-cardroom: "{server} ne répond pas comme un serveur Cardroom ({status})"
terminal.nonsense: la réponse du serveur est incompréhensible
terminal.unconfirmed: sans réponse, impossible de savoir si cela a été fait, et rien n’a été renvoyé ({reason})
terminal.not-made: "cela n’est pas arrivé au serveur : réessaie"
terminal.retrying: nouvel essai ({reason})
terminal.resending: ton coup sera renvoyé jusqu’à ce qu’il arrive ({reason})
terminal.offline: "le serveur est injoignable pour l’instant : attends-le, ou tape quitter"
terminal.lost: "La connexion est perdue : ce que tu vois n’est peut-être plus à jour. Reconnexion…"
terminal.cannot-follow: impossible de suivre la partie, mais les essais continuent ({reason})
terminal.reconnected: Connexion rétablie.

terminal.replay.title: "{game} : {names}."
terminal.replay.holds: "{name} a en main\t{cards}"
terminal.replay.unfinished:
  one: L’enregistrement s’arrête après {count} coup, avant la fin de la partie.
  other: L’enregistrement s’arrête après {count} coups, avant la fin de la partie.
terminal.replay.legal-moves: "Coups permis : {moves}"

terminal.verify.passed: Le mélange est vérifié.
terminal.verify.commitment: "Empreinte\t{commitment}"
terminal.verify.entropy:
  =0: "Entropie de\tpersonne : le serveur a décidé seul des donnes"
  other: "Entropie de\t{names}"
terminal.verify.deals:
  one: "Redistribué\t{count} donne, carte pour carte"
  other: "Redistribué\t{count} donnes, carte pour carte"
terminal.verify.moves:
  one: "Rejoué\t{count} coup, permis, jusqu’à la fin"
  other: "Rejoué\t{count} coups, tous permis, jusqu’à la fin"
terminal.verify.by-itself: Cela montre que l’enregistrement est cohérent. Donne --commitment et --entropy pour le comparer à ce que tu as vu et envoyé.
terminal.verify.as-seen: C’est bien l’empreinte que tu as vue. Donne --entropy pour vérifier que ta part a servi.
terminal.verify.as-sent: C’est bien l’empreinte que tu as vue, et ton entropie a servi.

terminal.deck.note: "Remarque : {note}"
terminal.deck.unplayable: "{file} ne sera jouable qu’une fois cela corrigé"
terminal.deck.choice: "  {label} : {flag}"
terminal.deck.sheets: Pour en lire une autre, indique-la avec --sheet, parmi {sheets}.
terminal.deck.no-column: "{flag} doit commencer par le titre ou le numéro d’une colonne, comme dans {example}"
terminal.deck.no-role: les rôles possibles sont {roles}
terminal.deck.card: Carte
terminal.deck.size:
  one: "{name} : {cards} cartes, {count} catégorie."
  other: "{name} : {cards} cartes, {count} catégories."
terminal.deck.balance: "Catégorie\tGagne\tValeurs\tÉgalités"
terminal.deck.category:
  =true: "{name}\tplus petit\t{min} à {max}\t{ties}"
  other: "{name}\tplus grand\t{min} à {max}\t{ties}"
terminal.deck.ties: « Égalités » indique à quelle fréquence deux cartes ont la même valeur.
