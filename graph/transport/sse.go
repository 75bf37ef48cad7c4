package transport

import (
	"bytes"
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"cardroom/graph/limit"
)

// This is the "distinct connections" mode of the GraphQL over SSE protocol.

func (x exchange) beginStream() {
	x.w.Header().Set("Content-Type", eventStream+"; charset=utf-8")
	// nginx would otherwise hold events back.
	x.w.Header().Set("X-Accel-Buffering", "no")
}

func (x exchange) send(event []byte) error {
	if err := x.write(event); err != nil {
		return err
	}
	err := x.control.Flush()
	// HTTP/2 ends a stream at its deadline even if nothing is being written, so that must lie past the next ping.
	_ = x.control.SetWriteDeadline(time.Now().Add(x.timing.Ping + x.timing.Write))
	return err
}

func (x exchange) sendNext(response *graphql.Response) error {
	event := bytes.NewBufferString("event: next\ndata: ")
	writeResponse(event, response)
	event.WriteString("\n\n")
	return x.send(event.Bytes())
}

// endStream sends a last response.
func (x exchange) endStream(response *graphql.Response) {
	if response == nil || x.sendNext(response) == nil {
		_ = x.send([]byte("event: complete\ndata:\n\n"))
	}
}

func (x exchange) streamOne(response *graphql.Response) {
	x.beginStream()
	x.endStream(response)
}

// stream ends without "complete" when the server closes, so that clients connect again.
func (x exchange) stream(ctx context.Context, op operation) {
	x.beginStream()
	woken := make(chan struct{}, 1)
	sub, refusal := op.subscribe(ctx, func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	})
	if sub == nil {
		x.endStream(refusal)
		return
	}
	defer sub.close()
	for ping := time.Tick(x.timing.Ping); ; {
		switch response := sub.next(); {
		case response == nil:
		case response.Data == nil:
			x.endStream(response)
			return
		case x.sendNext(response) != nil:
			return
		}
		limit.JobOf(ctx).Sent()
		select {
		case <-woken:
		case <-ping:
			if x.send([]byte(": ping\n\n")) != nil {
				return
			}
		case <-ctx.Done():
			return
		case <-x.closing:
			return
		}
	}
}
