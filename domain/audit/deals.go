package audit

import (
	"fmt"
	"maps"
	"slices"
)

// compareDeals names the first difference in the deals that both lists have.
func compareDeals(listed, shuffled []any) error {
	for i := range min(len(listed), len(shuffled)) {
		if difference := compare("", listed[i], shuffled[i]); difference != "" {
			return differs("deal %d is not the one that the seed and entropy give, so the game was rigged or the record was changed: %s", i+1, difference)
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
