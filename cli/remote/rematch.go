package remote

import (
	"context"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// Linger stays at a finished game's table, for chat and a rematch. It returns
// the rematch's table once the player asks for it, and nil if they go.
func (s *Session) Linger(ctx context.Context) (*api.Game, error) {
	s.lingering, s.pending, s.live, s.warning = true, nil, true, nil
	s.askRematch()
	err := s.Play(ctx)
	return s.next, err
}

func (s *Session) askRematch() {
	if s.Game.RematchId == "" {
		s.Screen.Ask(screen.Text("terminal.rematch.offer"))
	} else {
		s.Screen.Ask(screen.Text("terminal.rematch.answer"))
	}
}

// updateAfterTheEnd tells the news of a table whose final scores were shown.
func (s *Session) updateAfterTheEnd(before api.Game) error {
	if s.Game.Status != api.GameStatusFinished {
		return view.ErrQuit
	}
	if s.Game.RematchId != before.RematchId {
		s.askRematch()
	}
	return nil
}

func (s *Session) rematch(ctx context.Context) error {
	next, err := api.Rematch(ctx, s.Client, s.Game.Id)
	switch {
	case err != nil:
		return err
	case next.Status != api.GameStatusWaiting && next.MySeat == nil:
		return screen.Problem("terminal.rematch.started")
	}
	s.next = &next
	return view.ErrQuit
}

func (s *Session) decline(ctx context.Context) error {
	if s.Game.RematchId == "" {
		return screen.Problem("terminal.rematch.none")
	}
	offered, err := api.FindStanding(ctx, s.Client, s.Game.RematchId)
	// In a rematch that has begun, leaving would give up a seat that was taken on another device.
	if err == nil && offered != nil && offered.MySeat == nil {
		_, err = api.Leave(ctx, s.Client, offered.Id)
	}
	if err != nil {
		return err
	}
	s.Screen.Tell("terminal.rematch.declined")
	return view.ErrQuit
}

func (s *Session) release(ctx context.Context, name string) error {
	names := s.Game.AwaitedNames()
	i := findName(names, name)
	if i < 0 {
		return screen.Problem("terminal.rematch.not-awaited", "name", game.Quote(name))
	}
	return api.Release(ctx, s.Client, s.Game.Id, names[i])
}
