package table_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/guest"
	"cardroom/domain/table"
)

// A wire is one server's end of a feed to another.
type wire struct {
	in, out chan table.Signal
}

func (w wire) Send(signal table.Signal) { w.out <- signal }

func (w wire) Listen(ctx context.Context, deliver func(table.Signal), _ func()) {
	for {
		select {
		case signal := <-w.in:
			deliver(signal)
		case <-ctx.Done():
			return
		}
	}
}

func TestSpectatorsAreCountedAcrossServersAndACrowdCostsOneSignal(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(quick(), r.ann, r.bo)
		there, back := make(chan table.Signal, 1000), make(chan table.Signal, 1000)
		near := r.another(func(c *table.Config) { c.Feed = wire{in: back, out: there} })
		far := r.another(func(c *table.Config) { c.Feed = wire{in: there, out: back} })
		var crowd []table.Stream[*table.Update]
		for range 50 {
			crowd = append(crowd, far.watch(id, guest.Guest{}))
		}
		far.Sweep()
		require.Len(r, back, 2, "one as the server begins to watch, and one with the count")

		for _, g := range []guest.Guest{r.ann, r.cyd, r.cyd} {
			defer near.watch(id, g).Close()
		}
		wake, woken := waker()
		count, err := near.WatchSpectators(r.Context(), id, wake)
		require.NoError(r, err)
		defer count.Close()
		near.Sweep()
		require.Equal(r, 1, next(r.T, count, woken), "Ann plays, and Cyd has two tabs")
		go near.Hall.Run()
		require.Equal(r, 51, next(r.T, count, woken))
		for _, watch := range crowd {
			watch.Close()
		}
		far.Sweep()
		require.Equal(r, 1, next(r.T, count, woken))
	})
}
