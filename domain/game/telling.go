package game

import (
	"reflect"
	"slices"

	"cardroom/domain/words"
)

// Summary tells the rules in a few words each. A preset's name stands for its rules, if it has several.
func (e Engine) Summary(rules Rules) []words.Message {
	var main, single []words.Message
	for _, o := range e.Options.switchesLast() {
		said := o.say("summary", o.in(rules).Interface())
		if e.Summarise != nil {
			said = e.Summarise(rules, o.Name, said)
		}
		if o.Main {
			main = append(main, said)
		} else {
			single = append(single, said)
		}
	}
	if preset, ok := e.PresetOf(rules); ok && len(spoken(single)) > 1 {
		single = []words.Message{e.NameOf(preset)}
	}
	return spoken(tellDeck("summary", rules), main, single)
}

// Sentences tell the rules plainly.
func (e Engine) Sentences(rules Rules) words.Paragraph {
	return spoken(tellDeck("sentence", rules), e.Explain(rules))
}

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

func tellDeck(how string, rules Rules) []words.Message {
	deck, ok := rules.(WithDeck)
	if !ok {
		return nil
	}
	title, cards := deck.DeckOutline()
	if title.In(words.English) == "" {
		return []words.Message{words.Say("option.unnamed-deck."+how, "count", cards)}
	}
	return []words.Message{words.Say("option.deck."+how, "name", title, "count", cards)}
}

// spoken leaves out what goes without saying, which every catalogue leaves empty.
func spoken(lists ...[]words.Message) []words.Message {
	return slices.DeleteFunc(slices.Concat(lists...), func(said words.Message) bool { return said.String() == "" })
}
