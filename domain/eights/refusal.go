package eights

import "cardroom/domain/game"

// refuse says why a move is illegal, or returns nil. Playable, Allows and
// CanDraw decide; the rest only finds the words.
func (r *Round) refuse(move Move) error {
	card := move.Card
	switch {
	case move == Draw && r.CanDraw():
		return nil
	case move != Draw && r.Playable().Has(card):
		if card.Rank() == Eight && !r.Allows(card, move.Suit) {
			return illegal("you could not finish your answer with %ss to follow, so name another suit", move.Suit.Name())
		}
		return nil
	case r.Phase == Over:
		return illegal("the game is over")
	case move != Draw && !r.Hands[r.Turn].Has(card):
		return illegal("you do not hold the %s", card)
	case r.Phase == Hit:
		return illegal("the %s that you drew fits, so you must play it", r.Drawn)
	case r.Phase == Missed:
		return illegal("once you have drawn you cannot go back to your hand, so draw again")
	case move == Draw && r.Phase == Answering:
		return illegal("you have begun an answer, so you must finish it")
	case move == Draw:
		return illegal("the stock is empty, so you must play a card")
	case r.Phase == Owing && r.StackTwos:
		return illegal("only a two passes the debt on: play one, or take the %s", game.Count(min(r.Owed, r.StockCount), "card"))
	case !Fitting(r.Top, r.Suit).Has(card):
		return illegal("the %s is neither %s nor a %s", card, rankNames[r.Top.Rank()], r.Suit.Name())
	default:
		return illegal("after the %s you could not finish the answer, which needs %s or a two", card, game.Count(r.Owed-1, "more card"))
	}
}
