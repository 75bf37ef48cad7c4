replay.bad-page: from ne peut pas être négatif, et first doit aller de 0 à {most}
replay.no-such-seat: les places de cette partie vont de 0 à {last}
