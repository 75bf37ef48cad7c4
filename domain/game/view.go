package game

// A View is all that one seat, or a spectator, may know of a position.
type View struct {
	Seat      Seat
	Turn      Seat
	Board     Board
	Standings []Standing
	// Hand is nil for a spectator.
	Hand Hand
	// LegalMoves is empty unless it is the seat's turn.
	LegalMoves []string
}

// ViewOf builds a seat's view from the parts that the seat may know.
func ViewOf(position Position, seat Seat) View {
	view := View{Seat: seat, Turn: position.Turn(), Board: position.Board(), Standings: position.Standings()}
	if seat == NoSeat {
		return view
	}
	view.Hand = position.Hand(seat)
	if seat == view.Turn {
		view.LegalMoves = position.LegalMoves()
	}
	return view
}
