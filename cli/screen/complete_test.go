package screen

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTabAddsWhatIsCertainAndOtherwiseListsTheChoices(t *testing.T) {
	offers := slices.Concat(Stem("8S:", "H", "D"), []string{"4C", "4C", "Größe", "Speed", "Speed limit", "rules"}, Stem("react ", "laugh", "wow"), Stem("say "))
	for typed, want := range map[string][]string{
		"":         {"", "8S:", "4C", "Größe", "Speed", "Speed limit", "rules", "react ", "say "},
		"4":        {"4C"},
		"8":        {"8S:"},
		"8s:":      {"8s:", "8S:H", "8S:D"},
		"8s:d":     {"8S:D"},
		"GRÖ":      {"Größe"},
		"sp":       {"Speed"},
		"Speed":    {"Speed", "Speed", "Speed limit"},
		"r":        {"r", "rules", "react "},
		"re":       {"react "},
		"react w":  {"react wow"},
		"say ":     {"say "},
		"say hell": {"say hell"},
	} {
		completed, choices := complete(typed, offers)
		assert.Equal(t, want, append([]string{completed}, choices...), "after %q", typed)
	}
}
