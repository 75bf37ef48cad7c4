package remote

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// commands are all that can be typed. The server judges when each is allowed.
func (s *Session) commands(ctx context.Context) view.Commands {
	return slices.Concat(s.hostCommands(ctx), s.hintCommand(ctx), s.playerCommands(ctx), s.ownCommands(ctx))
}

func (s *Session) help(ctx context.Context) {
	var rows [][]string
	if s.Game.Status == api.GameStatusWaiting && s.Game.Hosting() {
		rows = s.hostCommands(ctx).Help()
	}
	if s.Seated && s.Game.Status == api.GameStatusPlaying {
		rows = s.Narrator.Help()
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
		{Name: "start", Help: screen.Cells("terminal.command.start"), Run: func(string) error { return api.Done(api.Start(ctx, s.Client, s.Game.Id, nil)) }},
		{Name: "fill", Argument: true, Help: screen.Cells("terminal.command.fill"), Run: s.withLevel(func(level game.Level) error {
			return api.Done(api.Start(ctx, s.Client, s.Game.Id, &level))
		})},
		{Name: "bot", Argument: true, Help: screen.Cells("terminal.command.bot"), Run: s.withLevel(func(level game.Level) error {
			return api.AddBot(ctx, s.Client, s.Game.Id, level)
		})},
		{Name: "remove", Argument: true, Help: screen.Cells("terminal.command.remove"), Run: func(name string) error { return s.remove(ctx, name) }},
		{Name: "readmit", Argument: true, Help: screen.Cells("terminal.command.readmit"), Run: func(name string) error { return s.readmit(ctx, name) }},
	})
}

func (s *Session) withLevel(seat func(game.Level) error) func(string) error {
	return func(word string) error {
		level := cmp.Or(game.Level(strings.ToLower(word)), s.Level)
		if !slices.Contains(game.Levels, level) {
			return screen.Problem("terminal.no-level", "name", game.Quote(word))
		}
		return seat(level)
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
		return screen.Problem("terminal.no-player", "name", game.Quote(name), "names", words.ListOf(names))
	}
	return api.Done(api.Remove(ctx, s.Client, s.Game.Id, seat, names[seat]))
}

func (s *Session) readmit(ctx context.Context, name string) error {
	i := findName(s.Game.Removed, name)
	if i < 0 {
		return screen.Problem("terminal.not-removed", "name", game.Quote(name))
	}
	return api.Done(api.Readmit(ctx, s.Client, s.Game.Id, s.Game.Removed[i]))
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
	s.pending = &confirmation{question: question, run: run}
	return nil
}

func (s *Session) hintCommand(ctx context.Context) view.Commands {
	return s.online(view.Commands{{Name: "hint", Help: screen.Cells("terminal.command.hint"), OnTurn: true, Run: func(string) error {
		first := s.Game.HintsAllowed && !s.Game.Hinted && !s.Game.Rigged
		return s.confirm(first, screen.Text("terminal.hint-cost"), screen.Text("terminal.hint-question"),
			func() error { return s.hint(ctx) })
	}}})
}

func (s *Session) hint(ctx context.Context) error {
	answer, err := api.Hint(ctx, s.Client, s.Game.Id)
	if err == nil {
		s.Game.Hinted = true
		view.Advise(s.Screen, answer.TakeHint.Move, answer.TakeHint.Reason)
	}
	return err
}

func (s *Session) playerCommands(ctx context.Context) view.Commands {
	return s.online(view.Commands{
		{Name: "say", Argument: true, Help: screen.Cells("terminal.command.say"), Run: func(text string) error {
			return api.Done(api.Chat(ctx, s.Client, s.Game.Id, text, rand.Text()))
		}},
		{Name: "react", Argument: true, Help: screen.Cells("terminal.command.react", "reactions", strings.Join(reactions(), ", ")), Run: func(how string) error { return s.react(ctx, how) }},
		{Name: "standin", Help: screen.Cells("terminal.command.standin"), Run: func(string) error { return s.standIn(ctx) }},
		{Name: "back", Help: screen.Cells("terminal.command.back"), Run: func(string) error { return api.Done(api.Resume(ctx, s.Client, s.Game.Id)) }},
		{Name: "leave", Help: screen.Cells("terminal.command.leave"), Run: func(string) error {
			return s.confirm(s.Game.LeavingLoses, screen.Text("terminal.leave-cost"), screen.Text("terminal.leave-question"),
				func() error { return s.leave(ctx) })
		}},
	})
}

func reactions() (names []string) {
	for _, reaction := range api.AllReaction {
		names = append(names, api.Lower(string(reaction)))
	}
	return names
}

func (s *Session) react(ctx context.Context, how string) error {
	i := findName(reactions(), strings.Join(strings.Fields(how), "-"))
	if i < 0 {
		return screen.Problem("terminal.no-reaction", "reactions", words.ListOf(reactions()))
	}
	return api.Done(api.React(ctx, s.Client, s.Game.Id, api.AllReaction[i], rand.Text()))
}

func (s *Session) leave(ctx context.Context) error {
	if _, err := api.Leave(ctx, s.Client, s.Game.Id); err != nil {
		return err
	}
	s.Seated = false
	s.Screen.Tell("terminal.left")
	return view.ErrQuit
}

func (s *Session) ownCommands(ctx context.Context) view.Commands {
	return view.Commands{
		{Name: "table", Help: screen.Cells("terminal.command.table"), Run: func(string) error { return s.show() }},
		{Name: "help", Help: screen.Cells("terminal.command.help"), Run: func(string) error {
			s.help(ctx)
			return nil
		}},
		{Name: "quit", Help: screen.Cells("terminal.command.quit"), Run: func(string) error { return view.ErrQuit }},
	}
}

func (s *Session) show() error {
	switch {
	case !s.live:
		return errOffline
	case s.Game.Status == api.GameStatusWaiting:
		s.showWaiting(true)
	default:
		s.scene.Remarks = s.remarks()
		s.Narrator.Show(s.scene)
	}
	return nil
}
