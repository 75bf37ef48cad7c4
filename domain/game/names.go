package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

var botNames = [...]string{"Bolt", "Cog", "Dot", "Echo", "Flux", "Gizmo"}

// BotName gives a bot a name that looks like none of those taken.
func BotName(taken []string) string {
	for _, name := range botNames {
		if FreeName(name, taken) == name {
			return name
		}
	}
	return FreeName("Bot", taken)
}

// FreeName numbers a name that looks like that of someone at the table.
func FreeName(name string, taken []string) string {
	if visible(name) == "" {
		// A guest of format 1 may have such a name.
		name = "Player"
	}
	looks := make(map[string]bool, len(taken))
	for _, other := range taken {
		looks[look(other)] = true
	}
	return numbered(name, func(name string) bool { return looks[look(name)] })
}

// FreeSpelling is FreeName by spelling alone. A log of format 1 replays by it.
func FreeSpelling(name string, taken []string) string {
	return numbered(name, func(name string) bool { return slices.Contains(taken, name) })
}

func numbered(name string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		number := " " + strconv.Itoa(n)
		letters := []rune(name)
		free = strings.TrimSpace(string(letters[:min(len(letters), MaxNameLength-len(number))])) + number
	}
	return free
}

// look is the same for names that a reader could take for each other, such as Ann
// with a Cyrillic A: see Unicode's UTS #39. Spaces are left out, as some have no width.
func look(name string) string {
	return confusables.Skeleton(strings.ReplaceAll(visible(norm.NFKC.String(name)), " ", ""))
}
