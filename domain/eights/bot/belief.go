package bot

import (
	"math/rand/v2"

	"cardroom/domain/game"
)

// roundsRemembered keeps a late move as cheap as an early one.
const roundsRemembered = 4

// A belief is what one seat makes of the cards that it cannot see.
type belief struct {
	seen      world
	opponents []opponent
}

type opponent struct {
	seat     game.Seat
	readings [habits]reading
	// care is the chance that the opponent is a careful player.
	care float64
}

func believe(sight game.Sight) *belief {
	b := &belief{seen: visible(sight)}
	b.seen.policies[sight.Seat] = tuned.choose
	rounds := watchRounds(sight, roundsRemembered)
	for seat, readings := range rounds[0].readings {
		o := opponent{seat: game.Seat(seat), readings: readings, care: care(rounds, seat)}
		if !readings[eager].refuted {
			b.seen.lacks[seat] = readings[eager].lacks()
		}
		if o.seat != sight.Seat {
			b.opponents = append(b.opponents, o)
		}
	}
	return b
}

// care weighs the rounds in which a seat kept or broke the careful habit.
func care(rounds []watcher, seat int) float64 {
	const oddsIfKept, oddsIfBroken = 3, 0.1
	odds := 1.0
	for age, round := range rounds {
		if round.readings[seat][careful].refuted {
			odds *= oddsIfBroken
		} else if age > 0 {
			odds *= oddsIfKept
		}
	}
	return odds / (1 + odds)
}

// imagine deals the unseen cards in one of the ways that fit the belief, and
// gives each opponent a way of playing.
func (b *belief) imagine(random *rand.Rand) world {
	w := b.seen
	d := dealing{unseen: w.unseen(), free: w.unseen(), random: random}
	for i := range b.opponents {
		o, h := &b.opponents[i], eager
		w.Hands[o.seat], w.policies[o.seat] = 0, anyFitting
		if random.Float64() < o.care {
			w.policies[o.seat], h = byThumb, careful
		}
		for h > lawful && o.readings[h].refuted {
			h--
		}
		for _, possible := range o.readings[h].slots {
			d.slots[d.count] = slot{seat: o.seat, possible: possible & d.unseen}
			d.count++
		}
	}
	d.deal(&w)
	return w
}
