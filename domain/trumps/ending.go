package trumps

import (
	"cmp"
	"iter"
	"slices"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// An Exhibit is a card as it won a round. Value is as printed.
type Exhibit struct {
	Card     *deck.Card
	Category string
	// Title is the category's.
	Title, Value words.Text
}

func (p *position) Ending(facts []game.Fact) game.Ending {
	winners, rounds := p.Outcome().Winners, roundsIn(facts)
	byWinner := func(r *Round) bool { return slices.Contains(winners, r.Winner) }
	byAnyone := func(r *Round) bool { return r.Winner != game.NoSeat }
	return game.Ending{
		Reason:    p.reason(),
		Highlight: cmp.Or(p.turningPoint(rounds, winners), bestCard(rounds, byWinner), bestCard(rounds, byAnyone)),
	}
}

func (p *position) reason() words.Message {
	t := &p.piles
	counts := t.CardCounts()
	slices.Sort(counts)
	most, next := counts[t.Seats-1], counts[t.Seats-2]
	switch atLimit := t.Rounds == t.Rules.RoundLimit; {
	case most == 0:
		return words.Say("top-trumps.ending.no-cards")
	case next == 0:
		return words.Say("top-trumps.ending.last-with-cards", "count", t.Rounds)
	case atLimit && most == next:
		return words.Say("top-trumps.ending.tie-after-rounds", "count", t.Rounds, "most", most)
	case atLimit:
		return words.Say("top-trumps.ending.most-after-rounds", "count", t.Rounds, "most", most, "next", next)
	case most == next:
		return words.Say("top-trumps.ending.tie-after-turns", "count", t.Rules.TurnsEach, "most", most)
	default:
		return words.Say("top-trumps.ending.most-after-turns", "count", t.Rules.TurnsEach, "most", most, "next", next)
	}
}

func roundsIn(facts []game.Fact) iter.Seq[*Round] {
	return func(yield func(*Round) bool) {
		for _, fact := range facts {
			if played, ok := fact.SeenBy(game.NoSeat).(RoundPlayed); ok && !yield(played.Result) {
				return
			}
		}
	}
}

// turningPoint is the round that gave the lead for good to a winner who had been a quarter of the cards behind.
func (p *position) turningPoint(rounds iter.Seq[*Round], winners []game.Seat) *game.Highlight {
	if len(winners) != 1 {
		return nil
	}
	winner, behind, dealt := winners[0], 0, len(p.piles.Communal)
	for _, count := range p.piles.CardCounts() {
		dealt += count
	}
	var turning *Round
	for round := range rounds {
		if lead := round.leadOf(winner); lead <= 0 {
			behind, turning = max(behind, -lead), nil
		} else if turning == nil {
			turning = round
		}
	}
	if 4*behind < dealt {
		return nil
	}
	// Only a round that they won can have brought them level and past.
	won := turning.exhibit()
	return &game.Highlight{
		Title:   words.Say("game.turning-point"),
		Story:   words.Say("top-trumps.ending.came-back", "player", winner, "count", behind, "round", turning.Number, "card", won.Card.Title()),
		Exhibit: won,
	}
}

// leadOf is how many more cards the round left a seat than the best of the others.
func (r *Round) leadOf(seat game.Seat) int {
	best := 0
	for other, count := range r.CardCounts {
		if game.Seat(other) != seat {
			best = max(best, count)
		}
	}
	return r.CardCounts[seat] - best
}

func (r *Round) exhibit() Exhibit {
	won := r.Shown[slices.IndexFunc(r.Shown, func(s Shown) bool { return s.Seat == r.Winner })]
	return Exhibit{Card: won.Card, Category: r.Category, Title: r.Title(), Value: won.Label()}
}

// bestCard is the one that won one player most of the rounds that count, or the latest of several.
func bestCard(rounds iter.Seq[*Round], counts func(*Round) bool) *game.Highlight {
	type holding struct {
		seat game.Seat
		card *deck.Card
	}
	wins, most := map[holding]int{}, 0
	var best *Round
	for round := range rounds {
		if !counts(round) {
			continue
		}
		held := holding{round.Winner, round.exhibit().Card}
		if wins[held]++; wins[held] >= most {
			best, most = round, wins[held]
		}
	}
	if best == nil {
		return nil
	}
	won := best.exhibit()
	return &game.Highlight{
		Title:   words.Say("top-trumps.ending.best-card"),
		Story:   words.Say("top-trumps.ending.rounds-won", "player", best.Winner, "count", most, "round", best.Number, "card", won.Card.Title()),
		Exhibit: won,
	}
}
