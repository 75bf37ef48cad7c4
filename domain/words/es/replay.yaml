replay.bad-page: from no puede ser negativo, y first debe estar entre 0 y {most}
replay.no-such-seat: esta partida tiene los asientos del 0 al {last}
