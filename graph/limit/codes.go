package limit

import (
	"cmp"
	"context"
	"hash/maphash"
	"net/netip"

	"cardroom/domain/game"
)

// Codes limits wrong guesses at short codes, by address and in all. A nil Codes allows everything.
//
// A few addresses can use up what everyone shares. Behind that is a reserve, of which
// each network gets so little that it takes hundreds of them to shut anybody out.
type Codes struct {
	address, network *Rate[netip.Addr]
	shared, reserve  *Rate[everyone]

	// A network guesses one at a time, or a thousand guesses would pass on its last token.
	turns [64]chan struct{}
	seed  maphash.Seed
}

type everyone struct{}

func newCodes() *Codes {
	c := &Codes{
		address: newRate[netip.Addr]("codes", 0.1, 300),
		shared:  newRate[everyone]("codes", 1, 3000),
		network: newRate[netip.Addr]("codes", 1.0/600, 60),
		reserve: newRate[everyone]("codes", 1, 3000),
		seed:    maphash.MakeSeed(),
	}
	for i := range c.turns {
		c.turns[i] = make(chan struct{}, 1)
	}
	return c
}

// networkOf is the smallest block that the internet routes.
func networkOf(address netip.Addr) netip.Addr {
	bits := 48
	if address.Is4() {
		bits = 24
	}
	return netip.PrefixFrom(address, bits).Masked().Addr()
}

// Guess calls find, unless there have been too many wrong guesses. A NOT_FOUND from it
// is one more, and a right guess costs nothing. Others wait for find, so it only reads.
func (c *Codes) Guess(ctx context.Context, address netip.Addr, find func() error) error {
	if c == nil {
		return find()
	}
	network := networkOf(address)
	turn := c.turns[maphash.Comparable(c.seed, network)%uint64(len(c.turns))]
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return ctx.Err()
	}

	if err := c.address.Check(address); err != nil {
		return err
	}
	pool := c.shared
	if pool.Check(everyone{}) != nil {
		pool = c.reserve
		if err := cmp.Or(c.network.Check(network), pool.Check(everyone{})); err != nil {
			return err
		}
	}
	err := find()
	if game.CodeOf(err) == game.NotFound {
		c.address.Charge(address, 1)
		pool.Charge(everyone{}, 1)
		if pool == c.reserve {
			c.network.Charge(network, 1)
		}
	}
	return err
}
