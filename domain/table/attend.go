package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"cardroom/domain/game"
)

// attend does whatever has come due at a table: amends, bots' moves, time-outs, expiry.
func (h *Hall) attend(ctx context.Context, t *table) error {
	// Whoever is at it already sets the alarm afterwards, from the newest state.
	if !t.attending.CompareAndSwap(false, true) {
		return nil
	}
	err := h.doAllDue(ctx, t)
	t.attending.Store(false)
	// After an error, it is the sweep that tries again.
	if err == nil {
		h.setAlarm(t)
	}
	return err
}

func (h *Hall) doAllDue(ctx context.Context, t *table) (err error) {
	// A fault in one game's bot would otherwise stop every game, again at each restart.
	defer func() {
		if panicked := recover(); panicked != nil {
			err = fmt.Errorf("panic: %v\n%s", panicked, debug.Stack())
		}
	}()
	for err == nil {
		s := t.state.Load()
		switch due, action := s.due(h.config.BotDelay); {
		case h.amends(t, s) != nil:
			err = h.mend(ctx, t)
		case due.IsZero() || due.After(h.config.Now()):
			return nil
		case action == actPlayOut:
			err = h.playOut(ctx, t)
		case action == actExpire && due.Before(h.servingSince()):
			err = h.doDue(ctx, t, s, actLapse)
		default:
			err = h.doDue(ctx, t, s, action)
		}
	}
	return err
}

func (h *Hall) doDue(ctx context.Context, t *table, s *state, action Action) error {
	entry := &Entry{Action: action}
	if action == actMove || action == actTimeout {
		entry.Seat = s.turn()
		level := game.Medium
		if action == actMove {
			level = s.players[entry.Seat].Level
		}
		var err error
		if entry.Text, err = h.config.Bots.Choose(ctx, s.engine.Bot, level, s.match.Sight(entry.Seat)); err != nil {
			return err
		}
	}
	return h.writeAfter(ctx, t, s, entry)
}

// writeAfter is for bots, which think without the table's lock: it writes only if the game is still as it was.
func (h *Hall) writeAfter(ctx context.Context, t *table, s *state, entry *Entry) error {
	_, err := h.write(ctx, t, func(now *state) (*Entry, error) {
		if now.Head != s.Head {
			return nil, nil
		}
		// The wait for the lock may have been an outage, in which the player could not move.
		return cmp.Or(h.amends(t, now), entry), nil
	})
	return err
}

// setAlarm spares a table the wait for the next sweep. Only the server that made
// the last change sets one, so that servers seldom race to move the same bot.
func (h *Hall) setAlarm(t *table) {
	t.mu.Lock()
	defer t.mu.Unlock()
	due, _ := t.state.Load().due(h.config.BotDelay)
	switch wait := due.Sub(h.config.Now()); {
	case due.IsZero():
	case t.alarm == nil:
		t.alarm = time.AfterFunc(wait, func() { h.ring(t.id) })
	default:
		t.alarm.Reset(wait)
	}
}

// ring is attend for an alarm.
func (h *Hall) ring(id game.ID) {
	h.chore("attend to a game", func() error { return h.at(h.life, id, func(t *table) error { return h.attend(h.life, t) }) })
}

// keep is attend for a stored time, which another server may have set, and which may be early.
func (h *Hall) keep(stored Due) error {
	t, err := h.acquire(h.life, stored.Game, true)
	if errors.Is(err, errUnplayable) {
		// It is kept for a release that can play it, and out of the sweep's way.
		return errors.Join(err, h.config.Store.Postpone(h.life, stored, h.config.Now().Add(time.Hour)))
	}
	if err != nil {
		return err
	}
	defer h.release(t)
	switch due, action := t.state.Load().due(h.config.BotDelay); {
	case due.After(h.config.Now()):
		return h.config.Store.Postpone(h.life, stored, due)
	case action == actPlayOut && t.attending.Load():
		// It waits in its lane, and many such must not fill the sweep.
		return h.config.Store.Postpone(h.life, stored, h.config.Now().Add(laneRecheck))
	default:
		return h.attend(h.life, t)
	}
}
