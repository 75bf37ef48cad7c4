package table

import (
	"slices"
	"time"
)

const (
	// A table that nobody uses leaves memory after idleLife, or endedLife once its game has ended.
	// The first is above absentAfter, so that the sweep finds every table with someone present.
	idleLife  = absentAfter + 5*time.Second
	endedLife = 5 * time.Second
	// Past this weight of unused tables, about 80 MB, those that were used longest ago leave sooner.
	mostIdleWeight = 200_000

	tableWeight    = 20
	bytesPerWeight = 100
)

func (s *state) weight() int { return tableWeight + len(s.news) + s.bytes/bytesPerWeight }

func (h *Hall) evict(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	var unused []*table
	for _, t := range h.tables {
		if t.users == 0 {
			unused = append(unused, t)
		}
	}
	slices.SortFunc(unused, func(a, b *table) int { return b.usedAt.Compare(a.usedAt) })
	kept := 0
	for _, t := range unused {
		s, idle := t.state.Load(), now.Sub(t.usedAt)
		if idle <= idleLife && (idle <= endedLife || !s.ended()) && kept+s.weight() <= mostIdleWeight {
			kept += s.weight()
			continue
		}
		delete(h.tables, t.id)
		t.mu.Lock()
		if t.alarm != nil {
			t.alarm.Stop()
		}
		t.mu.Unlock()
	}
}

// inMemory lists the loaded tables that are so.
func (h *Hall) inMemory(so func(*table) bool) []*table {
	h.mu.Lock()
	defer h.mu.Unlock()
	var tables []*table
	for _, t := range h.tables {
		if t.state.Load() != nil && so(t) {
			tables = append(tables, t)
		}
	}
	return tables
}

// watched lists the tables that are in use, which between calls means watched.
func (h *Hall) watched() []*table { return h.inMemory(func(t *table) bool { return t.users > 0 }) }
