package cli

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"cardroom/domain/arena"
	"cardroom/domain/game"
)

// OptionFlags are every game's options. The one plugin is a struct, whose JSON has those that were given.
type OptionFlags struct{ kong.Plugins }

func optionFlags(engines game.Engines) OptionFlags {
	var fields []reflect.StructField
	for _, engine := range engines {
		for _, option := range engine.Options {
			name, help, placeholder := capitalised(option.Name), option.Help().String(), "N"
			// The help of a switch goes on from its label.
			if _, isSwitch := option.Default.(bool); isSwitch {
				help, placeholder = option.Label().String()+". "+help, ""
			}
			help = fmt.Sprintf("%s: %s By default %v.", engine.Kind.Title(), help, option.Default)
			// Games share the flag of an option that they name alike.
			if !slices.ContainsFunc(fields, func(field reflect.StructField) bool { return field.Name == name }) {
				tag := fmt.Sprintf(`json:"%s,omitempty" help:%q placeholder:%q`, option.Name, help, placeholder)
				fields = append(fields, reflect.StructField{Name: name, Type: reflect.PointerTo(reflect.TypeOf(option.Default)), Tag: reflect.StructTag(tag)})
			}
		}
	}
	return OptionFlags{kong.Plugins{reflect.New(reflect.StructOf(fields)).Interface()}}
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
