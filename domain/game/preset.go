package game

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"cardroom/domain/words"
)

// A Preset is a set of options that has a name.
type Preset struct {
	// Key never changes, so that commands and clients can name the preset.
	Key string
	// Options is a JSON object of those that differ from their defaults.
	Options string
}

// NameOf is what people call one of the game's presets.
func (e Engine) NameOf(p Preset) words.Message {
	return words.Message{Key: string(e.Kind) + ".preset." + p.Key}
}

// DescriptionOf says in one line what a preset is like.
func (e Engine) DescriptionOf(p Preset) words.Message {
	return words.Message{Key: e.NameOf(p).Key + ".description"}
}

// FindPreset returns the preset that has a key or a name, in any letter case.
func (e Engine) FindPreset(name string) (Preset, error) {
	var keys []string
	for _, p := range e.Presets {
		if strings.EqualFold(name, p.Key) || strings.EqualFold(name, e.NameOf(p).String()) {
			return p, nil
		}
		keys = append(keys, p.Key)
	}
	return Preset{}, Refuse(BadInput, "option.unknown-preset", "game", e.Kind.Title(), "name", Quote(name), "names", words.ListOf(keys))
}

// PresetOf finds the first preset that the rules match, their main options aside.
func (e Engine) PresetOf(rules Rules) (Preset, bool) {
	for _, p := range e.Presets {
		var given map[string]json.RawMessage
		_ = json.Unmarshal([]byte(p.Options), &given) // A test reads every preset.
		differs := func(o Option) bool {
			if value, ok := given[o.Name]; ok {
				return !o.Main && !bytes.Equal(value, JSON(o.in(rules).Interface()))
			}
			return !o.Main && o.changed(rules)
		}
		if !slices.ContainsFunc(e.Options, differs) {
			return p, true
		}
	}
	return Preset{}, false
}
