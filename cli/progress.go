package cli

import (
	"fmt"
	"os"
	"strings"

	"cardroom/cli/screen"
)

// progressBar redraws one line of a terminal, and writes nothing anywhere else.
func progressBar(total int) (show func(done int), erase func()) {
	const width = 40
	shown, watched := "", screen.New(nil, os.Stderr).Watched
	draw := func(line string) {
		if watched && line != shown {
			shown = line
			fmt.Fprint(os.Stderr, "\r"+line)
		}
	}
	show = func(done int) {
		draw(fmt.Sprintf("[%-*s] %3d%%", width, strings.Repeat("#", width*done/total), 100*done/total))
	}
	return show, func() { draw(strings.Repeat(" ", len(shown)) + "\r") }
}
