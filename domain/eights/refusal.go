package eights

// refuse says why a move is illegal, or returns nil. Playable, Allows and
// CanDraw decide; the rest only finds the words.
func (r *Round) refuse(move Move) error {
	card := move.Card
	switch {
	case move == Draw && r.CanDraw():
		return nil
	case move != Draw && r.Playable().Has(card):
		if card.Rank() == Eight && !r.Allows(card, move.Suit) {
			return illegal("crazy-eights.name-another-suit", "suit", move.Suit)
		}
		return nil
	case r.Phase == Over:
		return illegal("game.over")
	case move != Draw && !r.Hands[r.Turn].Has(card):
		return illegal("crazy-eights.not-held", "card", card)
	case r.Phase == Hit:
		return illegal("crazy-eights.must-play-drawn", "card", r.Drawn)
	case r.Phase == Missed:
		return illegal("crazy-eights.must-draw-again")
	case move == Draw && r.Phase == Answering:
		return illegal("crazy-eights.must-finish-answer")
	case move == Draw:
		return illegal("crazy-eights.must-play")
	case r.Phase == Owing && r.StackTwos:
		return illegal("crazy-eights.only-a-two", "count", min(r.Owed, r.StockCount))
	case !Fitting(r.Top, r.Suit).Has(card):
		return illegal("crazy-eights.does-not-fit", "card", card, "rank", r.Top.Rank(), "suit", r.Suit.One())
	default:
		return illegal("crazy-eights.cannot-finish-answer", "card", card, "count", r.Owed-1)
	}
}
