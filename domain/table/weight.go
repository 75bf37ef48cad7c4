package table

import "cardroom/domain/game"

// These tell a caller what a call will take, before it is made.

// Weight is about the number of events that a game has in memory, and 0 if it would have to be loaded.
func (h *Hall) Weight(id game.ID) int {
	if t := h.loaded(id); t != nil {
		return t.state.Load().weight()
	}
	return 0
}

// Unloaded is the number of games that Games would have to load.
func (h *Hall) Unloaded(ids []game.ID) (games int) {
	for _, id := range ids {
		if h.loaded(id) == nil {
			games++
		}
	}
	return games
}
