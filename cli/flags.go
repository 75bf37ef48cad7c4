package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"cardroom/cli/screen"
	"cardroom/domain/arena"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// OptionFlags are every game's presets and options. The one plugin is a struct, whose JSON has the options that were given.
type OptionFlags struct {
	Preset string `placeholder:"NAME" help:"A set of rules, which the flags for single rules then change: ${presets}."`
	kong.Plugins
}

func optionFlags(engines game.Engines) OptionFlags {
	var fields []reflect.StructField
	for _, engine := range engines {
		for _, option := range engine.Options {
			name, help, placeholder := capitalised(option.Name), option.Help().String(), "N"
			switch option.Type() {
			case reflect.Bool:
				// The help of a switch goes on from its label.
				help, placeholder = option.Label().String()+". "+help, ""
			case reflect.String:
				help, placeholder = fmt.Sprintf("%s One of %s.", help, strings.Join(typedChoices(option), ", ")), "CHOICE"
			}
			help = fmt.Sprintf("%s: %s By default %v.", engine.Kind.Title(), help, option.Default)
			// Games share the flag of an option that they name alike.
			if !slices.ContainsFunc(fields, func(field reflect.StructField) bool { return field.Name == name }) {
				tag := fmt.Sprintf(`json:"%s,omitempty" help:%q placeholder:%q`, option.Name, help, placeholder)
				fields = append(fields, reflect.StructField{Name: name, Type: reflect.PointerTo(reflect.TypeOf(option.Default)), Tag: reflect.StructTag(tag)})
			}
		}
	}
	return OptionFlags{Plugins: kong.Plugins{reflect.New(reflect.StructOf(fields)).Interface()}}
}

// typedChoices has a word for the empty choice, which is awkward to type.
func typedChoices(option game.Option) (typed []string) {
	for _, choice := range option.Choices {
		typed = append(typed, cmp.Or(fmt.Sprint(choice), strings.ToLower(option.Choice(choice).In(screen.Language))))
	}
	return typed
}

// options lays a preset over a rig's options, and the single flags over both.
func (f OptionFlags) options(engine game.Engine, rigged json.RawMessage) (json.RawMessage, error) {
	var flags map[string]any
	options := map[string]any{}
	if rigged != nil && string(rigged) != "null" {
		_ = json.Unmarshal(rigged, &options) // They were checked with the rig.
	}
	if f.Preset != "" {
		preset, err := engine.FindPreset(f.Preset)
		if err != nil {
			return nil, err
		}
		layPreset(engine, preset, options)
	}
	if err := json.Unmarshal(game.JSON(f.Plugins[0]), &flags); err != nil {
		return nil, err
	}
	// Another game's flag is ignored.
	for _, option := range engine.Options {
		if value, ok := flags[option.Name]; ok {
			options[option.Name] = chosen(option, value, words.English)
		}
	}
	return game.JSON(options), nil
}

// layPreset replaces all but the main options with a preset's.
func layPreset(engine game.Engine, preset game.Preset, options map[string]any) {
	for _, option := range engine.Options {
		if !option.Main {
			delete(options, option.Name)
		}
	}
	_ = json.Unmarshal([]byte(preset.Options), &options) // A test reads every preset.
}

// chosen takes a choice in any letter case, or by as much of its name in a form as no other has, in the first language that fits.
func chosen(option game.Option, value any, languages ...words.Language) any {
	text, isText := value.(string)
	if !isText || text == "" {
		return value
	}
	for _, language := range languages {
		var named []any
		for _, choice := range option.Choices {
			if strings.EqualFold(text, fmt.Sprint(choice)) {
				return choice
			}
			if screen.Begins(option.Choice(choice).In(language), text) {
				named = append(named, choice)
			}
		}
		if len(named) == 1 {
			return named[0]
		}
	}
	return value
}

// presetsGame is the game that has the preset, or "" if none has.
func (f OptionFlags) presetsGame(engines game.Engines) game.Kind {
	for _, engine := range engines {
		if _, err := engine.FindPreset(f.Preset); err == nil {
			return engine.Kind
		}
	}
	return ""
}

// inMenu drops another game's preset, since a menu offers every game.
func (f OptionFlags) inMenu(engines game.Engines, kind game.Kind) OptionFlags {
	if owner := f.presetsGame(engines); owner != "" && owner != kind {
		f.Preset = ""
	}
	return f
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// helpOf is what the help says of the games.
func helpOf(engines game.Engines) kong.Vars {
	lists := map[string][]string{}
	add := func(name, format string, args ...any) {
		lists[name] = append(lists[name], fmt.Sprintf(format, args...))
	}
	for _, engine := range engines {
		title := engine.Kind.Title()
		add("titles", "%s", title)
		add("kinds", "%s", engine.Kind)
		for _, preset := range engine.Presets[:len(engine.Presets)-1] {
			add("presets", "%s", preset.Key)
		}
		add("presets", "%s in %s", engine.Presets[len(engine.Presets)-1].Key, title)
		add("seats", "%d in %s", engine.DefaultSeats, title)
		add("bots", "%d in %s", engine.DefaultSeats-1, title)
		if bot, ok := engine.Bot.(arena.WithBaselines); ok {
			for _, level := range bot.Baselines() {
				add("baselines", "%s in %s", level, title)
			}
		}
		if h, _ := homeOf(engine.Kind); h.Log != nil {
			add("logs", "%s to %s", title, h.LogName)
		}
	}
	vars := kong.Vars{}
	for name, list := range lists {
		vars[name] = strings.Join(list, ", ")
	}
	return vars
}
