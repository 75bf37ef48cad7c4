replay.bad-page: from cannot be negative, and first must be from 0 to {most}
replay.no-such-seat: this game has seats 0 to {last}
