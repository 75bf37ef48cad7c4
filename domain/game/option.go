package game

import (
	"cmp"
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
//	TargetScore int    `json:"targetScore" default:"100" range:"1 10000" suggest:"50 100" main:"true" format:"1"`
//	Trumps      string `json:"trumps" default:"S" choices:",S,H,D,C"`
//	NoAnswers   bool   `json:"noAnswers" default:"false" excludes:"stackTwos"`
//
// Released rules never change, so a new option's default is the play as it was.
type Option struct {
	Name string
	// Default is a bool, an int or a kind of string. Min and Max are for an int.
	Default  any
	Min, Max int
	// Choices are the values that a form offers. A string can have no other.
	Choices []any
	// Main says that the option is chosen beside a preset, as a game's length is, and not behind it.
	Main bool
	// Excludes names the options that must be at their defaults if this one is not.
	Excludes []string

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
		if _, declared := field.Tag.Lookup("default"); !declared {
			continue
		}
		o := Option{
			Name: field.Tag.Get("json"), Main: field.Tag.Get("main") == "true", Excludes: strings.Fields(field.Tag.Get("excludes")),
			original: field.Tag.Get("format") == "1", kind: kind, field: field.Index[0],
		}
		if err := o.readValues(field); err != nil {
			panic(fmt.Errorf("the option %s: %w", o.Name, err))
		}
		options = append(options, o)
	}
	for _, o := range slices.Clone(options) {
		for _, name := range o.Excludes {
			other := &options[options.index(name)]
			other.Excludes = append(other.Excludes, o.Name)
		}
	}
	return options
}

func (o *Option) readValues(field reflect.StructField) (err error) {
	value := func(text string) any {
		if field.Type.Kind() == reflect.String {
			text = string(JSON(text))
		}
		read := reflect.New(field.Type)
		err = cmp.Or(err, json.Unmarshal([]byte(text), read.Interface()))
		return read.Elem().Interface()
	}
	var choices []string
	switch o.Default = value(field.Tag.Get("default")); o.Type() {
	case reflect.Int:
		_, unranged := fmt.Sscan(field.Tag.Get("range"), &o.Min, &o.Max)
		choices, err = strings.Fields(field.Tag.Get("suggest")), cmp.Or(err, unranged)
	case reflect.String:
		choices = strings.Split(field.Tag.Get("choices"), ",")
	}
	for _, choice := range choices {
		o.Choices = append(o.Choices, value(choice))
	}
	return err
}

// Type is reflect.Bool, reflect.Int or reflect.String.
func (o Option) Type() reflect.Kind { return reflect.TypeOf(o.Default).Kind() }

// Value is the option's in some rules.
func (o Option) Value(rules Rules) any { return o.in(rules).Interface() }

func (o Option) changed(rules Rules) bool { return o.in(rules).Interface() != o.Default }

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

// Choice names one of the option's values in a form.
func (o Option) Choice(value any) words.Message { return o.say("choice", value) }

// Meaning says what one of the option's values does.
func (o Option) Meaning(value any) words.Message { return o.say("meaning", value) }

func (options Options) index(name string) int {
	return slices.IndexFunc(options, func(o Option) bool { return o.Name == name })
}

// Noun names one of the options within a sentence. It is not for a switch.
func (options Options) Noun(name string) words.Message {
	return options[options.index(name)].say("noun", nil)
}

// Has says whether there is an option of some name.
func (options Options) Has(name string) bool { return options.index(name) >= 0 }

// Read fills Rules in from a record's options and the defaults. It refuses an option that is unknown,
// out of range or excluded by another.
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
		if err := options.check(o, into); err != nil {
			return err
		}
	}
	return nil
}

func (options Options) check(o Option, rules Rules) error {
	value := o.in(rules).Interface()
	if n, ok := value.(int); ok && (n < o.Min || n > o.Max) {
		return Refuse(BadInput, "option.out-of-range", "option", o.say("noun", nil), "min", words.Number(o.Min), "max", words.Number(o.Max), "value", n)
	}
	if o.Type() == reflect.String && !slices.Contains(o.Choices, value) {
		var choices words.List
		for _, choice := range o.Choices {
			choices = append(choices, string(JSON(choice)))
		}
		return Refuse(BadInput, "option.no-choice", "option", o.say("noun", nil), "choices", choices, "value", Quote(o.in(rules).String()))
	}
	for _, name := range o.Excludes {
		if other := options[options.index(name)]; o.changed(rules) && other.changed(rules) {
			return Refuse(BadInput, "option.excluded", "label", o.Label(), "name", o.Name, "otherLabel", other.Label(), "otherName", name)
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

// outgrowFormat1 says whether the rules use an option that a reader of format 1 does not know.
func (options Options) outgrowFormat1(rules Rules) bool {
	return slices.ContainsFunc(options, func(o Option) bool { return !o.original && o.changed(rules) })
}
