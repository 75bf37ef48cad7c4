package admin

import (
	"fmt"
	"strings"
	"time"

	"cardroom/domain/game"
)

// say prints one line. All output goes through it, so that nothing stored can steer the terminal.
func say(format string, values ...any) { fmt.Println(game.Printable(fmt.Sprintf(format, values...))) }

// quoted sets a user's text apart, so that it cannot pass for an id or a command of ours.
func quoted(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}

func count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func when(at time.Time) string { return at.UTC().Format("2006-01-02 15:04 UTC") }

func size(bytes int64) string {
	amount, unit := float64(bytes)/1000, "kB"
	for _, next := range []string{"MB", "GB", "TB"} {
		if amount >= 1000 {
			amount, unit = amount/1000, next
		}
	}
	return fmt.Sprintf("%.1f %s", amount, unit)
}
