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
	if err == nil {
		h.failure.Store(nil)
	} else {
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
		ctx, cancel := context.WithTimeout(s.life, patience)
		defer cancel()
		err := s.writer.WithContext(ctx).Transaction(func(tx *gorm.DB) error {
			// This changes no move, but waits as one would for a lock on the log.
			if err := tx.Exec("DELETE FROM entries WHERE game_id = ''").Error; err != nil {
				return err
			}
			return tx.Exec("UPDATE pulse SET beats = beats + 1").Error
		})
		s.health.probe = verdict{err: unavailable("probe", err), at: time.Now()}
	}
	return s.health.probe.err
}
