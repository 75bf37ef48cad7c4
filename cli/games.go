package cli

import (
	"cardroom/cli/crazyeights"
	"cardroom/cli/home"
	"cardroom/cli/screen"
	"cardroom/cli/toptrumps"
	"cardroom/domain/game"
)

// homes are in the order of the menu, whose numbers scripts rely on.
var homes = []home.Game{toptrumps.Game, crazyeights.Game}

func homeOf(kind game.Kind) (home.Game, error) {
	for _, h := range homes {
		if h.Kind == kind {
			return h, nil
		}
	}
	return home.Game{}, screen.Problem("terminal.no-view", "name", game.Quote(string(kind)))
}
