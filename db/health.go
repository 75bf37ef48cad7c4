package db

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"gorm.io/gorm"
)

const (
	// A probe's answer stands for probeLife, so that asking often costs no more.
	probeLife = 250 * time.Millisecond
	// A failed write counts for failureLife unless another succeeds: a full disk
	// can refuse a move and still have room for the probe.
	failureLife = 3 * time.Second
)

type health struct {
	failure atomic.Pointer[verdict]

	mu    sync.Mutex
	probe verdict
}

type verdict struct {
	err error
	at  time.Time
}

func (h *health) note(err error) {
	switch {
	case err == nil:
		h.failure.Store(nil)
	// A lock may hold up one game alone. The probe finds one that holds up all.
	case !hasCode(err, lockNotAvailable):
		h.failure.Store(&verdict{err: err, at: time.Now()})
	}
}

// Check says why moves cannot be stored now, or returns nil.
func (s *Store) Check() error {
	if failure := s.health.failure.Load(); failure != nil && time.Since(failure.at) < failureLife {
		return unavailable("write", failure.err)
	}
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	if time.Since(s.health.probe.at) > probeLife {
		s.health.probe = verdict{err: unavailable("probe", s.probe()), at: time.Now()}
	}
	return s.health.probe.err
}

func (s *Store) probe() error {
	ctx, cancel := context.WithTimeout(s.life, patience)
	defer cancel()
	if err := s.checkpoint(ctx, 0); err != nil {
		return err
	}
	return s.writer.WithContext(ctx).Transaction(func(tx *gorm.DB) error {
		// This changes no move, but goes as one does: with a parameter, and past any lock on the log.
		if err := tx.Exec("DELETE FROM entries WHERE game_id = ?", "").Error; err != nil {
			return err
		}
		// The table's one row is there to be written, which a full disk refuses.
		return tx.Exec("UPDATE pulse SET beats = beats + 1").Error
	})
}
