package limit_test

import (
	"net/netip"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/graph/limit"
)

// guessWrongly guesses 400 times at once, and returns how many guesses were looked up.
func guessWrongly(t *testing.T, codes *limit.Codes, address netip.Addr) int {
	var looked atomic.Int64
	var guesses sync.WaitGroup
	for range 400 {
		guesses.Go(func() {
			_ = codes.Guess(t.Context(), address, func() error {
				looked.Add(1)
				runtime.Gosched()
				return &game.Refusal{Code: game.NotFound}
			})
		})
	}
	guesses.Wait()
	return int(looked.Load())
}

func guessRightly(t *testing.T, codes *limit.Codes, address netip.Addr) game.Code {
	return game.CodeOf(codes.Guess(t.Context(), address, func() error { return nil }))
}

func inNetwork(network, host byte) netip.Addr { return netip.AddrFrom4([4]byte{10, 0, network, host}) }

func TestOnlyWrongCodesCountAgainstAnAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		codes, school := limit.New(false).Codes, inNetwork(0, 1)
		for range 1000 {
			require.Empty(t, guessRightly(t, codes, school))
		}
		require.Equal(t, 300, guessWrongly(t, codes, school))
		require.Equal(t, game.RateLimited, guessRightly(t, codes, school))
		require.Empty(t, guessRightly(t, codes, inNetwork(0, 2)))
		time.Sleep(61 * time.Second)
		require.Equal(t, 6, guessWrongly(t, codes, school))
	})
}

func TestManyAddressesShareOneLimitAndOneNetworkShutsNobodyElseOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		codes, looked := limit.New(false).Codes, 0
		for host := range byte(20) {
			looked += guessWrongly(t, codes, inNetwork(0, host))
		}
		require.Equal(t, 3000+60, looked)
		require.Empty(t, guessRightly(t, codes, inNetwork(1, 1)))

		for network := range byte(60) {
			looked += guessWrongly(t, codes, inNetwork(1+network, 1))
		}
		require.Equal(t, 3000+3000, looked)
	})
}
