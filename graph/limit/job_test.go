package limit_test

import (
	"context"
	"net/netip"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/graph/limit"
)

const (
	heavy = limit.Light + 1
	mb    = 1 << 20
)

func address(n int) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, byte(n)}) }

var ann, bo = address(1), address(2)

// onTwoCores runs a test on a clock of its own, with one place for heavy work.
func onTwoCores(t *testing.T, test func(*testing.T, *limit.Limits)) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	synctest.Test(t, func(t *testing.T) { test(t, limit.New(false)) })
}

func working(t *testing.T, l *limit.Limits, from netip.Addr) *limit.Job {
	job := l.Open(from)
	require.NoError(t, job.Spend(t.Context(), heavy))
	return job
}

func refused(t *testing.T, err error, reason string) {
	t.Helper()
	require.ErrorContains(t, err, reason)
	require.Equal(t, game.RateLimited, game.CodeOf(err))
}

// queue asks for a turn. The channel has the outcome once there is one.
func queue(ctx context.Context, job *limit.Job) <-chan error {
	outcome := make(chan error, 1)
	go func() { outcome <- job.Spend(ctx, heavy) }()
	synctest.Wait()
	return outcome
}

func TestHeavyWorkGoesRoundTheAddressesAndLightWorkWaitsForNone(t *testing.T) {
	onTwoCores(t, func(t *testing.T, l *limit.Limits) {
		first, bos := working(t, l, ann), l.Open(bo)
		annsNext, bosTurn := queue(t.Context(), l.Open(ann)), queue(t.Context(), bos)
		require.Empty(t, bosTurn)

		move := l.Open(ann)
		require.NoError(t, move.Start(t.Context()))
		require.NoError(t, move.Spend(t.Context(), limit.Light))
		require.NoError(t, l.Open(ann).SpendSeconds(t.Context()), "reviews have a lane of their own")

		first.Stop(0)
		synctest.Wait()
		require.Len(t, bosTurn, 1, "he asked later, but she has had a turn")
		require.Empty(t, annsNext)
		bos.Close()
		require.NoError(t, <-annsNext)
	})
}

func TestPastWhatMayWaitHeavyWorkIsRefusedAtOnce(t *testing.T) {
	onTwoCores(t, func(t *testing.T, l *limit.Limits) {
		working(t, l, ann)
		impatient, hangUp := context.WithCancel(t.Context())
		for range 500 {
			require.Empty(t, queue(impatient, l.Open(ann)))
		}
		refused(t, <-queue(t.Context(), l.Open(ann)), "too many large requests waiting from your address")
		require.Empty(t, queue(t.Context(), l.Open(bo)))
		hangUp()
		synctest.Wait()
		require.Empty(t, queue(t.Context(), l.Open(ann)), "those who hung up left the queue")
	})
}

func TestLightWorkIsSlowedToItsAddresssPace(t *testing.T) {
	onTwoCores(t, func(t *testing.T, l *limit.Limits) {
		spend := func(from netip.Addr, values int) time.Duration {
			began := time.Now()
			for range values / limit.Light {
				require.NoError(t, l.Open(from).Spend(t.Context(), limit.Light))
			}
			return time.Since(began)
		}
		require.InDelta(t, 3*time.Second, spend(ann, 3_200_000), float64(time.Millisecond), "200,000 at once, and then a million a second")
		require.Zero(t, spend(bo, 200_000))
	})
}

func TestAMoveDoesNotQueueBehindItsAddresssUpdates(t *testing.T) {
	onTwoCores(t, func(t *testing.T, l *limit.Limits) {
		require.NoError(t, l.Open(ann).Pace(t.Context(), 200_000))
		for range 2000 {
			update := l.Open(ann)
			require.NoError(t, update.Subscribe(0))
			go update.Start(t.Context()) //nolint:errcheck // The test's end cancels it.
		}
		synctest.Wait()
		began := time.Now()
		require.NoError(t, l.Open(ann).Start(t.Context()))
		require.Less(t, time.Since(began), time.Millisecond)
	})
}

func TestMemoryIsBoundedForAnAddressAndForTheServer(t *testing.T) {
	l := limit.New(false)
	full := l.Open(ann)
	require.NoError(t, full.Hold(160*mb))
	refused(t, l.Open(ann).Hold(1), "from your address")
	for n := range 6 {
		require.NoError(t, l.Open(address(10+n)).Hold(144*mb))
	}
	refused(t, l.Open(bo).Hold(mb), "this server has")
	require.NoError(t, l.Open(bo).Hold(mb/8), "everyone may have enough to play")
	full.Close()
	require.NoError(t, l.Open(ann).Hold(150*mb))
}

func TestAGameCountsOnceForAnAddressUntilItsLastSubscriptionEnds(t *testing.T) {
	l := limit.New(false)
	first, second := l.Open(ann), l.Open(ann)
	require.NoError(t, first.Keep("long", 100*mb))
	require.NoError(t, second.Keep("long", 150*mb))
	refused(t, first.Keep("long", 161*mb), "long games")
	first.Close()
	refused(t, l.Open(ann).Keep("other", 11*mb), "long games")
	second.Close()
	require.NoError(t, l.Open(ann).Keep("other", 160*mb))
}

func TestUnreadAnswersHoldUpOnlyTheirOwnAddress(t *testing.T) {
	onTwoCores(t, func(t *testing.T, l *limit.Limits) {
		unread := working(t, l, ann)
		unread.Stop(33 * mb)
		next := queue(t.Context(), l.Open(ann))
		working(t, l, bo).Close()
		synctest.Wait()
		require.Empty(t, next)
		require.NoError(t, l.Open(ann).Start(t.Context()))

		l.Open(ann).Stop(48 * mb)
		refused(t, l.Open(ann).Start(t.Context()), "answers that nobody has read")
		unread.Sent()
		require.NoError(t, <-next)
		require.NoError(t, l.Open(ann).Start(t.Context()))
	})
}

func TestLiftingTheLimitsLeavesThoseOfTheServer(t *testing.T) {
	l := limit.New(true)
	for n := range 60_000 {
		require.NoError(t, l.Open(ann).Subscribe(0), n)
	}
	refused(t, l.Open(ann).Subscribe(0), "this server has too many subscriptions")
}
