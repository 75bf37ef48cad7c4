package api

import (
	"encoding/json"
	"slices"
	"time"

	"cardroom/cli/view"
	"cardroom/domain/game"
)

// SeatOf reads a seat that may be null.
func SeatOf(seat *game.Seat) game.Seat {
	if seat == nil {
		return game.NoSeat
	}
	return *seat
}

// Seat is the caller's, or NoSeat.
func (g Game) Seat() game.Seat { return SeatOf(g.MySeat) }

// Hosting says whether the caller is the host.
func (g Game) Hosting() bool { return g.MySeat != nil && g.Seat() == SeatOf(g.Host) }

// Ended says whether the game can never go on.
func (g Game) Ended() bool { return g.Status == GameStatusFinished || g.Status == GameStatusAbandoned }

// Names lists the players in seat order.
func (g Game) Names() (names []string) {
	for _, seat := range g.Seats {
		names = append(names, seat.Name)
	}
	return names
}

// AwaitedNames lists those for whom a rematch keeps seats.
func (g Game) AwaitedNames() (names []string) {
	for _, awaited := range g.Awaited {
		names = append(names, awaited.Name)
	}
	return names
}

// Has says whether the game has all of these seats.
func (g Game) Has(seats ...game.Seat) bool {
	return !slices.ContainsFunc(seats, func(seat game.Seat) bool { return seat < 0 || int(seat) >= len(g.Seats) })
}

// check refuses a game that names a seat which it does not have.
func (g Game) check() error {
	if g.Has(g.Winners...) && (g.MySeat == nil || g.Has(*g.MySeat)) && (g.Turn == nil || g.Has(*g.Turn)) {
		return nil
	}
	return ErrNonsense
}

// An Update is a game after a change.
type Update struct {
	Game Game
	// Scene has no Board until the game starts.
	Scene  view.Scene
	Events []view.Event
}

// Rewound says that the server lost changes, so that the game may be behind the last update.
func (u Update) Rewound() bool {
	return slices.ContainsFunc(u.Events, func(e view.Event) bool { return e.Type == "GameRewound" })
}

// A Reader asks for, and reads, what is particular to one kind of game.
type Reader struct {
	// Subscription is to gameUpdated, with the fragment Change and the variables id and after.
	Subscription string
	// Read fills in the board, the hand and the events' details in the engine's own
	// types, and says whether they suit the game.
	Read func(change []byte, into *Update) bool
}

// Update reads one value of gameUpdated.
func (r Reader) Update(text []byte) (Update, error) {
	var change Change
	if json.Unmarshal(text, &change) != nil {
		return Update{}, ErrNonsense
	}
	g := change.Game
	u := Update{Game: g, Scene: view.Scene{View: game.View{Seat: g.Seat(), Turn: SeatOf(g.Turn)}, Names: g.Names(), Winners: g.Winners}}
	if e := g.Ending; e != nil {
		u.Scene.Ending.Reason = e.Reason
		if e.Highlight != nil {
			u.Scene.Ending.Title, u.Scene.Ending.Story = e.Highlight.Title, e.Highlight.Text
		}
	}
	if !g.Deadline.IsZero() {
		u.Scene.Deadline = time.Now().Add(g.Deadline.Sub(change.SentAt))
	}
	for _, seat := range g.Seats {
		u.Scene.Standings = append(u.Scene.Standings, game.Standing{CardCount: seat.CardCount, Score: seat.Score})
	}
	for _, move := range g.LegalMoves {
		u.Scene.LegalMoves = append(u.Scene.LegalMoves, move.Notation)
	}
	for _, event := range change.Events {
		u.Events = append(u.Events, view.Event{Type: event.Typename, Sentence: event.Parts})
	}
	if !r.Read(text, &u) || !u.playable() {
		return Update{}, ErrNonsense
	}
	return u, g.check()
}

// playable says whether the update has every part that its status promises.
func (u Update) playable() bool {
	if u.Game.Status == GameStatusPlaying {
		return u.Scene.Board != nil && u.Game.Turn != nil && (u.Scene.Hand != nil || !u.Scene.MyTurn())
	}
	return !u.Scene.MyTurn() && (u.Scene.Board != nil || u.Game.Status != GameStatusFinished)
}
