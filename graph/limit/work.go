package limit

import (
	"context"
	"math"
)

// Work is counted in values, of which a core does about three million a second.
const (
	// Light is the most that a stint does without a turn.
	Light = 4000
	// A stint pays startCost for its transport, and then an instalment ahead of its work.
	startCost  = 100
	instalment = 200

	// waitingBytes is for the stack of a job that waits, and the answer that it has begun.
	waitingBytes = 64 << 10
	// An address with more than this unsent gets no next turn until the last answer is read.
	mostUnsentForTurn = 32 << 20
)

// A lane has a few places for heavy work. An address waits for one with only one job
// at a time, so addresses are served in rotation, however much each has asked for.
type lane int

const (
	heavyLane lane = iota
	// slowLane is for work of seconds, which would hold up that of milliseconds.
	slowLane
	lanes
)

// places are taken in the order of asking. There is no end to nil places.
type places chan struct{}

func (p places) take(ctx context.Context) error {
	if p == nil {
		return nil
	}
	select {
	case p <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p places) give() {
	if p != nil {
		<-p
	}
}

// Start begins a stint when the address's pace allows. It refuses an address that leaves its answers unread.
func (j *Job) Start(ctx context.Context) error {
	gate := j.account.requestGate
	if j.inHand[subscriptions] > 0 {
		gate = j.account.updateGate
	}
	if err := gate.take(ctx); err != nil {
		return err
	}
	defer gate.give()
	if err := j.Pace(ctx, startCost); err != nil {
		return err
	}
	return j.take(unsent, 0)
}

// Pace waits until the address may do light work, which never needs a turn however often it is done.
func (j *Job) Pace(ctx context.Context, values int) error {
	if j.account.pace == nil {
		return nil
	}
	return j.account.pace.WaitN(ctx, values)
}

// Spend waits until the job may do so much more work. If too much waits already, it refuses at once.
func (j *Job) Spend(ctx context.Context, values int) error {
	spent := j.spent.Add(int64(values))
	if spent <= j.cleared.Load() {
		return nil
	}
	j.clearing.Lock()
	defer j.clearing.Unlock()
	var err error
	cleared, next := j.cleared.Load(), min(spent+instalment, Light)
	switch {
	case spent <= cleared:
		return nil
	case spent <= Light:
		err = j.Pace(ctx, int(next-cleared))
	default:
		next, err = math.MaxInt64, j.enterLane(ctx)
	}
	if err == nil {
		j.cleared.Store(next)
	}
	return err
}

// SpendSeconds waits until the job may do work that takes seconds.
func (j *Job) SpendSeconds(ctx context.Context) error {
	j.Stop(0)
	j.lane = slowLane
	return j.Spend(ctx, Light+1)
}

func (j *Job) enterLane(ctx context.Context) error {
	if err := j.take(waiting, 1); err != nil {
		return err
	}
	defer j.count(waiting, -1)
	if err := j.Hold(waitingBytes); err != nil {
		return err
	}
	defer j.count(memory, -waitingBytes)

	ownTurn, place := j.account.turns[j.lane], j.limits.lanes[j.lane]
	if err := ownTurn.take(ctx); err != nil {
		return err
	}
	if err := place.take(ctx); err != nil {
		ownTurn.give()
		return err
	}
	j.ownTurn, j.place = ownTurn, place
	return nil
}

func (j *Job) leaveLane() {
	j.place.give()
	j.ownTurn.give()
	j.place, j.ownTurn = nil, nil
}

// Stop ends a stint that made an answer of so many bytes, which count until it is Sent or the job is closed.
func (j *Job) Stop(answer int) {
	j.spent.Store(0)
	j.cleared.Store(0)
	if answer > 0 && j.count(unsent, answer) > mostUnsentForTurn {
		j.place.give()
		j.place = nil
		return
	}
	j.leaveLane()
}

// Sent says that the client has taken the answer.
func (j *Job) Sent() {
	j.count(unsent, -j.inHand[unsent])
	j.leaveLane()
}
