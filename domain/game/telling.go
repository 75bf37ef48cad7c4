package game

import (
	"reflect"
	"slices"
	"strings"

	"cardroom/domain/words"
)

// Summary tells the rules in a few words each. A preset's name stands for its rules, if it has several.
func (e Engine) Summary(rules Rules) []string {
	var main, single []string
	for _, o := range e.Options.switchesLast() {
		said := o.say("summary", o.in(rules).Interface())
		if e.Summarise != nil {
			said = e.Summarise(rules, o.Name, said)
		}
		if o.Main {
			main = append(main, said.String())
		} else {
			single = append(single, said.String())
		}
	}
	if preset, ok := e.PresetOf(rules); ok && len(spoken(single)) > 1 {
		single = []string{e.NameOf(preset).String()}
	}
	return spoken([]string{tellDeck("summary", rules)}, main, single)
}

// Sentences tell the rules plainly.
func (e Engine) Sentences(rules Rules) []string {
	told := []string{tellDeck("sentence", rules)}
	for _, sentence := range e.Explain(rules) {
		told = append(told, sentence.String())
	}
	return spoken(told)
}

// Description is the sentences as one paragraph.
func (e Engine) Description(rules Rules) string { return strings.Join(e.Sentences(rules), " ") }

func (options Options) switchesLast() Options {
	var first, switches Options
	for _, o := range options {
		if o.Type() == reflect.Bool {
			switches = append(switches, o)
		} else {
			first = append(first, o)
		}
	}
	return append(first, switches...)
}

func tellDeck(how string, rules Rules) string {
	deck, ok := rules.(WithDeck)
	if !ok {
		return ""
	}
	name, cards := deck.DeckOutline()
	if name == "" {
		return words.Say("option.unnamed-deck."+how, "count", cards).String()
	}
	return words.Say("option.deck."+how, "name", name, "count", cards).String()
}

// spoken leaves out what goes without saying, which a catalogue leaves empty.
func spoken(lists ...[]string) []string {
	return slices.DeleteFunc(slices.Concat(lists...), func(said string) bool { return said == "" })
}
