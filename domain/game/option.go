package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"cardroom/domain/words"
)

// An Option is a rule that a host can change. It is declared by the tags on a field of
// the game's Rules, and worded under KIND.NAME in the game's catalogue:
//
//	TargetScore int `json:"targetScore" default:"100" range:"1 10000" suggest:"50 100" format:"1"`
//
// Released rules never change, so a new option's default is the play as it was.
type Option struct {
	Name string
	// Default is a bool or an int. Min, Max and Suggested, the values that a form offers, are for an int.
	Default   any
	Min, Max  int
	Suggested []int

	// original says that records of format 1 have the option, even at its default.
	original bool
	kind     Kind
	field    int
}

// Options are those of one game, in the order of their declaration.
type Options []Option

// OptionsOf reads the declarations in a game's Rules, and panics at a faulty one.
func OptionsOf[R any](kind Kind) (options Options) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[R]()) {
		text, declared := field.Tag.Lookup("default")
		if !declared {
			continue
		}
		o := Option{Name: field.Tag.Get("json"), original: field.Tag.Get("format") == "1", kind: kind, field: field.Index[0]}
		value := reflect.New(field.Type)
		err := json.Unmarshal([]byte(text), value.Interface())
		if o.Default = value.Elem().Interface(); err == nil && field.Type.Kind() == reflect.Int {
			if _, err = fmt.Sscan(field.Tag.Get("range"), &o.Min, &o.Max); err == nil {
				err = json.Unmarshal([]byte("["+strings.ReplaceAll(field.Tag.Get("suggest"), " ", ",")+"]"), &o.Suggested)
			}
		}
		if err != nil {
			panic(fmt.Errorf("the option %s: %w", o.Name, err))
		}
		options = append(options, o)
	}
	return options
}

func (o Option) in(rules Rules) reflect.Value {
	return reflect.Indirect(reflect.ValueOf(rules)).Field(o.field)
}

func (o Option) say(what string, value any) words.Message {
	if n, ok := value.(int); ok {
		value = words.Number(n)
	}
	return words.Message{Key: string(o.kind) + "." + o.Name + "." + what, Values: []any{"count", value}}
}

// Label names the option in a form.
func (o Option) Label() words.Message { return o.say("label", nil) }

// Help says what the option does.
func (o Option) Help() words.Message { return o.say("help", nil) }

// Choice names one of a number's values in a form.
func (o Option) Choice(value int) words.Message { return o.say("choice", value) }

// Meaning says what one of a number's values does.
func (o Option) Meaning(value int) words.Message { return o.say("meaning", value) }

// Has says whether there is an option of some name.
func (options Options) Has(name string) bool {
	return slices.ContainsFunc(options, func(o Option) bool { return o.Name == name })
}

// Read fills Rules in from a record's options and the defaults. It refuses an option that is unknown or out of range.
func (options Options) Read(part json.RawMessage, into Rules) error {
	var names []string
	for _, o := range options {
		o.in(into).Set(reflect.ValueOf(o.Default))
		names = append(names, o.Name)
	}
	if err := ReadPart(words.Say("record.options"), part, into); err != nil {
		return err
	}
	var given map[string]json.RawMessage
	_ = json.Unmarshal(part, &given) // It is absent, or was read above.
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !options.Has(name) {
			return Refuse(BadInput, "option.unknown", "name", Quote(name), "names", words.ListOf(names))
		}
	}
	for _, o := range options {
		if n, ok := reflect.TypeAssert[int](o.in(into)); ok && (n < o.Min || n > o.Max) {
			return Refuse(BadInput, "option.out-of-range", "option", o.say("noun", nil), "min", words.Number(o.Min), "max", words.Number(o.Max), "value", n)
		}
	}
	return nil
}

// Write is the options as a record has them: those of format 1, and any other that is not at its default.
func (options Options) Write(rules Rules) json.RawMessage {
	var members []string
	for _, o := range options {
		if value := o.in(rules).Interface(); o.original || value != o.Default {
			members = append(members, fmt.Sprintf("%s:%s", JSON(o.Name), JSON(value)))
		}
	}
	return []byte("{" + strings.Join(members, ",") + "}")
}

// bound is what a commitment binds of the rules: see docs/shuffle.md.
func (options Options) bound(rules Rules) []string {
	var original, later []string
	for _, o := range options {
		switch value := o.in(rules).Interface(); {
		case o.original:
			original = append(original, fmt.Sprint(value))
		case value != o.Default:
			later = append(later, o.Name, fmt.Sprint(value))
		}
	}
	if deck, ok := rules.(WithDeck); ok {
		original = append(original, deck.DeckFields()...)
	}
	return append(original, later...)
}

// Summary tells the rules in a few words each.
func (options Options) Summary(rules Rules) []string { return options.tell("summary", rules) }

// Description tells the rules in plain sentences.
func (options Options) Description(rules Rules) string {
	return strings.Join(options.tell("sentence", rules), " ")
}

// tell words the deck, the numbers and then the switches. The catalogue leaves what goes without saying empty.
func (options Options) tell(how string, rules Rules) []string {
	var first, switches []string
	if deck, ok := rules.(WithDeck); ok {
		name, cards := deck.DeckOutline()
		if name == "" {
			first = append(first, words.Say("option.unnamed-deck."+how, "count", cards).String())
		} else {
			first = append(first, words.Say("option.deck."+how, "name", name, "count", cards).String())
		}
	}
	for _, o := range options {
		if said := o.say(how, o.in(rules).Interface()).String(); o.in(rules).Kind() == reflect.Bool {
			switches = append(switches, said)
		} else {
			first = append(first, said)
		}
	}
	return slices.DeleteFunc(append(first, switches...), func(said string) bool { return said == "" })
}

// NameOf is what people call one of the game's presets.
func (e Engine) NameOf(p Preset) words.Message {
	return words.Message{Key: string(e.Kind) + ".preset." + p.Key}
}

// A Preset is a set of options that has a name.
type Preset struct {
	Key string
	// Options is a JSON object of those that differ from their defaults.
	Options string
}
