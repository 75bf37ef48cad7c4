package eights

// refuse says why a move is illegal, or returns nil. The tests of legal.go
// decide; the rest only finds the words.
func (r *Round) refuse(move Move) error {
	card := move.Card
	switch {
	case move == Draw && r.CanDraw(), move == Pass && r.CanPass():
		return nil
	case move.Plays() && r.Playable().Has(card):
		return r.refuseForm(move)
	case r.Phase == Over:
		return illegal("game.over")
	case move == Pass:
		return illegal("crazy-eights.nothing-to-keep")
	case move.Plays() && !r.Hands[r.Turn].Has(card):
		return illegal("crazy-eights.not-held", "card", card)
	case r.CanPass():
		return illegal("crazy-eights.play-or-keep-drawn", "card", r.Drawn)
	case r.Phase == Hit:
		return illegal("crazy-eights.must-play-drawn", "card", r.Drawn)
	case r.Phase == Missed:
		return illegal("crazy-eights.must-draw-again")
	case move == Draw && r.Phase == Answering:
		return illegal("crazy-eights.must-finish-answer")
	case move == Draw:
		return illegal("crazy-eights.must-play")
	case r.Phase == Owing && r.NoAnswers:
		return illegal("crazy-eights.must-take", "count", r.Payable())
	case r.Phase == Owing && r.StackDebts:
		return illegal("crazy-eights.only-a-debt-card", "rank", r.Debt, "count", r.Payable())
	case !r.Fitting(r.Top, r.Suit).Has(card):
		return illegal("crazy-eights.does-not-fit", "card", card, "rank", r.Top.Rank(), "suit", r.Suit.One())
	default:
		return illegal("crazy-eights.cannot-finish-answer", "card", card, "count", r.Owed-1, "rank", r.Debt)
	}
}

// refuseForm is for a move whose card may be played.
func (r *Round) refuseForm(move Move) error {
	switch {
	case move.Names && !r.Allows(move.Card, move.Suit):
		return illegal("crazy-eights.name-another-suit", "suit", move.Suit)
	case move.Call && !r.CallIsDue(move.Card):
		return illegal("crazy-eights.nothing-to-call")
	}
	return nil
}
