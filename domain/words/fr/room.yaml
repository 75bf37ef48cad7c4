room.name: le nom d’un salon
room.no-such-room: ce salon n’existe pas, ou tu n’en fais pas partie
room.not-organiser: il faut être responsable du salon pour faire cela
room.no-such-member: cette personne n’est pas membre du salon
room.members-only: cette table est réservée aux membres de son salon, mais tu peux regarder
room.muted: les responsables t’ont retiré la parole dans ce salon
room.no-chat: le tchat est désactivé dans ce salon
room.wrong-code: "aucun salon n’a ce code : vérifie-le, ou demande s’il a changé"
room.removed: les responsables t’ont retiré l’accès à ce salon
room.locked: "ce salon est verrouillé : demande à ses responsables de te laisser entrer"
room.full: ce salon a déjà ses {count} membres
room.too-many-rooms: "tu es dans {count} salons : quittes-en un d’abord"
room.too-many-decks: "un salon peut avoir {count} paquets : retires-en un d’abord"
room.next-season: la prochaine saison est la saison {season}
room.last-organiser: "un salon ne peut pas rester sans responsable : nomme d’abord quelqu’un d’autre, ou supprime le salon"
room.remove-self: tu ne peux pas te retirer toi-même, mais tu peux partir
room.own-place: choisis la place de quelqu’un qui n’est ni ce membre ni toi
room.deck-ended: le salon ne prépare plus ce paquet
room.deck-full: le paquet a déjà ses {count} cartes
room.too-many-waiting: "tu as {count} cartes en attente : laisse d’abord les responsables les regarder"
room.card-changed: "cette carte a été modifiée ou retirée par la personne qui l’a créée : regarde à nouveau"
room.no-tournament: ce salon n’a pas encore eu de tournoi
room.rounds: un tournoi a de 1 à {most} manches, pas {count}
room.final-alone: il faut une manche avant la finale
room.large-rig: le trucage d’un tournoi peut faire au plus 1 Mo
room.tournament-running: "un tournoi est en cours : termine-le d’abord"
room.no-more-rounds: le tournoi n’a plus de manches
room.next-round: la prochaine manche est la manche {round}
room.round-running: la manche {round} est encore en cours
room.no-players: il faut au moins une personne pour une manche
