package table

import (
	"context"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// These tell a caller what a call will take, before it is made.

// Weight is about the number of events that a game has in memory, and 0 if it would have to be loaded.
func (h *Hall) Weight(id game.ID) int {
	if t := h.loaded(id); t != nil {
		return t.state.Load().weight()
	}
	return 0
}

// Unloaded is the number of games that GamesOf would have to load.
func (h *Hall) Unloaded(ctx context.Context, caller guest.ID) (games int, err error) {
	ids, err := h.config.Store.SeatedAt(ctx, caller, mostListed)
	for _, id := range ids {
		if h.loaded(id) == nil {
			games++
		}
	}
	return games, err
}
