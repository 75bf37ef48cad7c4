package eights

import (
	"encoding/json"
	"slices"

	"cardroom/domain/game"
)

// A position is the round in play and the score so far. When the game is over
// it keeps the last round as that ended.
type position struct {
	deals     *deals
	number    int
	round     Round
	refilled  *refill
	totals    [MaxSeats]int
	roundsWon [MaxSeats]int
	scored    *ScoredRound
}

func (p *position) Turn() game.Seat {
	if p.round.Phase == Over {
		return game.NoSeat
	}
	return p.round.Turn
}

func (p *position) MidTurn() bool {
	phase := p.round.Phase
	return phase != Free && phase != Owing && phase != Over
}

func (p *position) LegalMoves() []string {
	moves := p.round.AppendLegal(make([]Move, 0, 32))
	notations := make([]string, len(moves))
	for i, move := range moves {
		notations[i] = move.String()
	}
	return notations
}

func (p *position) Apply(text string) (game.Position, []game.Fact, error) {
	move, err := p.round.ParseMove(text)
	if err != nil {
		return nil, nil, err
	}
	if err := p.round.refuse(move); err != nil {
		return nil, nil, err
	}
	next := *p
	next.round.Apply(move)
	if next.round.Refills > p.round.Refills {
		// A refill leaves no discards for a second in the same move.
		cards := p.round.Discards &^ next.round.Top.Set()
		next.refilled = &refill{round: p.number, number: next.round.Refills, cards: cards, previous: p.refilled}
	}
	return &next, next.settle(next.tell(&p.round, move)), nil
}

// settle scores a round that is over and deals the next. It loops because a
// rigged deal can be blocked from the start.
func (p *position) settle(facts []game.Fact) []game.Fact {
	for p.round.Phase == Over {
		p.score()
		facts = append(facts, game.Public(RoundScored{Result: p.scored}))
		if slices.Max(p.scored.Totals) >= p.deals.rules.TargetScore {
			return append(facts, game.Public(game.Finished{Winners: p.Outcome().Winners}))
		}
		facts = p.dealRound(facts)
	}
	return facts
}

func (p *position) score() {
	scored := &ScoredRound{Round: p.number, WentOut: game.NoSeat, previous: p.scored}
	for seat, hand := range p.round.Hands[:p.round.Seats] {
		if hand == 0 {
			scored.WentOut = game.Seat(seat)
			p.roundsWon[seat]++
		}
		p.totals[seat] += p.round.Points(hand)
		scored.Hands = append(scored.Hands, hand.List())
		scored.Points = append(scored.Points, p.round.Points(hand))
		scored.Totals = append(scored.Totals, p.totals[seat])
	}
	p.scored = scored
}

func (p *position) dealRound(facts []game.Fact) []game.Fact {
	p.number++
	dealt := p.deals.deal(p.number)
	p.round = dealt.round(p.deals.house, p.deals.refills(p.number))

	seen := RoundDealt{Round: p.number, Leader: *dealt.Leader, Top: dealt.Top, StockCount: len(dealt.Stock)}
	for _, hand := range dealt.Hands {
		seen.CardCounts = append(seen.CardCounts, len(hand))
	}
	hands := p.round.Hands
	facts = append(facts, game.Private(seen, func(viewer game.Seat) game.Event {
		own := seen
		own.Cards = hands[viewer].List()
		return own
	}))
	return p.passOver(facts, *dealt.Leader)
}

func (p *position) Outcome() game.Outcome {
	outcome := game.Outcome{RoundsWon: slices.Clone(p.roundsWon[:p.round.Seats])}
	if p.scored != nil {
		outcome.Rounds, outcome.Draws = p.scored.Round, p.scored.Round
	}
	for _, won := range outcome.RoundsWon {
		outcome.Draws -= won
	}
	if p.round.Phase == Over {
		merits := make([]int, p.round.Seats)
		for seat := range merits {
			merits[seat] = -p.totals[seat]
		}
		outcome.Places = game.Places(merits)
		outcome.Winners = game.FirstPlaced(outcome.Places)
	}
	return outcome
}

func (p *position) Deals() json.RawMessage {
	deals := make([]deal, p.number)
	for i := range deals {
		deals[i] = p.deals.deal(i + 1)
		deals[i].Refills = nil
	}
	for made := p.refilled; made != nil; made = made.previous {
		d := &deals[made.round-1]
		d.Refills = slices.Insert(d.Refills, 0, p.deals.refills(made.round).order(made.number, made.cards))
	}
	return game.JSON(deals)
}
