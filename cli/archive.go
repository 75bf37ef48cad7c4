package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cardroom/domain/arena"
	"cardroom/domain/game"
)

// An archive keeps chosen games of the arena.
type archive struct {
	Save string `placeholder:"FOLDER" help:"Write each game's record to FOLDER, for the replay page and its coach."`
	Only string `enum:"all,losses,wins" default:"all" placeholder:"GAMES" help:"Save only the losses, or the wins, of the first player named."`

	saved int
}

// open returns what keeps a game, or nil if none is wanted.
func (a *archive) open(player game.Level, games int) (func(arena.Game) error, error) {
	if a.Save == "" {
		if a.Only != "all" {
			return nil, errors.New("--only chooses the games to save, so it needs --save")
		}
		return nil, nil
	}
	const prefix = "game-"
	if err := os.MkdirAll(a.Save, 0o777); err != nil {
		return nil, cannotSave(a.Save, err)
	}
	files, err := os.ReadDir(a.Save)
	if err != nil {
		return nil, cannotSave(a.Save, err)
	}
	// Two contests' games would overwrite and pass for each other.
	if slices.ContainsFunc(files, func(file os.DirEntry) bool { return strings.HasPrefix(file.Name(), prefix) }) {
		return nil, fmt.Errorf("%s holds games already, so remove them or save to another folder", a.Save)
	}
	return func(g arena.Game) error {
		if a.Only != "all" && g.WonBy(player) != (a.Only == "wins") {
			return nil
		}
		file := filepath.Join(a.Save, fmt.Sprintf("%s%0*d.json", prefix, len(strconv.Itoa(games)), g.Number))
		if err := os.WriteFile(file, append(game.JSON(g.Record()), '\n'), 0o666); err != nil {
			return cannotSave(file, err)
		}
		a.saved++
		return nil
	}, nil
}

func (a *archive) outcome() string {
	const where = "on a server's page /replay, or with cardroom replay."
	switch folder := game.Printable(a.Save); a.saved {
	case 0:
		return "No game was of the kind to save."
	case 1:
		return fmt.Sprintf("1 game is saved in %s. Open it %s", folder, where)
	default:
		return fmt.Sprintf("%d games are saved in %s. Open one %s", a.saved, folder, where)
	}
}
