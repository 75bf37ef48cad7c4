package table

import (
	"slices"

	"cardroom/domain/game"
)

// A Device is the label by which players say that they pass one phone round. It is
// theirs to choose, and is shown to nobody, so that no stranger can claim to be there.
type Device string

const maxDeviceBytes = 128

// sharesDeviceWith returns the first seat that is played on a seat's device, if that is an earlier one.
func (s *state) sharesDeviceWith(seat game.Seat) game.Seat {
	own := s.players[seat]
	if own.Device == "" || !own.held() {
		return game.NoSeat
	}
	return game.Seat(slices.IndexFunc(s.players[:seat], func(p player) bool { return p.held() && p.Device == own.Device }))
}

// apart says whether a guest can keep someone waiting who is not there to nudge them.
func (s *state) apart() bool {
	devices := 0
	for seat, p := range s.players {
		if p.held() && s.sharesDeviceWith(game.Seat(seat)) == game.NoSeat {
			devices++
		}
	}
	return s.Reserved || devices > 1
}

// sharedDevice says whether a seat began the game on one device with another. Whoever
// holds that device can see both hands, so the game says nothing of either's skill.
func (s *state) sharedDevice(seat game.Seat) bool {
	own := s.players[seat].Device
	return own != "" && s.count(func(p player) bool { return p.Device == own }) > 1
}

// FaceDown turns a player's updates into those for a screen that others look at. Once
// the cards are dealt they show what a spectator sees, and still lead on to the rematch.
func FaceDown(updates Stream[*Update]) Stream[*Update] { return faceDown{updates} }

type faceDown struct{ Stream[*Update] }

func (f faceDown) Next() (*Update, bool) {
	update, changed := f.Stream.Next()
	if !changed {
		return nil, false
	}
	update.listener = game.NoSeat
	if view := update.Game; view.Status != Waiting {
		view.MySeat, view.Hand, view.LegalMoves = game.NoSeat, nil, nil
		view.HintsAllowed, view.LeavingLoses = false, false
	}
	return update, true
}
