package game

import (
	"slices"
	"strconv"
	"strings"
)

var botNames = [...]string{"Bolt", "Cog", "Dot", "Echo", "Flux", "Gizmo"}

// BotName gives a bot a name that is not among those taken.
func BotName(taken []string) string {
	for _, name := range botNames {
		if !slices.Contains(taken, name) {
			return name
		}
	}
	return FreeName("Bot", taken)
}

// FreeName numbers a name that someone at the table already has.
func FreeName(name string, taken []string) string {
	free := name
	for n := 2; slices.Contains(taken, free); n++ {
		number := " " + strconv.Itoa(n)
		letters := []rune(name)
		free = strings.TrimSpace(string(letters[:min(len(letters), MaxNameLength-len(number))])) + number
	}
	return free
}
