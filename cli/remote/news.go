package remote

import (
	"context"
	"time"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/words"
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
		s.Screen.Warn("terminal.lost")
	} else {
		// The server has just answered, so the likely cause is a proxy that passes no WebSocket.
		s.Screen.Complain(screen.Problem("terminal.cannot-follow", "reason", cause))
	}
}

func (s *Session) update(ctx context.Context, update api.Update) error {
	// After a gap or a rewind, nothing on the screen can be relied on.
	before, returned, wasPlayedFor := s.Game, !s.live || update.Rewound(), s.playedFor()
	if s.lost {
		s.Screen.Say(screen.Good(screen.Text("terminal.reconnected")))
	}
	s.heard, s.live, s.lost = true, true, false
	s.Game, s.scene = update.Game, update.Scene
	if !s.rulesTold {
		s.TellRules()
	}
	s.settleSending(ctx, update.Rewound(), returned)
	s.tell(update.Events)
	if s.lingering {
		return s.updateAfterTheEnd(before)
	}
	if s.Seated && s.Game.MySeat == nil && s.Game.Status != api.GameStatusAbandoned {
		s.Seated = false
		return ErrUnseated
	}
	switch s.Game.Status {
	case api.GameStatusWaiting:
		if advise := returned || before.Hosting() != s.Game.Hosting(); advise || len(before.Seats) != len(s.Game.Seats) || len(before.Awaited) != len(s.Game.Awaited) {
			s.showWaiting(advise)
		}
	case api.GameStatusPlaying:
		s.showTurn(before, returned, wasPlayedFor)
	case api.GameStatusFinished:
		view.End(s.Screen, s.Narrator, s.scene)
	case api.GameStatusAbandoned:
		if s.Game.ReplacedBy == "" {
			s.Screen.Tell("terminal.abandoned")
		}
	}
	return nil
}

func (s *Session) tell(events []view.Event) {
	for _, event := range events {
		switch event.Type {
		case "MessageSent", "ReactionSent":
			s.Screen.Say(screen.Chat(event.Sentence.String()))
		case "TurnTimedOut", "GamePaused", "StandInBegan", "GameRewound", "GameRemoved", "GamePruned":
			s.Screen.Say(screen.Alert(event.Sentence.String()))
		case "RematchReplaced":
			s.Screen.Warn("terminal.rematch.replaced")
		case "GameFinished":
			// The final scores say it.
		default:
			s.Narrator.Tell(s.scene, event)
		}
	}
}

func (s *Session) showWaiting(withAdvice bool) {
	s.Screen.Tell("terminal.waiting", "count", s.Game.SeatCount-len(s.Game.Seats), "names", words.ListOf(s.Game.Names()))
	if len(s.Game.Awaited) > 0 {
		s.Screen.Tell("terminal.seats-kept", "names", words.ListOf(s.Game.AwaitedNames()))
	}
	if withAdvice && s.Game.Hosting() {
		s.Screen.Tell("terminal.fill-or-start")
	}
}

func (s *Session) showTurn(before api.Game, returned, wasPlayedFor bool) {
	s.scene.Remarks = s.remarks()
	moved := before.Version != s.Game.Version || before.Status != api.GameStatusPlaying
	// A turn that the player takes back was not shown when it began.
	returned = returned || (wasPlayedFor && !moved && !s.playedFor())
	if returned {
		s.Narrator.Show(s.scene)
	} else if moved && !s.playedFor() {
		s.Narrator.Turn(s.scene)
	}
	s.warning = nil
	if wait := time.Until(s.scene.Deadline) - lastCall; s.scene.MyTurn() && wait > 0 {
		s.warning = time.After(wait)
	}
	switch {
	case !s.Seated:
	case mine(s.Game).StandIn && (returned || !mine(before).StandIn || (s.scene.MyTurn() && before.Seat() != api.SeatOf(before.Turn))):
		s.Screen.Warn("terminal.stood-in")
	case s.Game.Paused && (returned || !before.Paused):
		s.Screen.Warn("terminal.paused")
	case s.playedFor():
	case mine(s.Game).Away && (returned || !mine(before).Away):
		s.Screen.Warn("terminal.away")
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
		s.Screen.Warn("terminal.last-call", "count", int(lastCall.Seconds()))
	}
}
