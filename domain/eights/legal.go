package eights

// CanDraw says whether Draw is legal.
func (r *Round) CanDraw() bool {
	return r.StockCount > 0 && r.Phase != Hit && r.Phase != Answering && r.Phase != Over
}

// CanPass says whether Pass is legal.
func (r *Round) CanPass() bool { return r.MayKeep && r.Phase == Hit }

// Playable holds the cards that may be played now. For a wild card, Allows says
// with which suits.
func (r *Round) Playable() Cards {
	switch r.Phase {
	case Free, Paid:
		return r.Hands[r.Turn] & r.Fitting(r.Top, r.Suit)
	case Hit:
		return r.Drawn.Set()
	case Owing, Answering:
		return r.answers()
	default:
		return 0
	}
}

// Allows says whether a playable wild card may name a suit.
func (r *Round) Allows(wild Card, suit Suit) bool {
	if r.Phase != Owing && r.Phase != Answering {
		return true
	}
	return r.completes(r.Hands[r.Turn]&^wild.Set(), r.Fitting(wild, suit), r.Owed-1)
}

// EndsTurn is false for a playable card in the middle of an answer.
func (r *Round) EndsTurn(card Card) bool { return r.Owed <= 1 || card.Rank() == r.Debt }

// CallIsDue says whether a playable card costs two more unless it is played with the call.
func (r *Round) CallIsDue(card Card) bool {
	return r.LastCardCall && r.Hands[r.Turn].Count() == 2 && r.EndsTurn(card)
}

// AppendLegal adds every legal move to moves.
func (r *Round) AppendLegal(moves []Move) []Move {
	for card := range r.Playable().All() {
		if !r.IsWild(card) {
			moves = r.appendForms(moves, Play(card))
			continue
		}
		for _, suit := range Suits {
			if r.Allows(card, suit) {
				moves = r.appendForms(moves, PlayWild(card, suit))
			}
		}
	}
	if r.CanDraw() {
		moves = append(moves, Draw)
	}
	if r.CanPass() {
		moves = append(moves, Pass)
	}
	return moves
}

// appendForms adds a play, and the same with the call if that is due.
func (r *Round) appendForms(moves []Move, play Move) []Move {
	moves = append(moves, play)
	if play.Call = r.CallIsDue(play.Card); play.Call {
		moves = append(moves, play)
	}
	return moves
}

// answers holds the cards with which an answer can go on and still be finished.
func (r *Round) answers() (answers Cards) {
	hand := r.Hands[r.Turn]
	switch {
	case r.NoAnswers:
		return 0
	case r.StackDebts:
		return hand & r.Debt.Cards()
	}
	for card := range (hand & r.Fitting(r.Top, r.Suit)).All() {
		if r.leadsOn(hand, card, r.Owed) {
			answers |= card.Set()
		}
	}
	return answers
}

// leadsOn says whether an answer that needs owed more cards can be finished by
// playing card first.
func (h *House) leadsOn(hand Cards, card Card, owed int) bool {
	rest := hand &^ card.Set()
	switch card.Rank() {
	case h.Debt:
		return true
	case h.Wild:
		// Some suit can be named for any card at all.
		return h.completes(rest, Pack, owed-1)
	default:
		return h.completes(rest, h.Fitting(card, card.Suit()), owed-1)
	}
}

func (h *House) completes(hand, fitting Cards, owed int) bool {
	if owed == 0 {
		return true
	}
	for rest := hand & fitting; rest != 0; rest &= rest - 1 {
		if h.leadsOn(hand, rest.First(), owed) {
			return true
		}
	}
	return false
}
