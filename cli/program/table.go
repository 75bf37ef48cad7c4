package program

import (
	"context"
	"errors"
	"fmt"

	"github.com/Khan/genqlient/graphql"
	"github.com/go-json-experiment/json/jsontext"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// errRewound says that the server lost moves of which the program was told.
var errRewound = errors.New("the game was rewound")

// A Sitting is a program's stay in a seat that its client holds.
type Sitting struct {
	Program       *Program
	Command, Link string
	Client        api.Client
	Screen        *screen.Screen
	// Game is the game as last heard of.
	Game api.Game

	selection selection
	// rules and events wait for the next line.
	rules  jsontext.Value
	events []jsontext.Value
	// move is the answer to the line of version asked.
	asked int
	move  string
}

// Play returns when the game or the context ends. A program that fails is a *Fault.
func (s *Sitting) Play(ctx context.Context) error {
	s.selection = selectionOf(s.Game.Kind)
	// The rules never change, so no update need carry them.
	var found update
	query := &graphql.Request{Query: "query($id: ID!) {game(id: $id) {" + s.selection.rules + "}}", Variables: map[string]any{"id": s.Game.Id}}
	if err := s.Client.MakeRequest(ctx, query, &graphql.Response{Data: &found}); err != nil {
		return err
	}
	err := errRewound
	for errors.Is(err, errRewound) {
		s.rules, s.events, s.asked = found.Game.Rules, nil, -1
		err = s.follow(ctx)
	}
	if failure, failed := errors.AsType[*Failure](err); failed {
		return s.explain(failure)
	}
	return err
}

// follow tells the program the game from its beginning.
func (s *Sitting) follow(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	reader := api.Reader{Subscription: s.selection.subscription("id kind revision turn record"), Read: keepWhole}
	for news := s.Client.Follow(ctx, api.Game{Id: s.Game.Id}, reader); ; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-s.Program.exited:
			return s.Program.ended()
		case item := <-news:
			switch item := item.(type) {
			case api.Stopped:
				return item.Err
			case api.Lost:
				s.retrying(item.Err)
			case api.Update:
				if err := s.hear(ctx, item); err != nil || s.Game.Ended() {
					return err
				}
			}
		}
	}
}

// keepWhole passes an update on as JSON, where a narrator's reader would put the engine's types.
func keepWhole(change []byte, into *api.Update) bool {
	var u update
	err := unmarshal(change, &u)
	into.Scene.Board, into.Scene.Hand = u, u.Game.Hand
	return err == nil
}

func (s *Sitting) hear(ctx context.Context, heard api.Update) error {
	u := heard.Scene.Board.(update)
	s.Game = heard.Game
	for _, event := range u.Events {
		var told struct {
			Type string `json:"__typename"`
			Text string `json:"text"`
		}
		if unmarshal(event, &told) != nil {
			return api.ErrNonsense
		}
		if s.Screen.Say(told.Text); s.selection.isOwn(told.Type) {
			s.events = append(s.events, event)
		}
	}
	switch {
	case heard.Rewound():
		return errRewound
	case s.Game.Ended() && s.Game.Version == 0:
		return nil
	case s.Game.MySeat == nil:
		return screen.Problem("terminal.unseated")
	case s.Game.Ended():
		_, err := s.send(ctx, u)
		if err != nil {
			return err
		}
		return s.Program.Finish(ctx)
	case len(s.Game.LegalMoves) > 0:
		return s.play(ctx, u)
	}
	return nil
}

func (s *Sitting) send(ctx context.Context, u update) (string, error) {
	u.Events, u.Game.Rules = s.events, s.rules
	s.events, s.rules = nil, nil
	return s.Program.Send(ctx, u.line(s.Game.Kind))
}

// play asks the program once for each version. It sends the move whenever the game still waits
// for it, since a failover may have lost it.
func (s *Sitting) play(ctx context.Context, u update) (err error) {
	if s.asked != s.Game.Version {
		if s.move, err = s.send(ctx, u); err != nil {
			return err
		}
		s.asked = s.Game.Version
	}
	err = api.Move(ctx, s.Client, s.Game.Id, s.asked, s.move, s.retrying)
	if code := game.CodeOf(err); code == game.StaleVersion || code == game.NotYourTurn {
		// The table's clock was first, as the next events will say.
		return nil
	}
	return err
}

func (s *Sitting) retrying(err error) {
	s.Screen.Complain(screen.Problem("terminal.retrying", "reason", err))
}

func (s *Sitting) explain(failure *Failure) *Fault {
	f := &Fault{headline: fmt.Sprintf(`the program "%s" failed at move %d of %s`, s.Command, s.Game.Version+1, s.Link)}
	if s.Game.Status != api.GameStatusPlaying {
		f.headline = fmt.Sprintf(`the program "%s" failed at %s`, s.Command, s.Link)
	}
	var legal []string
	for _, move := range s.Game.LegalMoves {
		legal = append(legal, move.Notation)
	}
	f.describe(failure.What, failure.Advice, legal)
	if len(failure.Lines) > 0 {
		f.save("", s.Command, failure.Lines, nil)
	}
	return f
}
