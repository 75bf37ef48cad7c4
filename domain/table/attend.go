package table

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"cardroom/domain/game"
)

// attend does whatever has come due at a table: bots' moves, time-outs, expiry.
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
		due, action := s.due(h.config.BotDelay)
		if due.IsZero() || due.After(h.config.Now()) {
			break
		}
		err = h.doDue(ctx, t, s, action)
	}
	return err
}

// doDue thinks without the table's lock, and so writes only if the game is still as it was.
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
	_, err := h.write(ctx, t, func(now *state) (*Entry, error) {
		if now.revision != s.revision {
			return nil, nil
		}
		return entry, nil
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
		t.alarm = time.AfterFunc(wait, func() { h.attendTo(t.id, false) })
	default:
		t.alarm.Reset(wait)
	}
}

// attendTo is attend for an alarm or the sweep, which have nobody to tell of an error.
func (h *Hall) attendTo(id game.ID, catchUp bool) {
	if !h.beginChore() {
		return
	}
	defer h.chores.Done()
	err := h.at(h.life, id, func(t *table) error {
		if catchUp && !t.attending.Load() {
			if err := h.refresh(h.life, t); err != nil {
				return err
			}
		}
		return h.attend(h.life, t)
	})
	if errors.Is(err, errUnplayable) {
		// It is kept for a release that can play it, and out of the sweep's way.
		err = errors.Join(err, h.config.Store.Postpone(h.life, id, h.config.Now().Add(time.Hour)))
	}
	h.complain("attend to a game", err)
}
