// Package remote plays one seat of a game on a server.
package remote

import (
	"context"
	"errors"
	"time"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// ErrUnseated is returned when the host took the player's seat away.
var ErrUnseated = screen.Problem("terminal.unseated")

// A Session is one stay at a table, as a player or a spectator.
type Session struct {
	Screen *screen.Screen
	Client api.Client
	// Narrator and Reader are those of the game's kind.
	Narrator view.Narrator
	Reader   api.Reader
	// Game is the game as last heard of. Play tells what happened since.
	Game api.Game
	// Level is that of the bots that the host adds.
	Level game.Level
	// Seated says that the client has a seat, and stays up to date.
	Seated bool
	// Room is the one from which the player came to the table, or nil. Its tournament may call them away.
	Room *Room

	scene view.Scene
	// heard says that there has been an update, and live that the last is current.
	heard, live, lost bool
	rulesTold         bool
	presence          presence
	warning           <-chan time.Time

	// sending is the move on its way, or nil.
	sending *sending
	// pending is a command that waits for a yes, or nil.
	pending *confirmation
	// held is a piped line that waits for the player's turn.
	held       *string
	inputEnded bool

	// lingering says that the player has stayed on after the end, and next is the rematch that they go to.
	lingering bool
	next      *api.Game
}

// InputEnded says that no more lines will come.
func (s *Session) InputEnded() bool { return s.inputEnded }

// Play returns when the game ends, the player leaves or quits, or the input or
// the context ends.
func (s *Session) Play(ctx context.Context) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	news := s.Client.Follow(ctx, s.Game, s.Reader)
	for err == nil && !s.done() {
		err = s.step(ctx, news)
	}
	if errors.Is(err, view.ErrQuit) {
		return nil
	}
	return err
}

// done lets a script that has run out see the game on, up to the next move that it lacks.
func (s *Session) done() bool {
	if (s.heard && s.Game.Ended() && !s.lingering) || s.Room.callsFrom(s.Game.Id) {
		return true
	}
	return s.inputEnded && (s.Screen.Typed || s.canMove() || (s.Seated && s.Game.Status == api.GameStatusWaiting))
}

func (s *Session) step(ctx context.Context, news <-chan api.News) error {
	if s.held != nil && s.canMove() {
		line := *s.held
		s.held = nil
		return s.hear(ctx, line)
	}
	s.Screen.Offer(s.offers(ctx)...)
	select {
	case <-ctx.Done():
		return view.ErrQuit
	case item := <-news:
		return s.learn(ctx, item)
	case item := <-s.Room.updates():
		s.Room.learn(item)
	case report := <-s.sending.reports():
		s.sent(report)
	case <-s.presence.settled:
		s.tellPresence()
	case <-s.warning:
		s.warn()
	case line, ok := <-s.lines():
		if s.inputEnded = !ok; ok {
			return s.hear(ctx, line)
		}
	}
	return nil
}

// lines is nil while no line should be read. A script's lines wait for the ones before.
func (s *Session) lines() <-chan string {
	if s.inputEnded || (!s.Screen.Typed && (!s.live || s.held != nil || s.sending != nil)) {
		return nil
	}
	return s.Screen.Lines()
}

func (s *Session) canMove() bool { return s.live && s.sending == nil && s.scene.MyTurn() }

// playedFor says that the server is about to make the player's move: a bot stands in, or their time ran out in mid-turn.
func (s *Session) playedFor() bool {
	return s.scene.MyTurn() && (mine(s.Game).StandIn || (!s.scene.Deadline.IsZero() && time.Until(s.scene.Deadline) <= 0))
}

// offers are the lines that make sense now.
func (s *Session) offers(ctx context.Context) (lines []string) {
	if s.pending != nil {
		return view.YesAndNo()
	}
	if s.canMove() {
		lines = s.Narrator.Answers(s.scene)
	}
	return append(lines, offersOf(s.commands(ctx, ""))...)
}

func (s *Session) ask() {
	if s.pending != nil {
		s.Screen.Ask(s.pending.question)
	} else if s.canMove() && !s.playedFor() {
		s.Screen.Ask(s.Narrator.Question(s.scene))
	}
}
