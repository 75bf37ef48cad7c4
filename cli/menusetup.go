package cli

import (
	"encoding/json"
	"errors"
	"reflect"
	"strconv"

	"cardroom/cli/local"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/deck"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A setting is a row of a game's set-up, which a person changes by its number.
type setting struct {
	label, value string
	change       func() error
}

// setUp lets a person change an offer, until they press Enter to play or give view.ErrQuit to go back.
func (m *menu) setUp(o *offer) error {
	return m.settle(o.Kind.Title().In(screen.Language), screen.Text("terminal.setup.play"), func() []setting { return m.mainSettings(o) })
}

func (m *menu) settle(title, question string, current func() []setting) error {
	for {
		settings := current()
		var rows [][]string
		var labels []string
		for i, s := range settings {
			rows, labels = append(rows, []string{strconv.Itoa(i + 1), s.label, s.value}), append(labels, s.label)
		}
		m.screen.Say("", screen.Strong(title))
		m.screen.Columns(rows)
		var chosen *setting
		err := m.answer(question, labels, func(line string) error {
			if view.Quit.Is(line) {
				return view.ErrQuit
			}
			i, err := pick(labels, line)
			if err == nil {
				chosen = &settings[i]
			}
			return err
		})
		if chosen == nil {
			return err
		}
		if err := chosen.change(); errors.Is(err, local.ErrInputEnded) {
			return err
		} else if err != nil && !errors.Is(err, view.ErrQuit) {
			m.screen.Complain(err)
		}
	}
}

// answer asks until take accepts a line. Enter alone leaves things as they are.
func (m *menu) answer(question string, offers []string, take func(line string) error) error {
	for {
		m.screen.Ask(question)
		line, ok := m.screen.Read(m.env.Context, offers...)
		if !ok {
			return local.ErrInputEnded
		}
		if line == "" {
			return nil
		}
		err := take(line)
		switch {
		case err == nil:
			return nil
		case view.Quit.Is(line):
			return view.ErrQuit
		}
		m.screen.Complain(err)
	}
}

// pick finds a row by its number or its name.
func pick(names []string, line string) (int, error) {
	if number, err := strconv.Atoi(line); err == nil && number >= 1 && number <= len(names) {
		return number - 1, nil
	}
	if i := screen.Find(names, line); i >= 0 {
		return i, nil
	}
	return 0, screen.Problem("terminal.menu.unknown", "text", game.Quote(line))
}

func (m *menu) mainSettings(o *offer) []setting {
	bots := o.engine.DefaultSeats - 1
	if o.bots != nil {
		bots = *o.bots
	}
	settings := []setting{
		{screen.Text("terminal.setup.bots"), strconv.Itoa(bots), func() error { return m.chooseBots(o) }},
		{screen.Text("terminal.setup.level"), view.LevelName(o.level), func() error { return m.chooseLevel(o) }},
	}
	if o.engine.NeedsDeck {
		// The deck was checked with the set-up.
		held, _ := deck.FromJSON(o.dealer.Setup().Deck)
		settings = append(settings, setting{screen.Text("terminal.setup.deck"), held.Title().In(screen.Language), func() error { return m.chooseDeck(o) }})
	}
	rules := screen.Text("terminal.setup.own-rules")
	if preset, ok := o.engine.PresetOf(o.dealer.Rules()); ok {
		rules = o.engine.NameOf(preset).In(screen.Language)
	}
	settings = append(settings, setting{screen.Text("terminal.setup.rules"), rules, func() error { return m.choosePreset(o) }})
	single := screen.Text("terminal.setup.single-rules")
	return append(append(settings, m.optionSettings(o, true)...), setting{single, "…", func() error {
		return m.settle(single, screen.Text("terminal.setup.done"), func() []setting { return m.optionSettings(o, false) })
	}})
}

func (m *menu) chooseBots(o *offer) error {
	question := screen.Text("terminal.setup.how-many-bots", "min", o.engine.MinSeats-1, "max", o.engine.MaxSeats-1)
	return m.answer(question, nil, func(line string) error {
		bots, err := readNumber(line)
		if err != nil {
			return err
		}
		if err := o.engine.CheckSeats(bots + 1); err != nil {
			return screen.Problem("terminal.bad-bots", "count", bots, "reason", err)
		}
		o.bots = &bots
		return nil
	})
}

func readNumber(line string) (int, error) {
	number, err := strconv.Atoi(line)
	if err != nil {
		return 0, screen.Problem("terminal.setup.not-a-number", "text", game.Quote(line))
	}
	return number, nil
}

// list numbers rows, and returns the name that begins each.
func (m *menu) list(rows [][]string) (names []string) {
	for i, row := range rows {
		names, rows[i] = append(names, row[0]), append([]string{strconv.Itoa(i + 1)}, row...)
	}
	m.screen.Columns(rows)
	return names
}

func (m *menu) chooseLevel(o *offer) error {
	var rows [][]string
	for _, name := range view.LevelNames() {
		rows = append(rows, []string{name})
	}
	names := m.list(rows)
	return m.answer(screen.Text("terminal.setup.which"), names, func(line string) error {
		if level, ok := view.ReadLevel(line); ok {
			line = view.LevelName(level)
		}
		i, err := pick(names, line)
		if err == nil {
			o.level = game.Levels[i]
		}
		return err
	})
}

func (m *menu) chooseDeck(o *offer) error {
	decks, err := m.env.decks()
	if err != nil {
		return err
	}
	var rows [][]string
	for _, item := range decks {
		rows = append(rows, []string{item.Deck.Title().In(screen.Language), screen.Text("terminal.cards", "count", len(item.Deck.Cards))})
	}
	names := m.list(rows)
	return m.answer(screen.Text("terminal.setup.which-deck"), names, func(line string) error {
		from := decks
		i, err := pick(names, line)
		if _, notNumber := readNumber(line); err != nil && notNumber != nil {
			var notes words.Paragraph
			from, notes, err = shelf.Load(line)
			m.screen.Say(notes.Each(screen.Language)...)
		}
		if err != nil {
			return err
		}
		return o.revise(game.Setup{Options: o.dealer.Setup().Options, Deck: game.JSON(from[i].Deck)})
	})
}

func (m *menu) choosePreset(o *offer) error {
	var rows [][]string
	for _, preset := range o.engine.Presets {
		rows = append(rows, []string{o.engine.NameOf(preset).In(screen.Language), o.engine.DescriptionOf(preset).In(screen.Language)})
	}
	names := m.list(rows)
	return m.answer(screen.Text("terminal.setup.which"), names, func(line string) error {
		i, err := pick(names, line)
		if err != nil {
			return err
		}
		return o.reviseOptions(func(options map[string]any) { layPreset(o.engine, o.engine.Presets[i], options) })
	})
}

// optionSettings are the game's main options, or else its others.
func (m *menu) optionSettings(o *offer, main bool) (settings []setting) {
	for _, option := range o.engine.Options {
		if option.Main != main {
			continue
		}
		value := option.Value(o.dealer.Rules())
		set := func(value any) error {
			return o.reviseOptions(func(options map[string]any) { options[option.Name] = value })
		}
		s := setting{label: option.Label().In(screen.Language)}
		if on, isSwitch := value.(bool); isSwitch {
			s.value, s.change = screen.Text("terminal.setup.switch", "count", on), func() error {
				m.screen.Say(screen.Text("terminal.setup.switch-help", "label", option.Label(), "help", option.Help()))
				return set(!on)
			}
		} else {
			s.value, s.change = option.Choice(value).In(screen.Language), func() error { return m.chooseValue(option, set) }
		}
		settings = append(settings, s)
	}
	return settings
}

func (m *menu) chooseValue(option game.Option, set func(any) error) error {
	m.screen.Say(option.Help().In(screen.Language))
	if option.Type() == reflect.String {
		choices := typedChoices(option)
		return m.answer(screen.Text("terminal.setup.one-of", "choices", words.ListOf(choices)), choices, func(line string) error { return set(chosen(option, line, screen.Language, words.English)) })
	}
	return m.answer(screen.Text("terminal.setup.between", "min", option.Min, "max", option.Max), nil, func(line string) error {
		number, err := readNumber(line)
		if err != nil {
			return err
		}
		return set(number)
	})
}

// revise keeps the plan as it was if the game refuses the new set-up.
func (p *plan) revise(setup game.Setup) error {
	dealer, err := p.engine.Prepare(setup)
	if err == nil {
		p.dealer = dealer
	}
	return err
}

func (p *plan) reviseOptions(change func(options map[string]any)) error {
	setup, options := p.dealer.Setup(), map[string]any{}
	if err := json.Unmarshal(setup.Options, &options); err != nil {
		return err
	}
	change(options)
	setup.Options = game.JSON(options)
	return p.revise(setup)
}
