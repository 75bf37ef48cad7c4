package eights

import (
	"cmp"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// An Exhibit is the card that won a game, or a hand that was scored.
type Exhibit struct{ Cards []Card }

func (p *position) Ending([]game.Fact) game.Ending {
	totals, winners := slices.Sorted(slices.Values(p.scored.Totals)), p.Outcome().Winners
	if len(winners) > 1 {
		return game.Ending{Reason: words.Say("crazy-eights.ending.tie", "count", totals[0]), Highlight: p.costliestHand()}
	}
	return game.Ending{
		Reason:    words.Say("crazy-eights.ending.lowest", "count", totals[0], "next", totals[1]),
		Highlight: cmp.Or(p.turningPoint(winners[0]), p.winningCard(), p.costliestHand()),
	}
}

// turningPoint is the round that gave the winner the lead for good, unless the first did.
func (p *position) turningPoint(winner game.Seat) *game.Highlight {
	for round := p.scored; round.previous != nil; round = round.previous {
		before := round.previous
		if rival := before.bestBut(winner); before.Totals[rival] <= before.Totals[winner] {
			return &game.Highlight{
				Title:   words.Say("game.turning-point"),
				Story:   words.Say("crazy-eights.ending.took-the-lead", "player", winner, "round", round.Round, "rival", rival, "count", round.Points[rival]),
				Exhibit: Exhibit{Cards: round.Hands[rival]},
			}
		}
	}
	return nil
}

// bestBut is the seat with the lowest total, leaving one out.
func (r *ScoredRound) bestBut(left game.Seat) game.Seat {
	best := game.NoSeat
	for seat := range game.Seat(len(r.Totals)) {
		if seat != left && (best == game.NoSeat || r.Totals[seat] < r.Totals[best]) {
			best = seat
		}
	}
	return best
}

// winningCard is for a game of one round in which somebody went out.
func (p *position) winningCard() *game.Highlight {
	if p.scored.previous != nil || p.scored.WentOut == game.NoSeat {
		return nil
	}
	return &game.Highlight{
		Title:   words.Say("crazy-eights.ending.winning-card"),
		Story:   words.Say("crazy-eights.ending.went-out", "player", p.scored.WentOut, "card", p.round.Top),
		Exhibit: Exhibit{Cards: []Card{p.round.Top}},
	}
}

// costliestHand is the one that scored most, or the latest of several.
func (p *position) costliestHand() *game.Highlight {
	worst := p.scored
	for round := worst.previous; round != nil; round = round.previous {
		if slices.Max(round.Points) > slices.Max(worst.Points) {
			worst = round
		}
	}
	seat := game.Seat(slices.Index(worst.Points, slices.Max(worst.Points)))
	return &game.Highlight{
		Title:   words.Say("crazy-eights.ending.costliest-hand"),
		Story:   words.Say("crazy-eights.ending.caught", "player", seat, "count", worst.Points[seat], "round", worst.Round),
		Exhibit: Exhibit{Cards: worst.Hands[seat]},
	}
}
