package transport

import (
	"bytes"
	"context"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"cardroom/domain/game"
	"cardroom/graph/limit"
)

// maxIDLength leaves room for a UUID and more.
const maxIDLength = 128

// A socketOperation has a goroutine only while it has something to do, and at most one at a time.
type socketOperation struct {
	socket *socket
	id     string
	job    *limit.Job
	ctx    context.Context
	cancel context.CancelFunc
	// wakes counts the wakings that no goroutine has seen to. The first starts one.
	wakes atomic.Int64
	sub   *subscription
}

var errTooManyOperations = game.Refuse(game.RateLimited, "api.many-operations", "count", MaxOperations)

// begin takes the job over.
func (k *socket) begin(job *limit.Job, id string, r request) error {
	switch {
	case k.ctx == nil:
		job.Close()
		return fault(closeUnauthorized, "Unauthorized")
	case id == "" || len(id) > maxIDLength || r.Query == "":
		job.Close()
		return fault(closeBadMessage, "Invalid message")
	}
	op := &socketOperation{socket: k, id: id, job: job}
	op.wakes.Store(1)

	k.mu.Lock()
	taken := k.operations[id] != nil
	// A client that cancels at once, or never reads its answers, must not pile work up either.
	full := len(k.operations) >= MaxOperations || k.unanswered.Load() >= 2*MaxOperations
	if !taken && !full && !k.closed {
		op.ctx, op.cancel = context.WithCancel(limit.With(k.ctx, job))
		k.operations[id] = op
		k.answering.Add(1)
		k.unanswered.Add(1)
		go op.start(r)
	} else {
		job.Close()
	}
	k.mu.Unlock()

	if taken {
		return fault(closeDuplicateID, "Subscriber for this id already exists")
	}
	if full {
		op.sendErrors(gqlerror.List{Refusal(k.ctx, errTooManyOperations)})
	}
	return nil
}

// cancel ends an operation for the client, who may use its id again at once.
func (k *socket) cancel(id string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if op := k.operations[id]; op != nil {
		delete(k.operations, id)
		op.stop()
	}
}

func (op *socketOperation) stop() {
	op.cancel()
	op.wake()
}

// finish frees the operation's id, and says whether the client still waits for its end.
func (op *socketOperation) finish() bool {
	wanted := op.ctx.Err() == nil
	op.cancel()
	op.socket.mu.Lock()
	defer op.socket.mu.Unlock()
	if op.socket.operations[op.id] == op {
		delete(op.socket.operations, op.id)
	}
	return wanted
}

func (op *socketOperation) start(r request) {
	defer op.socket.answering.Done()
	defer op.socket.unanswered.Add(-1)
	prepared, errs := op.socket.server.prepare(op.ctx, r)
	switch {
	case errs != nil:
		if op.finish() {
			op.sendErrors(errs)
		}
		op.job.Close()
	case prepared.is(ast.Subscription):
		var refusal *graphql.Response
		if op.sub, refusal = prepared.subscribe(op.ctx, op.wake); op.sub == nil {
			op.end(refusal)
			return
		}
		op.pump()
	default:
		op.end(prepared.answer(op.ctx))
	}
}

func (op *socketOperation) wake() {
	if op.wakes.Add(1) == 1 {
		go op.pump()
	}
}

// pump sends what is new until no waking is left. When the subscription ends it
// leaves them counted, so that no goroutine is started again.
func (op *socketOperation) pump() {
	for wakes := op.wakes.Load(); wakes > 0; wakes = op.wakes.Add(-wakes) {
		response := op.sub.next()
		if op.ctx.Err() != nil || (response != nil && response.Data == nil) {
			op.sub.close()
			op.end(response)
			return
		}
		if response != nil {
			next := op.next(response)
			op.socket.send(next.Bytes())
			freeBuffer(next)
			op.job.Sent()
		}
	}
}

// end sends the last response.
func (op *socketOperation) end(response *graphql.Response) {
	defer op.job.Close()
	if !op.finish() {
		return
	}
	complete := op.message("complete")
	defer freeBuffer(complete)
	complete.WriteByte('}')
	if response == nil {
		op.socket.send(complete.Bytes())
		return
	}
	next := op.next(response)
	defer freeBuffer(next)
	op.socket.send(next.Bytes(), complete.Bytes())
}

func (op *socketOperation) sendErrors(errs gqlerror.List) {
	message := op.message("error")
	defer freeBuffer(message)
	message.WriteString(`,"payload":`)
	message.Write(game.JSON(errs))
	message.WriteByte('}')
	op.socket.send(message.Bytes())
}

func (op *socketOperation) next(response *graphql.Response) *bytes.Buffer {
	message := op.message("next")
	message.WriteString(`,"payload":`)
	writeResponse(message, response)
	message.WriteByte('}')
	return message
}

// message begins a message of some type, for the caller to finish and free.
func (op *socketOperation) message(kind string) *bytes.Buffer {
	message := newBuffer()
	message.WriteString(`{"id":`)
	graphql.MarshalString(op.id).MarshalGQL(message)
	message.WriteString(`,"type":"`)
	message.WriteString(kind)
	message.WriteByte('"')
	return message
}
