package bot

import (
	"math/rand/v2"

	"cardroom/domain/eights"
)

// A manner is a way of choosing among the cards that fit.
type manner int

const (
	// careless plays any of them.
	careless manner = iota
	// careful mostly agrees with the rules of thumb, as a person might.
	careful
	// strict hardly ever departs from them.
	strict
	manners
)

// whims say how often each manner plays any card, and not the one of the rules of thumb.
var whims = [manners]float64{careless: 1, careful: 0.3, strict: 0.01}

// odds say how likely each manner is, in proportion to the others.
type odds [manners]float64

// stranger is what is expected of a player who has not been seen to play.
var stranger = odds{careless: 0.4, careful: 0.2, strict: 0.4}

func (o *odds) sum() float64 { return o[careless] + o[careful] + o[strict] }

// care is the chance that the player heeds the rules of thumb.
func (o *odds) care() float64 { return 1 - o[careless]/o.sum() }

func (o *odds) policy(random *rand.Rand) policy {
	if random.Float64() < o.care() {
		return byThumb
	}
	return anyFitting
}

// A choice is a move that an opponent was seen to make, kept so that it can be
// made again with an imagined hand.
type choice struct {
	table world
	move  eights.Move
	// The hand was what the first few slots of a reading have, less the cards that were gone.
	slots int
	gone  eights.Cards
}

// weigh multiplies the odds of each manner by the chance that it makes this choice from a hand.
func (c *choice) weigh(o *odds, hand eights.Cards) {
	// unlikely is the chance of a move that no manner explains, such as taking a debt that could be answered.
	const unlikely = 0.02
	w := &c.table
	w.Hands[w.Turn] = hand
	playable, byChance, byRule := w.Playable(), unlikely, unlikely
	switch {
	case c.move == eights.Draw && playable == 0, playable == c.move.Card.Set() && !c.move.Names:
		return
	case playable.Has(c.move.Card):
		byChance, byRule = 1/float64(playable.Count()), 0
		if c.move.Names {
			byChance /= float64(len(eights.Suits))
		}
		if byThumb(w, nil) == c.move {
			byRule = 1
		}
	}
	for m, whim := range &whims {
		o[m] *= whim*byChance + (1-whim)*byRule
	}
}
