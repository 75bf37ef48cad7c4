room.name: a room's name
room.no-such-room: there is no such room, or you are not in it
room.not-organiser: only an organiser can do that
room.no-such-member: the room has no such member
room.members-only: this table is for the members of its room, but you can watch
room.muted: an organiser has muted you in this room
room.no-chat: chat is switched off in this room
room.wrong-code: no room has that code, so check it, or ask whether it has been changed
room.removed: an organiser removed you from this room
room.locked: this room is locked, so ask its organiser to let you in
room.full: this room has its {count} people
room.too-many-rooms: you are in {count} rooms, so leave one first
room.too-many-decks: a room can have {count} decks, so take one out first
room.next-season: the next season is season {season}
room.last-organiser: a room needs an organiser, so make someone else one first, or delete the room
room.remove-self: you cannot remove yourself, but you can leave
room.own-place: choose the place of someone who is neither that member nor you
room.deck-ended: the room is no longer making that deck
room.deck-full: the deck has its {count} cards
room.too-many-waiting: you have {count} cards waiting, so let an organiser look at those first
room.card-changed: its maker has changed or withdrawn that card, so look again
room.no-tournament: this room has had no tournament
room.rounds: a tournament has 1 to {most} rounds, not {count}
room.final-alone: a final needs a round before it
room.large-rig: a tournament's rig may have at most 1 MB
room.tournament-running: a tournament is running, so finish that first
room.no-more-rounds: the tournament has no more rounds
room.next-round: the next round is round {round}
room.round-running: round {round} is still being played
room.no-players: a round needs at least one player
