package table

import (
	"reflect"
	"slices"
)

// Most of a game is as it was an update ago. Each of these parts is the update's own Game, or nil if the
// reader has that part already. So a part shows nothing that Game does not, and is never of another revision.

// Setup is the game if the reader does not have its rules.
func (u *Update) Setup() *Game {
	return u.unless(func(a, b *Game) bool { return reflect.DeepEqual(a.Rules, b.Rules) })
}

// Table is the game if more than the play has changed.
func (u *Update) Table() *Game {
	return u.unless(func(a, b *Game) bool {
		return a.SameButForPlay(b.Shared) && reflect.DeepEqual(a.standing(), b.standing())
	})
}

// Own is the game if the reader's hand or legal moves have changed.
func (u *Update) Own() *Game {
	return u.unless(func(a, b *Game) bool {
		return slices.Equal(a.LegalMoves, b.LegalMoves) && reflect.DeepEqual(a.Hand, b.Hand)
	})
}

func (u *Update) unless(same func(before, now *Game) bool) *Game {
	if u.before != nil && same(u.before, u.Game) {
		return nil
	}
	return u.Game
}

// SameButForPlay says whether two revisions differ only in what any move may change.
func (s *Shared) SameButForPlay(as *Shared) bool {
	return reflect.DeepEqual(s.withoutPlay(), as.withoutPlay())
}

// These two blank what does not count, so that a field that is added does.

func (s *Shared) withoutPlay() *Shared {
	rest := *s
	rest.Version, rest.Revision, rest.Turn, rest.Deadline, rest.Board, rest.of = 0, 0, 0, nil, nil, nil
	rest.Seats = slices.Clone(s.Seats)
	for i := range rest.Seats {
		rest.Seats[i].CardCount, rest.Seats[i].Score = 0, 0
	}
	return &rest
}

// standing is where the caller stands at the table, without their cards.
func (g *Game) standing() *Game {
	rest := *g
	rest.Shared, rest.Hand, rest.LegalMoves = nil, nil, nil
	return &rest
}

// CardCounts are by seat.
func (s *Shared) CardCounts() []int { return s.bySeat(func(seat Seat) int { return seat.CardCount }) }

// Scores are by seat.
func (s *Shared) Scores() []int { return s.bySeat(func(seat Seat) int { return seat.Score }) }

func (s *Shared) bySeat(figure func(Seat) int) []int {
	figures := make([]int, len(s.Seats))
	for i, seat := range s.Seats {
		figures[i] = figure(seat)
	}
	return figures
}
