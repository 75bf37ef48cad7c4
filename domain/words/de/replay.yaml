replay.bad-page: from darf nicht negativ sein, und first muss zwischen 0 und {most} liegen
replay.no-such-seat: dieses Spiel hat die Plätze 0 bis {last}
