package main

import (
	"bytes"
	"context"
	"sync"
	"time"

	"github.com/coder/websocket"
)

const seats = 4

// A party is four people at an endless game, on any kind of server.
type party struct {
	id string
	// readers counts the sockets that follow the game, and seen has each one's view of each move.
	readers int
	seen    chan view
}

func newParty(id string) *party { return &party{id: id, seen: make(chan view, 1000)} }

// A speaker is one seat's end of a server's protocol. It finds what it needs in a message without
// decoding it, so that the generator takes little of the cores that it shares with the server.
type speaker interface {
	// hear returns the number of moves that a message shows, or -1, and whether the seat is to move.
	hear(message []byte) (version int, toMove bool, err error)
	move(version int) error
}

type view struct {
	version int
	// mover is nil unless the view is of the seat to move.
	mover speaker
}

// attach has a socket follow the party's game until the round ends.
func (b *bench) attach(p *party, conn *websocket.Conn, seat speaker) {
	p.readers++
	b.cleanups = append(b.cleanups, conn.CloseNow)
	b.background(func() error {
		var message bytes.Buffer
		for {
			_, r, err := conn.Reader(context.Background())
			if err != nil {
				return err
			}
			message.Reset()
			if _, err := message.ReadFrom(r); err != nil {
				return err
			}
			switch version, toMove, err := seat.hear(message.Bytes()); {
			case err != nil:
				return err
			case toMove:
				p.seen <- view{version, seat}
			case version >= 0:
				p.seen <- view{version: version}
			}
		}
	})
}

// await returns the seat to move, once every reader has seen a version.
func (p *party) await(ctx context.Context, version int) (mover speaker, err error) {
	for waiting := p.readers; waiting > 0; {
		select {
		case v := <-p.seen:
			if v.version == version {
				waiting--
				if v.mover != nil {
					mover = v.mover
				}
			}
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return mover, nil
}

// play makes moves, and times each from being sent until every reader has seen it.
func (p *party) play(ctx context.Context, pause time.Duration, took *timings) error {
	mover, err := p.await(ctx, 0)
	for version := 0; err == nil; version++ {
		time.Sleep(pause)
		sent := time.Now()
		if err = mover.move(version); err == nil {
			mover, err = p.await(ctx, version+1)
			took.add(time.Since(sent))
		}
	}
	return err
}

// numberAfter reads the digits that follow a key, and returns -1 without it.
func numberAfter(message []byte, key string) int {
	_, rest, found := bytes.Cut(message, []byte(key))
	if !found {
		return -1
	}
	n := 0
	for ; len(rest) > 0 && rest[0] >= '0' && rest[0] <= '9'; rest = rest[1:] {
		n = n*10 + int(rest[0]-'0')
	}
	return n
}

type timings struct {
	mu           sync.Mutex
	milliseconds []float64
}

func (t *timings) add(took time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.milliseconds = append(t.milliseconds, took.Seconds()*1000)
}

// take returns the timings since it was last called.
func (t *timings) take() (taken []float64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	taken, t.milliseconds = t.milliseconds, nil
	return taken
}
