room.name: der Name eines Raums
room.no-such-room: diesen Raum gibt es nicht, oder du bist dort kein Mitglied
room.not-organiser: das kann nur die Raumleitung
room.no-such-member: dieses Mitglied gibt es im Raum nicht
room.members-only: dieser Tisch ist für die Mitglieder seines Raums, aber du kannst zuschauen
room.muted: die Raumleitung hat dich in diesem Raum stummgeschaltet
room.no-chat: der Chat ist in diesem Raum ausgeschaltet
room.wrong-code: "kein Raum hat diesen Code: Prüf ihn oder frag, ob er geändert wurde"
room.removed: die Raumleitung hat dich aus diesem Raum entfernt
room.locked: dieser Raum ist abgeschlossen, also bitte die Raumleitung, dich hereinzulassen
room.full: dieser Raum ist mit {count} Leuten voll
room.too-many-rooms: du bist in {count} Räumen, also verlass erst einen
room.too-many-decks: ein Raum kann {count} Decks haben, also nimm erst eins heraus
room.next-season: die nächste Saison ist Saison {season}
room.last-organiser: ein Raum braucht eine Leitung, also ernenne erst jemand anderen oder lösch den Raum
room.remove-self: du kannst dich nicht selbst entfernen, aber du kannst gehen
room.own-place: wähl den Platz von jemandem, der weder dieses Mitglied ist noch du selbst
room.deck-ended: der Raum arbeitet nicht mehr an diesem Deck
room.deck-full: das Deck ist mit {count} Karten voll
room.too-many-waiting: von dir warten schon {count} Karten, also lass die Raumleitung erst diese ansehen
room.card-changed: diese Karte wurde geändert oder zurückgezogen, also sieh noch mal nach
room.no-tournament: in diesem Raum gab es noch kein Turnier
room.rounds: ein Turnier hat 1 bis {most} Runden, nicht {count}
room.final-alone: ein Finale braucht eine Runde davor
room.large-rig: die Vorgabe eines Turniers darf höchstens 1 MB groß sein
room.tournament-running: es läuft ein Turnier, also beende erst dieses
room.no-more-rounds: das Turnier hat keine weiteren Runden
room.next-round: die nächste Runde ist Runde {round}
room.round-running: Runde {round} läuft noch
room.no-players: eine Runde braucht mindestens eine Person
