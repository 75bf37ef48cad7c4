package table

import (
	"errors"
	"sync/atomic"
	"time"

	"cardroom/domain/guest"
)

// stall is how long a write or the process itself may hang before players count as kept waiting.
const stall = 3 * time.Second

// service is since when this server has been able to take moves, so that time
// without it is charged to nobody. Times are in Unix milliseconds.
type service struct {
	since atomic.Int64
	// failing says that the last write failed.
	failing atomic.Bool
	// tick is when the process was last known to run; 0 unless the hall runs.
	tick atomic.Int64
}

func (s *service) interrupted(now time.Time) { s.since.Store(now.UnixMilli()) }

// wrote takes note of how a write to the store went.
func (s *service) wrote(began, now time.Time, err error) {
	failed := err != nil && !errors.Is(err, ErrTaken) && !errors.Is(err, guest.ErrErased)
	s.failing.Store(failed)
	if failed || now.Sub(began) > stall {
		s.interrupted(now)
	}
}

// servingSince also finds out that the process was stopped, as on a laptop whose lid was shut.
func (h *Hall) servingSince() time.Time {
	since, tick, now := h.service.since.Load(), h.service.tick.Load(), h.now()
	switch {
	case tick != 0 && now.UnixMilli()-tick > stall.Milliseconds():
		h.service.interrupted(now)
		h.service.tick.Store(now.UnixMilli())
	case since > now.UnixMilli():
		// The machine's clock was set back, and no turn could begin late enough.
		h.service.interrupted(now)
	}
	return time.UnixMilli(h.service.since.Load())
}

// keepTime ticks apart from the sweep, which a slow database can hold up.
func (h *Hall) keepTime() {
	for tick := time.Tick(stall / 3); ; {
		select {
		case <-tick:
			h.servingSince()
			h.service.tick.Store(h.now().UnixMilli())
		case <-h.life.Done():
			return
		}
	}
}
