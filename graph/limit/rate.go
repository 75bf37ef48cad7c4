package limit

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"cardroom/domain/game"
)

// remembered is how many addresses or guests each rate keeps count of.
const remembered = 50_000

// A Rate is a token bucket for each key. A nil Rate allows everything.
type Rate[Key comparable] struct {
	refusal   error
	perSecond rate.Limit
	burst     int
	buckets   *lru.Cache[Key, *rate.Limiter]
}

func newRate[Key comparable](what string, perSecond rate.Limit, burst int) *Rate[Key] {
	buckets, _ := lru.New[Key, *rate.Limiter](remembered) // fails only for a size below 1
	refusal := game.Refuse(game.RateLimited, "api.rate."+what)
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
