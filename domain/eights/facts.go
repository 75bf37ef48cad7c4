package eights

import "cardroom/domain/game"

// tell lists what a move did, from the round before it and the round now.
func (p *position) tell(before *Round, move Move) (facts []game.Fact) {
	now, seat := &p.round, before.Turn
	if move.Plays() {
		facts = append(facts, game.Public(CardPlayed{Seat: seat, Card: move.Card, Suit: move.Suit, Named: move.Names, Called: move.Call}))
	}
	facts = p.tellDraws(facts, before, move)
	if p.MidTurn() {
		return facts
	}
	if !move.Plays() {
		facts = append(facts, turnPassed(before, move))
	}
	if now.Phase == Over {
		return facts
	}
	next := now.After(seat)
	switch {
	case now.Direction != before.Direction:
		facts = append(facts, game.Public(DirectionReversed{Direction: now.Direction, By: now.Reverse}))
	case move.Plays() && move.Card.Rank() == now.Skip:
		facts = append(facts, game.Public(PlayerSkipped{Seat: next, By: now.Skip}))
		next = now.After(next)
	case now.Owed > 0:
		facts = append(facts, game.Public(DebtOwed{Seat: next, Count: now.Owed}))
	}
	return p.passOver(facts, next)
}

// tellDraws lists the cards that came from the old stock, any refill, and those from the new.
func (p *position) tellDraws(facts []game.Fact, before *Round, move Move) []game.Fact {
	seen := CardsDrawn{Seat: before.Turn, Debt: move == Draw && before.Phase == Owing, Penalty: move.Plays()}
	drawn := p.round.Hands[before.Turn] &^ before.Hands[before.Turn]
	if p.round.Refills == before.Refills {
		return appendDrawn(facts, seen, drawn)
	}
	refilled := p.refilled.cards
	facts = appendDrawn(facts, seen, drawn&^refilled)
	facts = append(facts, game.Public(StockRefilled{StockCount: refilled.Count(), last: !p.round.MayRefill(), strayed: p.Strayed() != nil}))
	return appendDrawn(facts, seen, drawn&refilled)
}

func appendDrawn(facts []game.Fact, seen CardsDrawn, drawn Cards) []game.Fact {
	if drawn == 0 {
		return facts
	}
	seen.Count = drawn.Count()
	own := seen
	own.Cards = drawn.List()
	return append(facts, ownedBy(seen.Seat, own, seen))
}

// turnPassed tells others of a card that was kept just as of one that missed.
func turnPassed(before *Round, move Move) game.Fact {
	seat := before.Turn
	switch {
	case before.Phase == Owing:
		return game.Public(TurnPassed{Seat: seat, Drew: before.DebtEndsTurn, Debt: before.DebtEndsTurn})
	case before.MayKeep:
		return ownedBy(seat, TurnPassed{Seat: seat, Drew: true, Kept: move == Pass}, TurnPassed{Seat: seat, Drew: true, untold: true})
	default:
		return game.Public(TurnPassed{Seat: seat, Drew: true})
	}
}

// ownedBy makes a fact of which one seat knows more than all others.
func ownedBy(owner game.Seat, own, others game.Event) game.Fact {
	return game.Private(others, func(viewer game.Seat) game.Event {
		if viewer == owner {
			return own
		}
		return others
	})
}

// passOver announces the seats that the turn went past, starting at from.
func (p *position) passOver(facts []game.Fact, from game.Seat) []game.Fact {
	for seat := from; seat != p.round.Turn; seat = p.round.After(seat) {
		facts = append(facts, game.Public(TurnPassed{Seat: seat}))
	}
	return facts
}
