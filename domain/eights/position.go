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
	discards  Cards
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
	move, err := ParseMove(text)
	if err != nil {
		return nil, nil, err
	}
	if err := p.round.refuse(move); err != nil {
		return nil, nil, err
	}
	next := *p
	next.round.Apply(move)
	if move != Draw {
		next.discards |= move.Card.Set()
	}
	return &next, next.settle(next.tell(&p.round, move)), nil
}

// tell lists what a move did, from the round before it and the round now.
func (p *position) tell(before *Round, move Move) []game.Fact {
	now, seat := &p.round, before.Turn
	facts := []game.Fact{moved(before, now, move)}
	if p.MidTurn() {
		return facts
	}
	if move == Draw {
		facts = append(facts, game.Public(TurnPassed{Seat: seat, Drew: before.Phase != Owing}))
	}
	if now.Phase == Over {
		return facts
	}
	next := now.After(seat)
	switch {
	case now.Direction != before.Direction:
		facts = append(facts, game.Public(DirectionReversed{Direction: now.Direction}))
	case move.Card.Rank() == Queen:
		facts = append(facts, game.Public(PlayerSkipped{Seat: next}))
		next = now.After(next)
	case now.Owed > 0:
		facts = append(facts, game.Public(DebtOwed{Seat: next, Count: now.Owed}))
	}
	return p.passOver(facts, next)
}

func moved(before, now *Round, move Move) game.Fact {
	seat := before.Turn
	if move != Draw {
		return game.Public(CardPlayed{Seat: seat, Card: move.Card, Suit: move.Suit})
	}
	drawn := now.Hands[seat] &^ before.Hands[seat]
	seen := CardsDrawn{Seat: seat, Count: drawn.Count(), Debt: before.Phase == Owing}
	return game.Private(seen, func(viewer game.Seat) game.Event {
		own := seen
		if viewer == seat {
			own.Cards = drawn.List()
		}
		return own
	})
}

// passOver announces the seats that the turn went past, starting at from.
func (p *position) passOver(facts []game.Fact, from game.Seat) []game.Fact {
	for seat := from; seat != p.round.Turn; seat = p.round.After(seat) {
		facts = append(facts, game.Public(TurnPassed{Seat: seat}))
	}
	return facts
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
		p.totals[seat] += hand.Points()
		scored.Hands = append(scored.Hands, hand.List())
		scored.Points = append(scored.Points, hand.Points())
		scored.Totals = append(scored.Totals, p.totals[seat])
	}
	p.scored = scored
}

func (p *position) dealRound(facts []game.Fact) []game.Fact {
	p.number++
	dealt := p.deals.deal(p.number)
	p.round, p.discards = dealt.round(p.deals.rules.StackTwos), dealt.Top.Set()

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
	}
	return game.JSON(deals)
}
