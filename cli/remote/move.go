package remote

import (
	"context"
	"errors"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

var errOffline = screen.Problem("terminal.offline")

// hear acts on a line of input.
func (s *Session) hear(ctx context.Context, line string) error {
	command, found := s.findCommand(ctx, line)
	if !s.Screen.Typed && s.Seated && !s.canMove() && (!found || command.onTurn) {
		s.held = &line
		return nil
	}
	s.Screen.Accept(line)
	pending := s.pending
	s.pending = nil
	var err error
	switch {
	case pending != nil && view.IsYes(line):
		err = pending.run()
	case pending != nil && (line == "" || view.IsNo(line)):
	case found && !s.live && !command.offline:
		err = errOffline
	case found:
		err = command.run()
	default:
		err = s.move(ctx, line)
	}
	if errors.Is(err, view.ErrQuit) || ctx.Err() != nil {
		return view.ErrQuit
	}
	if err != nil {
		s.Screen.Complain(err)
	}
	s.ask()
	return nil
}

func (s *Session) move(ctx context.Context, line string) error {
	switch {
	case s.canMove():
		move, err := s.Narrator.Read(s.scene, line)
		if err == nil && move != "" {
			s.send(ctx, move)
		}
		return err
	case line == "":
		return nil
	case !s.live:
		return errOffline
	case s.sending != nil:
		return screen.Problem("terminal.still-sending")
	case s.Game.Status != api.GameStatusPlaying || !s.Seated:
		return screen.Problem("terminal.not-a-command", "text", game.Quote(line))
	}
	return screen.Problem("terminal.not-your-turn", "name", s.scene.Names[s.scene.Turn])
}

// A sending is a move from when it is typed until it is refused or the game moves on.
type sending struct {
	version int
	move    string
	stop    context.CancelFunc
	report  chan report
}

type report struct {
	err      error
	retrying bool
}

func (m *sending) reports() <-chan report {
	if m == nil {
		return nil
	}
	return m.report
}

// send works in the background, so that news and commands go on while the server is away.
func (s *Session) send(ctx context.Context, move string) {
	ctx, stop := context.WithCancel(ctx)
	// There are at most two reports: one of retrying, and the outcome.
	m := &sending{version: s.Game.Version, move: move, stop: stop, report: make(chan report, 2)}
	s.sending = m
	client, id := s.Client, s.Game.Id
	go func() {
		err := api.Move(ctx, client, id, m.version, move, func(err error) { m.report <- report{err: err, retrying: true} })
		m.report <- report{err: err}
	}()
}

func (s *Session) sent(r report) {
	switch {
	case errors.Is(r.err, context.Canceled):
	case r.retrying:
		s.Screen.Complain(screen.Problem("terminal.resending", "reason", r.err))
	case r.err != nil:
		s.endSending()
		s.Screen.Complain(r.err)
		s.ask()
	}
}

// settleSending decides what becomes of the move on its way, after an update.
func (s *Session) settleSending(ctx context.Context, rewound, returned bool) {
	switch m := s.sending; {
	case m == nil:
	case rewound || s.Game.Version != m.version:
		s.endSending()
	case returned:
		// A failover may have lost the move after it was taken, and before it was told.
		s.endSending()
		s.send(ctx, m.move)
	}
}

func (s *Session) endSending() {
	s.sending.stop()
	s.sending = nil
}
