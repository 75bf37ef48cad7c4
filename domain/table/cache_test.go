package table

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
)

func TestHeavyTablesThatWereUsedLongestAgoLeaveMemoryEarly(t *testing.T) {
	now := time.Now()
	h := NewHall(Config{Now: func() time.Time { return now }})
	for age, id := range []game.ID{"newest", "newer", "older", "watched"} {
		held := h.hold(id)
		held.state.Store(&state{setting: &setting{}, news: make([]news, mostIdleWeight*2/5)})
		if id != "watched" {
			h.release(held)
		}
		held.usedAt = now.Add(-time.Duration(age) * time.Second)
	}
	h.evict(now)
	require.ElementsMatch(t, []game.ID{"newest", "newer", "watched"}, slices.Collect(maps.Keys(h.tables)))
}
