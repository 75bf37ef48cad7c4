package table

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// patience bounds the wait for a table's lock.
const patience = 8 * time.Second

var errBusy = game.Refuse(game.Unavailable, "table.busy")

// A decision looks at a game and returns the entry to add, a refusal, or
// neither if there is nothing to change. It may be asked more than once.
type decision func(*state) (*Entry, error)

// change is write for a caller, who gets the game as they may then see it.
func (h *Hall) change(ctx context.Context, id game.ID, caller guest.ID, decide decision) (view *Game, err error) {
	err = h.at(ctx, id, func(t *table) error {
		h.greet(ctx, t, caller)
		s, err := h.write(ctx, t, decide)
		if err != nil {
			return err
		}
		// They may have sat down only now, and the lobby shows a table once someone is seen there.
		t.see(caller, h.now(), false)
		if s.listed {
			h.complain("note who is present", h.storeSightings(ctx, t))
		}
		view = s.viewFor(caller)
		return nil
	})
	return view, err
}

// write is the one path for people, bots and clocks: decide, apply, commit, and
// only then publish.
func (h *Hall) write(ctx context.Context, t *table, decide decision) (*state, error) {
	if err := t.enter(ctx); err != nil {
		return nil, err
	}
	defer t.exit()
	// A caller who hangs up must not leave a commit's outcome unread.
	ctx = context.WithoutCancel(ctx)

	for current := false; ; current = true {
		s := t.state.Load()
		entry, next, refusal := h.propose(s, decide)
		if next == nil && current {
			return s, refusal
		}
		var failure error
		if next != nil {
			if failure = h.commit(ctx, t, s, next, entry); failure == nil {
				return next, nil
			}
		}
		// The cache may differ from the store: that is why a refusal is not final yet,
		// why a revision was taken, and how a failed commit may have landed after all.
		stored, err := h.catchUp(ctx, t)
		switch unknown := failure != nil && !errors.Is(failure, ErrTaken); {
		case unknown && slices.ContainsFunc(stored, func(e Entry) bool { return e.Head == entry.Head }):
			h.committed(t, s, entry)
			return t.state.Load(), nil
		case unknown:
			return nil, failure
		case err != nil:
			return nil, err
		case failure != nil && t.state.Load() == s:
			return nil, fmt.Errorf("revision %d is taken but cannot be read", entry.Revision)
		case entry.Action == actMove && t.state.Load().rewinds != s.rewinds:
			// The version that the player saw may be another position's by now.
			return nil, errStale
		}
	}
}

// propose returns no next state after a refusal, or if there is nothing to change.
func (h *Hall) propose(s *state, decide decision) (Entry, *state, error) {
	decided, err := decide(s)
	if decided == nil || err != nil {
		return Entry{}, nil, err
	}
	entry := *decided
	entry.Head, entry.At = Head{Revision: s.Revision + 1, Mark: rand.Int64()}, h.now()
	next, err := s.apply(entry)
	return entry, next, err
}

// now has the precision that the store keeps, so that a replay gives the same deadlines.
func (h *Hall) now() time.Time { return time.UnixMilli(h.config.Now().UnixMilli()).UTC() }

func (h *Hall) commit(ctx context.Context, t *table, before, next *state, entry Entry) error {
	commit := h.commitOf(before, next, entry)
	err := h.config.Store.Commit(ctx, commit)
	if h.service.wrote(entry.At, h.now(), err); err != nil {
		return err
	}
	if commit.Result != nil && next.status == Finished {
		next.result = commit.Result
	}
	h.publish(t, next)
	h.committed(t, before, entry)
	return nil
}

// committed follows up an entry that this server stored.
func (h *Hall) committed(t *table, before *state, entry Entry) {
	h.signal(Signal{Game: t.id, Revision: entry.Revision})
	h.setAlarm(t)
	h.moves.Add(int64(entry.moves()))
	if before.status != Finished && t.state.Load().status == Finished {
		h.finished.Add(1)
	}
}

func (h *Hall) signal(signal Signal) {
	if h.config.Feed != nil {
		h.config.Feed.Send(signal)
	}
}

// publish makes a stored state the one that everybody sees.
func (h *Hall) publish(t *table, s *state) {
	s.shared = s.share()
	before := t.state.Swap(s)
	t.readAt.Store(h.config.Now().UnixMilli())
	t.wake(ofGame)
	if mayBeReseated := before != nil && before.asides != s.asides; mayBeReseated {
		t.uncounted.Store(true)
		t.wake(ofSeats)
		h.sendWatchers(t, false)
	}
}

func (t *table) enter(ctx context.Context) error {
	select {
	case t.lock <- struct{}{}:
		return nil
	default:
	}
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errBusy)
	defer cancel()
	select {
	case t.lock <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (t *table) exit() { <-t.lock }
