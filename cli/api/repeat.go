package api

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/Khan/genqlient/graphql"

	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// Unconfirmed is the code of a change that got no answer, and is not safe to send again.
const Unconfirmed game.Code = "UNCONFIRMED"

// repeatable are the only changes that are sent again when they may have arrived.
var repeatable = []string{
	// A version, a seat or a key has the server make each of these once.
	"makeMove", "addBot", "createGame", "SaveDeck", "Chat", "React", "RedeemCode",
	// A repeat finds these done.
	"join", "Leave", "Resume", "RemoveDeck", "SignOut", "DeleteMe", "Rename", "JoinRoom", "LeaveRoom",
	// Nobody has the token of a guest whose answer was lost, so that guest is never seen.
	"CreateGuest", "CreateProgram",
}

func isChange(operation *graphql.Request) bool {
	return strings.HasPrefix(strings.TrimSpace(operation.Query), "mutation")
}

func safeToRepeat(operation *graphql.Request) bool {
	return !isChange(operation) || slices.Contains(repeatable, operation.OpName)
}

var errNotMade = screen.Problem("terminal.not-made")

// confirm settles an unconfirmed change to a game by looking for its effect.
func confirm(ctx context.Context, c Client, id game.ID, err error, made func(Game) bool) error {
	if game.CodeOf(err) != Unconfirmed {
		return err
	}
	c.reached = true
	switch g, _ := FindGame(ctx, c, id); {
	case g == nil:
		return err
	case made(*g):
		return nil
	default:
		return errNotMade
	}
}

// Start starts a game, with bots in its empty seats if they are given a level.
func Start(ctx context.Context, c Client, id game.ID, fillWith *game.Level) error {
	return confirm(ctx, c, id, Done(start(ctx, c, id, fillWith)), func(g Game) bool { return g.Status != GameStatusWaiting })
}

// Remove takes a player's seat away.
func Remove(ctx context.Context, c Client, id game.ID, seat int, name string) error {
	return confirm(ctx, c, id, Done(remove(ctx, c, id, seat, name)), func(g Game) bool { return !slices.Contains(g.Names(), name) })
}

// Readmit lets a player who was removed join again.
func Readmit(ctx context.Context, c Client, id game.ID, name string) error {
	return confirm(ctx, c, id, Done(readmit(ctx, c, id, name)), func(g Game) bool { return !slices.Contains(g.Removed, name) })
}

// Release frees a seat that a rematch keeps.
func Release(ctx context.Context, c Client, id game.ID, name string) error {
	return confirm(ctx, c, id, Done(release(ctx, c, id, name)), func(g Game) bool { return !slices.Contains(g.AwaitedNames(), name) })
}

// StandIn has a bot play for an absent player.
func StandIn(ctx context.Context, c Client, id game.ID, seat game.Seat) error {
	return confirm(ctx, c, id, Done(standIn(ctx, c, id, int(seat))), func(g Game) bool { return g.Has(seat) && g.Seats[seat].StandIn })
}

// Rematch returns the next table of a finished game, which it opens if nobody has.
func Rematch(ctx context.Context, c Client, id game.ID) (Game, error) {
	answer, err := rematch(ctx, c, id)
	next := answer.Rematch.Game
	c.reached = true
	err = confirm(ctx, c, id, err, func(g Game) bool {
		if g.RematchId == "" {
			return false
		}
		offered, _ := FindStanding(ctx, c, g.RematchId)
		next = *cmp.Or(offered, &Game{Status: GameStatusAbandoned})
		return !next.Ended()
	})
	return next, cmp.Or(err, next.check())
}
