package remote

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// commands are all that can be typed. The server judges when each is allowed.
func (s *Session) commands(ctx context.Context) view.Commands {
	return slices.Concat(s.hostCommands(ctx), s.hintCommand(ctx), s.playerCommands(ctx), s.ownCommands(ctx))
}

func (s *Session) help(ctx context.Context) {
	var rows [][]string
	if s.Game.Status == api.Waiting && s.Game.Hosting() {
		rows = s.hostCommands(ctx).Help()
	}
	if s.Seated && s.Game.Status == api.Playing {
		rows = s.view.Help()
	}
	if s.Game.HintsAllowed {
		rows = append(rows, s.hintCommand(ctx).Help()...)
	}
	if s.Seated {
		rows = append(rows, s.playerCommands(ctx).Help()...)
	}
	s.Screen.Columns(append(rows, s.ownCommands(ctx).Help()...))
}

// online keeps commands from acting on a table that may be stale.
func (s *Session) online(commands view.Commands) view.Commands {
	if !s.live {
		for i := range commands {
			commands[i].Run = func(string) error { return errOffline }
		}
	}
	return commands
}

func (s *Session) hostCommands(ctx context.Context) view.Commands {
	return s.online(view.Commands{
		{Name: "start", Help: "start now, with fewer players", Run: func(string) error { return s.Client.Start(ctx, s.Game.ID) }},
		{Name: "fill", Argument: "[LEVEL]", Help: "start now, with bots in the empty seats", Run: s.withLevel(ctx, s.Client.Fill)},
		{Name: "bot", Argument: "[LEVEL]", Help: "add one bot: easy, medium or hard", Run: s.withLevel(ctx, s.Client.AddBot)},
		{Name: "remove", Argument: "NAME", Help: "take a player from the table", Run: func(name string) error { return s.remove(ctx, name) }},
		{Name: "readmit", Argument: "NAME", Help: "let someone who was removed join again", Run: func(name string) error { return s.readmit(ctx, name) }},
	})
}

func (s *Session) withLevel(ctx context.Context, seat func(context.Context, game.ID, game.Level) error) func(string) error {
	return func(word string) error {
		level := cmp.Or(game.Level(strings.ToLower(word)), s.Level)
		if !slices.Contains(game.Levels, level) {
			return fmt.Errorf("there is no level %s, only easy, medium and hard", game.Quote(word))
		}
		return seat(ctx, s.Game.ID, level)
	}
}

// findName prefers a name as it was typed to one in another letter case.
func findName(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

func (s *Session) remove(ctx context.Context, name string) error {
	names := s.Game.Names()
	seat := findName(names, name)
	if seat < 0 {
		return fmt.Errorf("there is nobody called %s, only %s", game.Quote(name), game.List(names))
	}
	return s.Client.Remove(ctx, s.Game.ID, game.Seat(seat), names[seat])
}

func (s *Session) readmit(ctx context.Context, name string) error {
	i := findName(s.Game.Removed, name)
	if i < 0 {
		return fmt.Errorf("nobody called %s is kept from this table", game.Quote(name))
	}
	return s.Client.Readmit(ctx, s.Game.ID, s.Game.Removed[i])
}

// A confirmation is a command that waits for a yes. Any other line drops it.
type confirmation struct {
	question string
	run      func() error
}

// confirm says what a costly command costs, and asks a person before it runs. A
// script was written for the table, and is not asked.
func (s *Session) confirm(costly bool, cost, question string, run func() error) error {
	if costly {
		s.Screen.Say(screen.Alert(cost))
	}
	if !costly || !s.Screen.Typed {
		return run()
	}
	s.pending = &confirmation{question: question + " (yes or no)", run: run}
	return nil
}

func (s *Session) hintCommand(ctx context.Context) view.Commands {
	return s.online(view.Commands{{Name: "hint", Help: "suggest a move; the game can then only lower your rating", OnTurn: true, Run: func(string) error {
		first := s.Game.HintsAllowed && !s.Game.Hinted && !s.Game.Rigged
		return s.confirm(first, "After a hint, this game can lower your rating but not raise it.", "Take the hint?",
			func() error { return s.hint(ctx) })
	}}})
}

func (s *Session) hint(ctx context.Context) error {
	advice, err := s.Client.Hint(ctx, s.Game.ID)
	if err == nil {
		s.Game.Hinted = true
		view.Advise(s.Screen, advice.Move, advice.Reason)
	}
	return err
}

func (s *Session) playerCommands(ctx context.Context) view.Commands {
	return s.online(view.Commands{
		{Name: "say", Argument: "TEXT", Help: "say something to the table", Run: func(text string) error { return s.Client.Say(ctx, s.Game.ID, text) }},
		{Name: "react", Argument: "HOW", Help: strings.Join(api.Reactions, ", "), Run: func(how string) error { return s.react(ctx, how) }},
		{Name: "standin", Help: "have a bot play for an absent player whose turn it is", Run: func(string) error { return s.standIn(ctx) }},
		{Name: "back", Help: "say that you are back, after a time-out, a stand-in or a pause", Run: func(string) error { return s.Client.Resume(ctx, s.Game.ID) }},
		{Name: "leave", Help: "give your seat up for good", Run: func(string) error {
			return s.confirm(s.Game.LeavingLoses, "Leaving counts as a loss in your rating, where quit would keep your seat.", "Leave?",
				func() error { return s.leave(ctx) })
		}},
	})
}

func (s *Session) react(ctx context.Context, how string) error {
	reaction := strings.ToLower(strings.Join(strings.Fields(how), "-"))
	if !slices.Contains(api.Reactions, reaction) {
		return fmt.Errorf("the reactions are %s", game.List(api.Reactions))
	}
	return s.Client.React(ctx, s.Game.ID, reaction)
}

func (s *Session) leave(ctx context.Context) error {
	if err := s.Client.Leave(ctx, s.Game.ID); err != nil {
		return err
	}
	s.Seated = false
	s.Screen.Say("You have left the table.")
	return view.ErrQuit
}

func (s *Session) ownCommands(ctx context.Context) view.Commands {
	return view.Commands{
		{Name: "table", Help: "show the table again", Run: func(string) error { return s.show() }},
		{Name: "help", Help: "show this list", Run: func(string) error {
			s.help(ctx)
			return nil
		}},
		{Name: "quit", Help: "close this terminal, keeping any seat", Run: func(string) error { return view.ErrQuit }},
	}
}

func (s *Session) show() error {
	switch {
	case !s.live:
		return errOffline
	case s.Game.Status == api.Waiting:
		s.showWaiting(true)
	default:
		s.table.Remarks = s.remarks()
		s.view.Show(s.table)
	}
	return nil
}
