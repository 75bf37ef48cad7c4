package limit_test

import (
	"net/netip"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"cardroom/domain/guest"
	"cardroom/graph/limit"
)

func TestPicturesAreLimitedInBytesAndPixelsForEachGuestAndAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pictures := limit.New(false).Pictures
		for i, size := range []struct{ bytes, pixels int }{{2 << 20, 1}, {1, 10_000_000}} {
			var taken []int
			for sender := range guest.ID(6) {
				n := 0
				for pictures.Take(netip.AddrFrom4([4]byte{192, 0, 2, byte(i)}), sender+guest.ID(10*i), size.bytes, size.pixels) == nil {
					n++
				}
				taken = append(taken, n)
			}
			require.Equal(t, []int{100, 100, 100, 100, 100, 0}, taken)
		}
	})
}
