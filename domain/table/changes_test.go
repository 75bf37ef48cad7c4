package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/table"
)

// partsIn names the parts that a reader's next update has.
func (r *room) partsIn(page table.Stream[*table.Update]) string {
	r.Helper()
	update, changed := page.Next()
	require.True(r, changed)
	var names []string
	for i, part := range []*table.Game{update.Setup(), update.Table(), update.Own()} {
		if part != nil {
			require.Same(r, update.Game, part)
			names = append(names, []string{"setup", "table", "own"}[i])
		}
	}
	return strings.Join(names, " ")
}

func TestAnUpdateHasOnlyThePartsThatItsReaderLacks(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(quick(), r.ann)
		ann, err := r.Watch(r.Context(), id, r.ann.ID, nil, func() {})
		require.NoError(r, err)
		defer ann.Close()
		require.Equal(r, "setup table own", r.partsIn(ann))
		screen := table.FaceDown(r.watch(id, r.ann))
		defer screen.Close()

		r.ok(r.Join(r.Context(), id, r.bo, ""))
		require.Equal(r, "table own", r.partsIn(ann), "the deal")
		require.Equal(r, "table", r.partsIn(screen))
		slow := r.watch(id, r.bo)
		defer slow.Close()

		r.move(id, r.ann, "3C")
		require.Equal(r, "own", r.partsIn(ann))
		require.Empty(r, r.partsIn(screen), "a screen that others look at tells nothing of a hand")
		r.move(id, r.bo, "4C")
		r.move(id, r.ann, "5C")
		require.Equal(r, "table own", r.partsIn(slow), "the end, and what the skipped updates changed")
	})
}

func TestAnUpdateHasEveryPartAfterARewind(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(quick(), r.ann, r.bo)
		r.move(id, r.ann, "3C")
		page := r.watch(id, r.bo)
		defer page.Close()
		r.failOver(id, 2)
		r.spectate(id)
		require.Equal(r, "setup table own", r.partsIn(page))
	})
}
