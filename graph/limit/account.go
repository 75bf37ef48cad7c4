package limit

import (
	"net/netip"

	"golang.org/x/time/rate"

	"cardroom/domain/game"
)

// A resource is something of which only so much may be in hand at once.
type resource int

const (
	connections resource = iota
	subscriptions
	// waiting is the jobs that wait for a place in a lane.
	waiting
	// memory is in bytes: requests, the jobs that wait, subscriptions and their games.
	memory
	// unsent is the bytes of answers that their readers have not taken yet.
	unsent
	resources
)

type inHand [resources]int

var bounds = [resources]struct {
	what            string
	address, server int
	// spare is what an address may have even when the server has all it can, so that a few cannot shut out the rest.
	spare int
}{
	connections:   {what: "connections", address: 1000, server: 20_000},
	subscriptions: {what: "subscriptions", address: 2000, server: 60_000},
	waiting:       {what: "waiting", address: 500, server: 2000, spare: 2},
	memory:        {what: "memory", address: 160 << 20, server: 1 << 30, spare: 256 << 10},
	unsent:        {what: "unsent", address: 80 << 20, server: 256 << 20, spare: 256 << 10},
}

// An account is what one address has in hand. It lasts while the address has a job.
type account struct {
	address netip.Addr
	// pace is nil if the limits are lifted. One job at a time passes a gate, so that work which
	// has begun is ahead of all that has not. There are two, so that no move queues behind updates.
	pace                    *rate.Limiter
	requestGate, updateGate places
	turns                   [lanes]places

	// The rest is guarded by the mutex of the Limits.
	jobs   int
	inHand inHand
	games  map[game.ID]*keptGame
}

// A keptGame counts once, however many of an address's subscriptions keep it in memory.
type keptGame struct{ jobs, bytes int }

func (l *Limits) newAccount(address netip.Addr) *account {
	a := &account{address: address}
	if !l.lifted {
		a.pace, a.requestGate, a.updateGate = l.pace.bucket(address), make(places, 1), make(places, 1)
		for lane := range a.turns {
			a.turns[lane] = make(places, 1)
		}
	}
	return a
}

// room refuses n more of a resource past its bounds.
func (l *Limits) room(a *account, r resource, n int) error {
	switch bound, own := bounds[r], a.inHand[r]+n; {
	case own > bound.address && !l.lifted:
		return game.Refuse(game.RateLimited, "api.address."+bound.what)
	case l.inHand[r]+n > bound.server && own > bound.spare:
		return game.Refuse(game.RateLimited, "api.server."+bound.what)
	}
	return nil
}

func (l *Limits) add(a *account, r resource, n int) {
	a.inHand[r] += n
	l.inHand[r] += n
}
