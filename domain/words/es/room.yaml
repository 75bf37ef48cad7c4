room.name: el nombre de una sala
room.no-such-room: esa sala no existe, o no estás en ella
room.not-organiser: solo puede hacerlo quien organiza la sala
room.no-such-member: la sala no tiene ese miembro
room.members-only: esta mesa es para los miembros de su sala, pero puedes mirar
room.muted: la organización te silenció en esta sala
room.no-chat: el chat está desactivado en esta sala
room.wrong-code: "ninguna sala tiene ese código: revísalo o pregunta si ha cambiado"
room.removed: la organización te sacó de esta sala
room.locked: "esta sala está cerrada: pide a quien la organiza que te deje entrar"
room.full: esta sala ya tiene sus {count} personas
room.too-many-rooms: estás en {count} salas, así que sal de una primero
room.too-many-decks: una sala puede tener {count} barajas, así que quita una primero
room.next-season: la próxima temporada es la {season}
room.last-organiser: "una sala necesita quien la organice: nombra antes a otra persona, o elimina la sala"
room.remove-self: no puedes expulsarte, pero puedes irte
room.own-place: elige el puesto de alguien que no sea ese miembro ni tú
room.deck-ended: la sala ya no está creando esa baraja
room.deck-full: la baraja ya tiene sus {count} cartas
room.too-many-waiting: "tienes {count} cartas en espera: deja que la organización las revise primero"
room.card-changed: quien hizo esa carta la cambió o la retiró, así que vuelve a mirar
room.no-tournament: en esta sala no ha habido ningún torneo
room.rounds: un torneo tiene de 1 a {most} rondas, no {count}
room.final-alone: una final necesita una ronda antes
room.large-rig: los repartos preparados de un torneo pueden ocupar como máximo 1 MB
room.tournament-running: hay un torneo en marcha, así que termínalo primero
room.no-more-rounds: el torneo no tiene más rondas
room.next-round: la próxima ronda es la {round}
room.round-running: la ronda {round} aún se está jugando
room.no-players: una ronda necesita al menos una persona
