package table

import (
	"context"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// amends returns an entry that the log alone does not call for: one that follows
// from who is there, or from this server's having been away.
func (h *Hall) amends(t *table, s *state) *Entry {
	switch s.status {
	case Waiting:
		absent := t.absentees()
		if host := s.host(); host == game.NoSeat || !slices.Contains(absent, s.players[host].Guest) {
			return nil
		}
		if seat := slices.IndexFunc(s.players, func(p player) bool { return p.held() && !slices.Contains(absent, p.Guest) }); seat >= 0 {
			return &Entry{Action: actHost, Seat: game.Seat(seat)}
		}
	case Playing:
		if seat := slices.IndexFunc(s.players, t.returned); seat >= 0 {
			return &Entry{Action: actResume, Seat: game.Seat(seat)}
		}
		if s.clockStart().Before(h.servingSince()) && !s.timingOut && !s.deadline().IsZero() {
			return &Entry{Action: actReclock}
		}
		return s.standingIn(t.absentees())
	}
	return nil
}

// returned says whether a player for whom a bot stands in is back.
func (t *table) returned(p player) bool {
	if !p.standIn.plays() {
		return false
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	seen := t.sightingOf(p.Guest)
	if p.standIn.asked {
		// This also undoes a stand-in that another server granted before it had heard of them.
		return seen.at.After(p.standIn.since.Add(-absentAfter))
	}
	// A page that was open all through the time-outs is no sign of anyone.
	return seen.calledAt.After(p.standIn.since)
}

func (h *Hall) mend(ctx context.Context, t *table) error {
	_, err := h.write(ctx, t, func(s *state) (*Entry, error) { return h.amends(t, s), nil })
	return err
}

// greet comes before a call is answered, so that a player finds the table as their
// being there makes it. The call goes on if it fails, since the sweep does the same.
func (h *Hall) greet(ctx context.Context, t *table, caller guest.ID) {
	if !t.see(caller, h.now(), true) || h.service.failing.Load() {
		return
	}
	var err error
	if t.state.Load().status == Waiting {
		err = h.callRoll(ctx, t)
	}
	if err == nil && h.amends(t, t.state.Load()) != nil {
		err = h.mend(ctx, t)
	}
	if ctx.Err() == nil {
		h.complain("greet a player", err)
	}
}
