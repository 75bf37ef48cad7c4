package table

import (
	"context"
	"errors"
	"fmt"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// mostListed bounds the lobby and a guest's list of games, and mostOffers their list of rematches.
const mostListed, mostOffers = 50, 10

// errUnplayable marks a fault of one stored game, which must not hold up others.
var errUnplayable = errors.New("a stored game cannot be played")

// Game returns a game as the caller may see it, as new as the store has it.
func (h *Hall) Game(ctx context.Context, id game.ID, caller guest.ID) (*Game, error) {
	t, err := h.acquire(ctx, id, true)
	if err != nil {
		return nil, err
	}
	defer h.release(t)
	h.greet(ctx, t, caller)
	return t.state.Load().viewFor(caller), nil
}

// SeatedAt lists the unfinished games in which a guest has a seat, newest first.
func (h *Hall) SeatedAt(ctx context.Context, caller guest.ID) ([]game.ID, error) {
	return h.config.Store.SeatedAt(ctx, caller, mostListed)
}

// InvitedTo lists the rematches at which someone waits for a guest's answer, newest first.
func (h *Hall) InvitedTo(ctx context.Context, caller guest.ID) ([]game.ID, error) {
	return h.config.Store.InvitedTo(ctx, caller, mostOffers)
}

// Games returns those of some games that there are. Unlike Game, it makes nobody present.
func (h *Hall) Games(ctx context.Context, ids []game.ID, caller guest.ID) ([]Game, error) {
	states, err := h.currentAll(ctx, ids)
	return viewsFor(states, caller), err
}

func (h *Hall) current(ctx context.Context, id game.ID) (*state, error) {
	t, err := h.acquire(ctx, id, true)
	if err != nil {
		return nil, err
	}
	defer h.release(t)
	return t.state.Load(), nil
}

// currentAll asks the store once which of the games differ from it, and reads only
// those. It leaves out any that cannot be played here.
func (h *Hall) currentAll(ctx context.Context, ids []game.ID) ([]*state, error) {
	heads, err := h.config.Store.Heads(ctx, ids)
	if err != nil {
		return nil, err
	}
	var states []*state
	for _, id := range ids {
		if _, stored := heads[id]; !stored {
			continue
		}
		err := h.at(ctx, id, func(t *table) (err error) {
			if t.state.Load().Head != heads[id] {
				err = h.refresh(ctx, t)
			}
			if err == nil {
				states = append(states, t.state.Load())
			}
			return err
		})
		if err != nil && !errors.Is(err, errUnplayable) && !errors.Is(err, errNoSuchGame) {
			return nil, err
		}
	}
	return states, nil
}

// refresh brings a table up to the store, loading it if need be.
func (h *Hall) refresh(ctx context.Context, t *table) error {
	if err := t.enter(ctx); err != nil {
		return err
	}
	defer t.exit()
	_, err := h.catchUp(ctx, t)
	return err
}

// catchUp makes a locked table the same as the store, and returns the entries that it replayed.
func (h *Hall) catchUp(ctx context.Context, t *table) ([]Entry, error) {
	cached := t.state.Load()
	s, entries, err := h.lacking(ctx, t.id, cached)
	if errors.Is(err, errNoSuchGame) && cached != nil && cached.status != Abandoned {
		gone, _ := errors.AsType[Gone](err)
		h.publish(t, cached.lost(gone))
	}
	if err != nil {
		return nil, err
	}
	if s, err = h.replay(ctx, s, entries); err != nil {
		return nil, err
	}
	if cached == nil || s.Head != cached.Head || s.rewinds != cached.rewinds {
		h.publish(t, s)
	}
	t.readAt.Store(h.config.Now().UnixMilli())
	return entries, nil
}

// lacking returns a state and the stored entries that follow it. That is the cached
// one, unless the store no longer has its last entry, as after a failover, or has redacted it.
func (h *Hall) lacking(ctx context.Context, id game.ID, cached *state) (*state, []Entry, error) {
	rewinds := 0
	if cached != nil {
		rewinds = cached.rewinds
	}
	if cached != nil {
		entries, follow, err := h.following(ctx, cached)
		if err != nil || follow && !redactedAfter(entries, 0) {
			return cached, entries, err
		}
		if !follow && cached.Revision > 0 {
			rewinds++
		}
	}
	charter, entries, err := h.stored(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	setting, err := h.settingOf(*charter)
	if err != nil {
		return nil, nil, corrupt(err)
	}
	s := newState(setting)
	s.rewinds = rewinds
	return s, entries, nil
}

// following returns the entries after a state, if the store has the log that led to it.
func (h *Hall) following(ctx context.Context, s *state) (_ []Entry, follow bool, _ error) {
	if s.Revision > 0 {
		entries, err := h.config.Store.Entries(ctx, s.ID, s.Revision-1)
		if len(entries) == 0 || entries[0].Head != s.Head {
			return nil, false, err
		}
		return entries[1:], true, nil
	}
	// A rematch that nobody has joined has no entry to check, and its deck is slow to read again.
	heads, err := h.config.Store.Heads(ctx, []game.ID{s.ID})
	if _, stored := heads[s.ID]; !stored || s.ended() {
		return nil, false, err
	}
	entries, err := h.config.Store.Entries(ctx, s.ID, 0)
	return entries, true, err
}

// lost is what watchers are shown of a game that the store no longer has.
func (s *state) lost(gone Gone) *state {
	lost := *s
	lost.Mark, lost.rewinds = ^s.Mark, s.rewinds+1
	lost.status, lost.listed, lost.result, lost.gone, lost.chat = Abandoned, false, nil, gone, nil
	return &lost
}

func (h *Hall) replay(ctx context.Context, s *state, entries []Entry) (_ *state, err error) {
	for _, entry := range entries {
		if entry.Revision != s.Revision+1 {
			return nil, corrupt(fmt.Errorf("revision %d is missing", s.Revision+1))
		}
		if s, err = s.apply(entry); err != nil {
			return nil, corrupt(fmt.Errorf("revision %d: %w", entry.Revision, err))
		}
	}
	if s.status == Finished && s.result == nil {
		s.result, err = h.config.Store.Result(ctx, s.ID)
	}
	return s, err
}

// corrupt hides a refusal from the caller, who did nothing wrong: it could name another's card.
func corrupt(err error) error {
	return fmt.Errorf("%w: it does not replay: %s", errUnplayable, err.Error())
}
