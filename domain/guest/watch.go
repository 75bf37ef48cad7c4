package guest

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"time"
)

const (
	checkEvery = time.Second
	tidyEvery  = time.Minute
	// useGrain is how exactly a device's last use is kept.
	useGrain = 5 * time.Minute
)

// A follower is something that goes on after its token was checked, such as a subscription.
type follower struct{ end func(refusal error) }

// Follow calls end, which must not block, if a token is signed out before stop is called.
// It refuses a token that is signed out already, and leaves an unknown one to those who need a guest.
func (r *Registry) Follow(ctx context.Context, token string, end func(refusal error)) (stop func(), err error) {
	hash, f := hashOf(token), &follower{end}
	// It is listed before it is checked, so that no sign-out falls between the two.
	r.mu.Lock()
	if r.followers[hash] == nil {
		r.followers[hash] = map[*follower]struct{}{}
	}
	r.followers[hash][f] = struct{}{}
	r.mu.Unlock()
	stop = func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if delete(r.followers[hash], f); len(r.followers[hash]) == 0 {
			delete(r.followers, hash)
		}
	}
	if _, err := r.deviceWith(ctx, token); err != nil && !errors.Is(err, ErrUnknown) {
		stop()
		return nil, err
	}
	return stop, nil
}

func (r *Registry) dismiss(token Hash) {
	r.mu.Lock()
	dismissed := r.followers[token]
	delete(r.followers, token)
	r.mu.Unlock()
	for f := range dismissed {
		f.end(ErrSignedOut)
	}
}

func (r *Registry) followed() []Hash {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.followers))
}

// Run asks the store for other servers' sign-outs until the context ends. It needs no signal
// that could be lost, and no clock that could differ.
func (r *Registry) Run(ctx context.Context, log *slog.Logger) {
	var seen string
	for check, tidy := time.Tick(checkEvery), time.Tick(tidyEvery); ; {
		select {
		case <-check:
			seen = r.check(ctx, seen)
		case <-tidy:
			if err := r.Tidy(ctx); err != nil {
				log.Warn("cannot note which devices are in use", "error", err)
			}
		case <-ctx.Done():
			return
		}
	}
}

// Recheck makes the store's sign-outs hold on this server now.
func (r *Registry) Recheck(ctx context.Context) { r.check(ctx, "") }

// check returns the mark that it has dealt with. A failure leaves that to the next, and to the health check.
func (r *Registry) check(ctx context.Context, seen string) string {
	mark, err := r.store.LastSignOut(ctx)
	if err != nil || mark == seen {
		return seen
	}
	r.era.Add(1)
	ended, err := r.store.SignedOutAmong(ctx, r.followed())
	if err != nil {
		return seen
	}
	for _, token := range ended {
		r.dismiss(token)
	}
	return mark
}

// Tidy stores which devices have been in use, and forgets device codes that are too old.
func (r *Registry) Tidy(ctx context.Context) error {
	r.mu.Lock()
	used := r.used
	r.used = map[Hash]struct{}{}
	r.mu.Unlock()
	tokens, now := slices.AppendSeq(r.followed(), maps.Keys(used)), r.Now()
	return errors.Join(r.store.NoteUse(ctx, tokens, now, now.Add(-useGrain)), r.store.ForgetDeviceCodes(ctx, now.Add(-CodeLife)))
}
