package audit

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// decode reads the deals that an engine wrote, if it wrote any.
func decode(written json.RawMessage) (deals []any) {
	if err := json.Unmarshal(written, &deals); err != nil && len(written) > 0 {
		panic(err)
	}
	return deals
}

// compare names the first difference between two JSON values that one engine wrote.
// In a deal whose play was cut short, a list may lack what later moves would have added.
func compare(path string, listed, shuffled any, cutShort bool) error {
	switch shuffled := shuffled.(type) {
	case map[string]any:
		listed, _ := listed.(map[string]any)
		// An engine leaves out a list that is empty.
		for key, value := range listed {
			if _, isList := value.([]any); isList && shuffled[key] == nil {
				shuffled[key] = []any{}
			}
		}
		for _, key := range slices.Sorted(maps.Keys(shuffled)) {
			if err := compare(path+key, listed[key], shuffled[key], cutShort); err != nil {
				return err
			}
		}
	case []any:
		listed, _ := listed.([]any)
		if len(listed) < len(shuffled) || len(listed) > len(shuffled) && !cutShort {
			return differs("audit.other-length", "path", path, "listed", len(listed), "shuffled", len(shuffled))
		}
		for i := range shuffled {
			if err := compare(fmt.Sprintf("%s[%d]", path, i), listed[i], shuffled[i], false); err != nil {
				return err
			}
		}
	default:
		if listed == nil {
			return differs("audit.no-value", "path", path)
		}
		if listed != shuffled {
			return differs("audit.other-value", "path", path, "listed", listed, "shuffled", shuffled)
		}
	}
	return nil
}
