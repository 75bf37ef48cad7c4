package remote

import (
	"context"
	"fmt"
	"time"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// lastCall is how long before the deadline a player is warned.
const lastCall = 10 * time.Second

func (s *Session) learn(ctx context.Context, news api.News) error {
	switch news := news.(type) {
	case api.Update:
		return s.update(ctx, news)
	case api.Connected:
		s.presence.change(news)
	case api.Absent:
		s.presence.absent = news
		s.offerStandIn()
	case api.Lost:
		s.lose(news.Err)
	case api.Stopped:
		return news.Err
	}
	return nil
}

func (s *Session) lose(cause error) {
	s.live, s.lost, s.warning, s.presence.absent = false, true, nil, nil
	if s.heard {
		s.Screen.Say(screen.Alert("The connection is lost, so what you see may be out of date. Reconnecting…"))
	} else {
		// The server has just answered, so the likely cause is a proxy that passes no WebSocket.
		s.Screen.Complain(fmt.Errorf("cannot follow the game, but will keep trying (%w)", cause))
	}
}

func (s *Session) update(ctx context.Context, update api.Update) error {
	// After a gap or a rewind, nothing on the screen can be relied on.
	before, returned := s.Game, !s.live || update.Rewound()
	if s.lost {
		s.Screen.Say(screen.Good("Connected again."))
	}
	if !s.heard {
		s.Screen.Say(s.view.Describe(update.Rules))
	}
	s.heard, s.live, s.lost = true, true, false
	s.Game = update.Game
	s.table = view.Table{
		View: update.View, Rules: update.Rules, Version: s.Game.Version, Names: s.Game.Names(),
		Winners: s.Game.Winners, Deadline: update.Deadline,
	}
	s.settleSending(ctx, update.Rewound(), returned)
	s.tell(update.Events)
	if s.Seated && s.Game.MySeat == nil && s.Game.Status != api.Abandoned {
		s.Seated = false
		return ErrUnseated
	}
	switch s.Game.Status {
	case api.Waiting:
		if advise := returned || before.Hosting() != s.Game.Hosting(); advise || len(before.Seats) != len(s.Game.Seats) {
			s.showWaiting(advise)
		}
	case api.Playing:
		s.showTurn(before, returned)
	case api.Finished:
		s.table.Remarks = nil
		view.End(s.Screen, s.view, s.table)
	case api.Abandoned:
		s.Screen.Say("The game will not be finished.")
	}
	return nil
}

func (s *Session) tell(events []api.Event) {
	for _, event := range events {
		switch event.Type {
		case "MessageSent", "ReactionSent":
			s.Screen.Say(screen.Chat(event.Text))
		case "TurnTimedOut", "GamePaused", "StandInBegan", "GameRewound":
			s.Screen.Say(screen.Alert(event.Text))
		default:
			view.Tell(s.view, s.table, view.Event{Text: event.Text, Detail: event.Detail})
		}
	}
}

func (s *Session) showWaiting(withAdvice bool) {
	s.Screen.Sayf("Waiting for %s. At the table: %s.", game.Count(s.Game.SeatCount-len(s.Game.Seats), "more player"), game.List(s.Game.Names()))
	if withAdvice && s.Game.Hosting() {
		s.Screen.Say("Type fill to give the empty seats to bots, or start to play with fewer.")
	}
}

func (s *Session) showTurn(before api.Game, returned bool) {
	s.table.Remarks = s.remarks()
	moved := before.Version != s.Game.Version || before.Status != api.Playing
	if returned {
		s.view.Show(s.table)
	} else if moved {
		s.view.Turn(s.table)
	}
	s.warning = nil
	if wait := time.Until(s.table.Deadline) - lastCall; s.table.MyTurn() && wait > 0 {
		s.warning = time.After(wait)
	}
	switch {
	case !s.Seated:
	case mine(s.Game).StandIn && (returned || !mine(before).StandIn):
		s.Screen.Say(screen.Alert("Type back to play your own turns again."))
	case s.Game.Paused && (returned || !before.Paused):
		s.Screen.Say(screen.Alert("The game is paused until someone is back. Type back to go on."))
	case mine(s.Game).Away && (returned || !mine(before).Away):
		s.Screen.Say(screen.Alert("Your last turn was played for you. Type back, or just make your next move."))
	}
	s.offerStandIn()
	if moved || returned {
		s.ask()
	}
}

func mine(g api.Game) api.Seat {
	if g.MySeat == nil {
		return api.Seat{}
	}
	return g.Seats[g.Seat()]
}

func (s *Session) warn() {
	if s.canMove() {
		s.Screen.Say(screen.Alert(fmt.Sprintf("In %.0f seconds your turn will be played for you.", lastCall.Seconds())))
	}
}
