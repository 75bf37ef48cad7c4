package audit

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"cardroom/domain/game"
)

// listedDeals returns the record's deals in the engine's own spelling.
func listedDeals(engines game.Engines, record game.Record) ([]json.RawMessage, error) {
	match, err := record.Begin(engines)
	if err != nil {
		return nil, err
	}
	return splitDeals(match.Dealer.Setup().Deals), nil
}

func splitDeals(deals json.RawMessage) []json.RawMessage { return decode[[]json.RawMessage](deals) }

// decode reads JSON that an engine wrote, if it wrote any.
func decode[T any](written json.RawMessage) (value T) {
	if err := json.Unmarshal(written, &value); err != nil && len(written) > 0 {
		panic(err)
	}
	return value
}

// compareDeals names the first difference in the deals that both lists have.
func compareDeals(listed, shuffled []json.RawMessage) error {
	for i := range min(len(listed), len(shuffled)) {
		if difference := compare("", decode[any](listed[i]), decode[any](shuffled[i])); difference != "" {
			return differs("deal %d is not the one that the seed and entropy give, %s: %s", i+1, riggedOrChanged, difference)
		}
	}
	return nil
}

// compare walks two JSON values that one engine wrote, and returns "" if they are equal.
func compare(path string, listed, shuffled any) string {
	switch shuffled := shuffled.(type) {
	case map[string]any:
		listed, _ := listed.(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(shuffled)) {
			if difference := compare(path+key, listed[key], shuffled[key]); difference != "" {
				return difference
			}
		}
	case []any:
		listed, _ := listed.([]any)
		if len(listed) != len(shuffled) {
			return fmt.Sprintf("%s has a length of %d, not %d", path, len(listed), len(shuffled))
		}
		for i := range shuffled {
			if difference := compare(fmt.Sprintf("%s[%d]", path, i), listed[i], shuffled[i]); difference != "" {
				return difference
			}
		}
	default:
		if listed == nil {
			return path + " is missing"
		}
		if listed != shuffled {
			return fmt.Sprintf("%s is %v, not %v", path, listed, shuffled)
		}
	}
	return ""
}
