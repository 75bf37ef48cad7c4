package limit

import (
	"context"
	"net/netip"
	"sync"
	"sync/atomic"

	"cardroom/domain/game"
)

// A Job is one request from its first byte to its answer, or one subscription.
//
// It works in stints, each from Start to Stop, and spends before it works. The first
// few values of a stint are light work, done at its address's pace. For more it waits
// for a turn in a lane, which light work never does. So a stint must not wait for a client.
//
// Any goroutine may call Spend. The other methods are for one at a time.
type Job struct {
	limits  *Limits
	account *account
	inHand  inHand
	game    game.ID

	// A stint may spend up to cleared without asking again.
	spent, cleared atomic.Int64
	clearing       sync.Mutex
	lane           lane
	// ownTurn and place are what the job has taken of its address's turns and of the lane.
	ownTurn, place places
}

type jobKey struct{}

// With gives a context its job.
func With(ctx context.Context, job *Job) context.Context {
	return context.WithValue(ctx, jobKey{}, job)
}

// JobOf returns the job that a context belongs to.
func JobOf(ctx context.Context) *Job { return ctx.Value(jobKey{}).(*Job) }

// Open returns a job, to be closed.
func (l *Limits) Open(address netip.Addr) *Job {
	l.mu.Lock()
	defer l.mu.Unlock()
	a := l.accounts[address]
	if a == nil {
		a = l.newAccount(address)
		l.accounts[address] = a
	}
	a.jobs++
	return &Job{limits: l, account: a}
}

// Close gives back all that the job has.
func (j *Job) Close() {
	j.leaveLane()
	l, a := j.limits, j.account
	l.mu.Lock()
	defer l.mu.Unlock()
	for r, n := range j.inHand {
		l.add(a, resource(r), -n)
	}
	if kept := a.games[j.game]; kept != nil {
		if kept.jobs--; kept.jobs == 0 {
			l.add(a, memory, -kept.bytes)
			delete(a.games, j.game)
		}
	}
	if a.jobs--; a.jobs == 0 {
		delete(l.accounts, a.address)
	}
}

func (j *Job) take(r resource, n int) error {
	j.limits.mu.Lock()
	defer j.limits.mu.Unlock()
	err := j.limits.room(j.account, r, n)
	if err == nil {
		j.inHand[r] += n
		j.limits.add(j.account, r, n)
	}
	return err
}

// count changes what the job has, whatever the bounds, and returns what its address then has.
func (j *Job) count(r resource, n int) int {
	j.limits.mu.Lock()
	defer j.limits.mu.Unlock()
	j.inHand[r] += n
	j.limits.add(j.account, r, n)
	return j.account.inHand[r]
}

// Hold counts bytes that stay in memory until the job is closed, or refuses them.
func (j *Job) Hold(bytes int) error { return j.take(memory, bytes) }

// Subscribe counts the job as a subscription that holds so many bytes, or refuses it. Calling it again changes nothing.
func (j *Job) Subscribe(bytes int) error {
	if j.inHand[subscriptions] > 0 {
		return nil
	}
	if err := j.take(subscriptions, 1); err != nil {
		return err
	}
	return j.Hold(bytes)
}

// Keep counts the one game that the job keeps in memory, or refuses it. It is called again as the game grows.
func (j *Job) Keep(id game.ID, bytes int) error {
	l, a := j.limits, j.account
	l.mu.Lock()
	defer l.mu.Unlock()
	kept := a.games[id]
	if kept == nil {
		kept = &keptGame{}
	}
	if more := bytes - kept.bytes; more > 0 {
		if err := l.room(a, memory, more); err != nil {
			return err
		}
		kept.bytes = bytes
		l.add(a, memory, more)
	}
	if j.game == "" {
		if a.games == nil {
			a.games = map[game.ID]*keptGame{}
		}
		j.game, a.games[id] = id, kept
		kept.jobs++
	}
	return nil
}
