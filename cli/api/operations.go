package api

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"

	"cardroom/domain/game"
)

// The operations in this file need more than the generated call.

// Done drops an answer that is not needed.
func Done[T any](_ T, err error) error { return err }

// marshalEnum spells a name as the API does: in capitals, with underscores.
func marshalEnum[T ~string](name *T) ([]byte, error) {
	return json.Marshal(strings.ToUpper(strings.ReplaceAll(string(*name), "-", "_")))
}

func unmarshalEnum[T ~string](text []byte, name *T) error {
	err := json.Unmarshal(text, name)
	*name = Lower(*name)
	return err
}

// Lower spells a value of an enum as it is typed: GOOD_GAME is good-game.
func Lower[T ~string](value T) T {
	return T(strings.ToLower(strings.ReplaceAll(string(value), "_", "-")))
}

// FindGame returns a game without its cards, or nil if there is none with the id.
func FindGame(ctx context.Context, c Client, id game.ID) (*Game, error) {
	found, err := findGame(ctx, c, id)
	if err != nil || found.Game == nil {
		return nil, err
	}
	return &found.Game.Game, found.Game.check()
}

// mostReplaced bounds a run of tables that took each other's place.
const mostReplaced = 20

// FindStanding is FindGame for a table, or for the one that has taken its place.
func FindStanding(ctx context.Context, c Client, id game.ID) (g *Game, err error) {
	for range mostReplaced {
		if g, err = FindGame(ctx, c, id); err != nil {
			return nil, err
		}
		if g == nil || g.ReplacedBy == "" {
			break
		}
		id = g.ReplacedBy
	}
	return g, nil
}

// CreateGame opens a table, with the caller in its first seat.
func CreateGame(ctx context.Context, c Client, input NewGame) (Game, error) {
	input.Key = new(rand.Text())
	created, err := createGame(ctx, c, input)
	return created.CreateGame.Game, cmp.Or(err, created.CreateGame.check())
}

// Join takes a seat, and returns the name that the caller has there.
func Join(ctx context.Context, c Client, id game.ID, entropy string) (name string, err error) {
	joined, err := join(ctx, c, id, entropy)
	if err = cmp.Or(err, joined.JoinGame.check()); err != nil || joined.JoinGame.MySeat == nil {
		return "", err
	}
	return joined.JoinGame.Seats[joined.JoinGame.Seat()].Name, nil
}

// AddBot seats a bot. It names the next seat, so that sending it twice adds one.
func AddBot(ctx context.Context, c Client, id game.ID, level game.Level) error {
	c.reached = true
	for {
		g, err := FindGame(ctx, c, id)
		if err == nil {
			// If the game is gone, the mutation says so.
			_, err = addBot(ctx, c, id, level, len(cmp.Or(g, &Game{}).Seats))
		}
		// Stale means that a person sat down there first.
		if game.CodeOf(err) != game.StaleVersion {
			return err
		}
	}
}

// Move sends a move until the server has taken or refused it. Its version makes
// that safe: a move that is sent twice is made once.
func Move(ctx context.Context, c Client, id game.ID, version int, move string, retrying func(error)) error {
	c.tireless, c.Retrying = true, retrying
	_, err := makeMove(ctx, c, id, version, move)
	return cmp.Or(ctx.Err(), err)
}
