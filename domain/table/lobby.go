package table

import (
	"context"
	"slices"
	"sync"

	"cardroom/domain/guest"
)

// The lobby has mostListed places, and nobody gets more than a share of them.
const (
	listedOfHost   = 3
	listedOfOrigin = 25
)

// The lobby is read once a sweep for all who watch it.
type lobby struct {
	mu      sync.Mutex
	tables  []*state
	watches map[*lobbyWatch]struct{}
}

// Lobby returns the listed tables at which someone is present, newest first.
func (h *Hall) Lobby(ctx context.Context, caller guest.ID) ([]Game, error) {
	tables, err := h.readLobby(ctx)
	return viewsFor(tables, caller), err
}

func (h *Hall) readLobby(ctx context.Context) ([]*state, error) {
	if h.config.NoLobby {
		return nil, nil
	}
	ids, err := h.config.Store.Listed(ctx, LobbyShares{
		SeenSince: h.now().Add(-absentAfter), OfHost: listedOfHost, OfOrigin: listedOfOrigin, InAll: mostListed,
	})
	if err != nil {
		return nil, err
	}
	tables, err := h.currentAll(ctx, ids)
	if err != nil {
		return nil, err
	}
	tables = slices.DeleteFunc(tables, func(s *state) bool { return !s.listed })

	h.lobby.mu.Lock()
	defer h.lobby.mu.Unlock()
	if !slices.Equal(tables, h.lobby.tables) {
		h.lobby.tables = tables
		for w := range h.lobby.watches {
			w.wake()
		}
	}
	return tables, nil
}

func (h *Hall) sweepLobby(ctx context.Context) (err error) {
	h.lobby.mu.Lock()
	watched := len(h.lobby.watches) > 0
	h.lobby.mu.Unlock()
	if watched {
		_, err = h.readLobby(ctx)
	}
	return err
}

// WatchLobby follows the lobby.
func (h *Hall) WatchLobby(ctx context.Context, caller guest.ID, wake func()) (Stream[[]Game], error) {
	if _, err := h.readLobby(ctx); err != nil {
		return nil, err
	}
	w := &lobbyWatch{lobby: &h.lobby, caller: caller, wake: wake}
	h.lobby.mu.Lock()
	defer h.lobby.mu.Unlock()
	if h.lobby.watches == nil {
		h.lobby.watches = map[*lobbyWatch]struct{}{}
	}
	h.lobby.watches[w] = struct{}{}
	return w, nil
}

type lobbyWatch struct {
	lobby  *lobby
	caller guest.ID
	wake   func()
	begun  bool
	sent   []*state
}

func (w *lobbyWatch) Next() ([]Game, bool) {
	w.lobby.mu.Lock()
	tables := w.lobby.tables
	w.lobby.mu.Unlock()
	if w.begun && slices.Equal(tables, w.sent) {
		return nil, false
	}
	w.begun, w.sent = true, tables
	return viewsFor(tables, w.caller), true
}

func (w *lobbyWatch) Close() {
	w.lobby.mu.Lock()
	defer w.lobby.mu.Unlock()
	delete(w.lobby.watches, w)
}
