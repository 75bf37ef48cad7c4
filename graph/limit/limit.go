// Package limit bounds what one address or one guest may ask of the server.
// docs/limits.md states every figure.
package limit

import (
	"net/netip"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

const (
	connectionsInAll      = 20_000
	connectionsPerAddress = 1000
	// remembered is how many addresses or guests each rate keeps count of.
	remembered = 50_000
)

// Limits hold for one server. Each burst leaves room for a class of 40 behind
// one address, and each rate for a busy bot.
type Limits struct {
	Guests, Games, Decks, Readings, Guesses, Uploads, Work *Rate[netip.Addr]
	Moves, Chat                                            *Rate[guest.ID]

	lifted      bool
	mu          sync.Mutex
	connections map[netip.Addr]int
	connected   int
}

// New returns the limits. If they are lifted, only that on all connections holds.
func New(lifted bool) *Limits {
	l := &Limits{lifted: lifted, connections: map[netip.Addr]int{}}
	if !lifted {
		l.Guests = newRate[netip.Addr]("new guests", 1, 200)
		l.Games = newRate[netip.Addr]("new games", 10, 200)
		l.Decks = newRate[netip.Addr]("saved decks", 0.1, 100)
		l.Readings = newRate[netip.Addr]("hints, replays and deck previews", 10, 3000)
		l.Guesses = newRate[netip.Addr]("wrong passphrases", 0.2, 100)
		l.Uploads = newRate[netip.Addr]("large requests", 4<<20, 200<<20)
		l.Work = newRate[netip.Addr]("requests", 1_000_000, 5_000_000)
		l.Moves = newRate[guest.ID]("moves", 1000, 2000)
		l.Chat = newRate[guest.ID]("messages", 1, 10)
	}
	return l
}

// Connect counts a request or a socket in, until the function that it returns is called.
func (l *Limits) Connect(address netip.Addr) (disconnect func(), err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.connected >= connectionsInAll {
		return nil, game.Refuse(game.RateLimited, "this server has as many connections as it can take")
	}
	if !l.lifted && l.connections[address] >= connectionsPerAddress {
		return nil, game.Refuse(game.RateLimited, "there are too many connections from your address")
	}
	l.connected++
	l.connections[address]++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.connected--
		if l.connections[address]--; l.connections[address] == 0 {
			delete(l.connections, address)
		}
	}, nil
}

// Connected is the number of requests and sockets that are open.
func (l *Limits) Connected() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.connected
}

// A Rate is a token bucket for each key. A nil Rate allows everything.
type Rate[Key comparable] struct {
	refusal   error
	perSecond rate.Limit
	burst     int
	buckets   *lru.Cache[Key, *rate.Limiter]
}

func newRate[Key comparable](what string, perSecond rate.Limit, burst int) *Rate[Key] {
	buckets, _ := lru.New[Key, *rate.Limiter](remembered) // fails only for a size below 1
	refusal := game.Refuse(game.RateLimited, "there have been too many %s, so wait a little", what)
	return &Rate[Key]{refusal: refusal, perSecond: perSecond, burst: burst, buckets: buckets}
}

func (r *Rate[Key]) bucket(key Key) *rate.Limiter {
	if bucket, ok := r.buckets.Get(key); ok {
		return bucket
	}
	fresh := rate.NewLimiter(r.perSecond, r.burst)
	if earlier, ok, _ := r.buckets.PeekOrAdd(key, fresh); ok {
		return earlier
	}
	return fresh
}

// Take spends n tokens, or refuses.
func (r *Rate[Key]) Take(key Key, n int) error {
	if r != nil && !r.bucket(key).AllowN(time.Now(), n) {
		return r.refusal
	}
	return nil
}

// Charge spends n tokens on what has already happened, going into debt if need be.
func (r *Rate[Key]) Charge(key Key, n int) {
	if r != nil {
		r.bucket(key).ReserveN(time.Now(), min(n, r.burst))
	}
}

// Check refuses a key that has no token left.
func (r *Rate[Key]) Check(key Key) error {
	if r != nil && r.bucket(key).Tokens() < 1 {
		return r.refusal
	}
	return nil
}
