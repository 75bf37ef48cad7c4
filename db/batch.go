package db

import (
	"cmp"
	"runtime"
	"slices"

	"gorm.io/gorm"

	"cardroom/domain/table"
)

// mostInBatch also bounds the queue. When that is full, moves wait: none is dropped.
const mostInBatch = 256

type queued struct {
	commit *table.Commit
	done   chan error
}

func (s *Store) commitInBatch(commit *table.Commit) error {
	q := &queued{commit: commit, done: make(chan error, 1)}
	select {
	case s.queue <- q:
	case <-s.life.Done():
	}
	select {
	case err := <-q.done:
		return err
	case <-s.life.Done():
		return unavailable("store a move", s.life.Err())
	}
}

// commitBatches stores together whatever arrived during the previous commit, so
// that games share the cost of reaching the disk and none waits for company.
func (s *Store) commitBatches() {
	for {
		select {
		case first := <-s.queue:
			s.commitBatch(s.gather(first))
		case <-s.life.Done():
			return
		}
	}
}

// gather lets whatever is ready to run go first, for as long as that brings more
// moves. On a quiet server it takes no time.
func (s *Store) gather(first *queued) []*queued {
	batch := []*queued{first}
	for gathered := 0; gathered < len(batch); {
		gathered = len(batch)
		runtime.Gosched()
		for len(batch) < mostInBatch && len(s.queue) > 0 {
			batch = append(batch, <-s.queue)
		}
	}
	return batch
}

func (s *Store) commitBatch(batch []*queued) {
	// Servers that lock games in the same order cannot deadlock.
	slices.SortFunc(batch, func(a, b *queued) int { return cmp.Compare(a.commit.Game, b.commit.Game) })
	commits := make([]*table.Commit, len(batch))
	for i, q := range batch {
		commits[i] = q.commit
	}
	var stored []*table.Commit
	err := s.write(withLockWait(s.life, batchLockWait), "store a move", func(tx *gorm.DB) (err error) {
		stored, err = appendAndSchedule(tx, commits)
		return err
	})
	for _, q := range batch {
		if err == nil && !slices.Contains(stored, q.commit) {
			q.done <- table.ErrTaken
		} else {
			q.done <- err
		}
	}
}
