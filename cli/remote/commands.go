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

// commands are all that can be typed, to run with some text. The server judges when each is allowed.
func (s *Session) commands(ctx context.Context, text string) []command {
	c, id := s.Client, s.Game.Id
	host := s.Game.Status == api.GameStatusWaiting && s.Game.Hosting()
	playing := s.Seated && s.Game.Status == api.GameStatusPlaying
	fill := func(level game.Level) error { return api.Start(ctx, c, id, &level) }
	addBot := func(level game.Level) error { return api.AddBot(ctx, c, id, level) }
	others := slices.DeleteFunc(s.Game.Names(), func(name string) bool { return name == mine(s.Game).Name })
	return []command{
		{name: "start", listed: host, run: func() error { return api.Start(ctx, c, id, nil) }},
		{name: "fill", listed: host, argument: true, choices: view.LevelNames(), run: func() error { return s.withLevel(text, fill) }},
		{name: "bot", listed: host, argument: true, choices: view.LevelNames(), run: func() error { return s.withLevel(text, addBot) }},
		{name: "remove", listed: host, argument: true, choices: others, run: func() error { return s.remove(ctx, text) }},
		{name: "readmit", listed: host, argument: true, choices: s.Game.Removed, run: func() error { return s.readmit(ctx, text) }},
		{name: "release", listed: host && len(s.Game.Awaited) > 0, argument: true, choices: s.Game.AwaitedNames(), run: func() error { return s.release(ctx, text) }},
		{name: "rematch", listed: s.lingering, run: func() error { return s.rematch(ctx) }},
		{name: "decline", listed: s.lingering && s.Game.RematchId != "", run: func() error { return s.decline(ctx) }},
		{name: "hint", listed: s.Game.HintsAllowed && !s.lingering, onTurn: true, run: func() error { return s.hint(ctx) }},
		{name: "say", listed: s.Seated, argument: true, run: func() error { return api.Done(api.Chat(ctx, c, id, text, rand.Text())) }},
		{name: "react", listed: s.Seated, argument: true, choices: reactions(), run: func() error { return s.react(ctx, text) }},
		{name: "standin", listed: playing, run: func() error { return s.standIn(ctx) }},
		{name: "back", listed: playing, run: func() error { return api.Done(api.Resume(ctx, c, id)) }},
		{name: "device", listed: s.Seated, run: func() error { return ShowDeviceCode(ctx, s.Screen, c) }},
		{name: "leave", listed: s.Seated && !s.lingering, run: func() error { return s.leave(ctx) }},
		{name: "table", listed: true, run: s.show},
		{name: "rules", listed: true, offline: true, run: func() error { s.TellRules(); return nil }},
		{name: "help", listed: true, offline: true, run: func() error { return s.help(ctx) }},
		{name: "quit", listed: true, offline: true, run: func() error { return view.ErrQuit }},
	}
}

func (s *Session) findCommand(ctx context.Context, line string) (command, bool) {
	c, found := find(line, func(text string) []command { return s.commands(ctx, text) })
	return c, found && (s.scene.Board == nil || !s.Narrator.Claims(s.scene, line))
}

func (s *Session) help(ctx context.Context) error {
	var rows [][]string
	if s.Seated && s.Game.Status == api.GameStatusPlaying {
		rows = s.Narrator.Help(s.scene)
	}
	for _, c := range s.commands(ctx, "") {
		if c.name == view.Quit && s.Room != nil {
			rows = append(rows, screen.Cells("terminal.room.quit-table", "command", c.name.Word()))
		} else if c.listed {
			rows = append(rows, screen.Cells("terminal.command."+string(c.name), "command", c.name.Word(), "reactions", strings.Join(reactions(), ", ")))
		}
	}
	s.Screen.Columns(rows)
	return nil
}

func (s *Session) withLevel(word string, seat func(game.Level) error) error {
	level, known := view.ReadLevel(word)
	if !known && word != "" {
		return screen.Problem("terminal.no-level", "name", game.Quote(word))
	}
	return seat(cmp.Or(level, s.Level))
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
	return api.Remove(ctx, s.Client, s.Game.Id, seat, names[seat])
}

func (s *Session) readmit(ctx context.Context, name string) error {
	i := findName(s.Game.Removed, name)
	if i < 0 {
		return screen.Problem("terminal.not-removed", "name", game.Quote(name))
	}
	return api.Readmit(ctx, s.Client, s.Game.Id, s.Game.Removed[i])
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

func (s *Session) hint(ctx context.Context) error {
	first := s.Game.HintsAllowed && !s.Game.Hinted && !s.Game.Rigged
	return s.confirm(first, screen.Text("terminal.hint-cost"), screen.Text("terminal.hint-question"), func() error {
		answer, err := api.Hint(ctx, s.Client, s.Game.Id)
		if err == nil {
			s.Game.Hinted = true
			view.Advise(s.Screen, s.Narrator.Spell(s.scene, answer.TakeHint.Move), answer.TakeHint.Reason)
		}
		return err
	})
}

func reactionKey(reaction api.Reaction) string {
	return "terminal.typed.reaction." + api.Lower(string(reaction))
}

func reactions() (names []string) {
	for _, reaction := range api.AllReaction {
		names = append(names, screen.Word(reactionKey(reaction)))
	}
	return names
}

func (s *Session) react(ctx context.Context, how string) error {
	i := slices.IndexFunc(api.AllReaction, func(reaction api.Reaction) bool { return screen.Means(how, reactionKey(reaction)) })
	if i < 0 {
		return screen.Problem("terminal.no-reaction", "reactions", words.ListOf(reactions()))
	}
	return api.Done(api.React(ctx, s.Client, s.Game.Id, api.AllReaction[i], rand.Text()))
}

func (s *Session) leave(ctx context.Context) error {
	return s.confirm(s.Game.LeavingLoses, screen.Text("terminal.leave-cost"), screen.Text("terminal.leave-question"), func() error {
		if _, err := api.Leave(ctx, s.Client, s.Game.Id); err != nil {
			return err
		}
		s.Seated = false
		s.Screen.Tell("terminal.left")
		return view.ErrQuit
	})
}

// TellRules prints the table's rules, which Play then does not repeat.
func (s *Session) TellRules() {
	s.rulesTold = true
	s.Screen.Say(s.Game.Description)
}

func (s *Session) show() error {
	switch s.Game.Status {
	case api.GameStatusWaiting:
		s.showWaiting(true)
	case api.GameStatusFinished:
		view.End(s.Screen, s.Narrator, s.scene)
	default:
		s.scene.Remarks = s.remarks()
		s.Narrator.Show(s.scene)
	}
	return nil
}
