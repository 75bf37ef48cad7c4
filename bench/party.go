package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket/wsjson"

	"cardroom/graph/apitest"
)

const makeMove = `mutation($id:ID!,$version:Int!,$move:String!){makeMove(gameId:$id,version:$version,move:$move){turn}}`

// A party is four people at an endless game.
type party struct {
	id      string
	players []apitest.Client
	// readers counts the sockets that follow the game, and seen has each one's view of each move.
	readers int
	seen    chan view
}

type view struct {
	socket apitest.Socket
	game   apitest.Game
}

func (s server) newParty() *party {
	g, players, err := s.Seat(s.ctx, endless, 4)
	s.check(err)
	return &party{id: g.ID, players: players, seen: make(chan view, 1000)}
}

// seatedParties returns parties that follow their games on this server.
func (s server) seatedParties(n int) []*party {
	parties := make([]*party, n)
	for i := range parties {
		parties[i] = s.newParty()
		for _, player := range parties[i].players {
			s.follow(parties[i], player.Token)
		}
	}
	return parties
}

func (s server) follow(p *party, token string) {
	socket, err := apitest.Client{URL: s.URL, Token: token}.Connect(s.ctx)
	s.check(err)
	s.cleanups = append(s.cleanups, socket.CloseNow)
	s.check(socket.Begin(s.ctx, "watch", watch, apitest.Vars{"id": p.id}))
	p.readers++
	s.background(func() error { return p.read(socket) })
}

func (p *party) read(socket apitest.Socket) error {
	for {
		var message struct {
			ID      string
			Payload struct {
				Data   struct{ GameUpdated struct{ Game apitest.Game } }
				Errors []any
			}
		}
		if err := wsjson.Read(context.Background(), socket.Conn, &message); err != nil {
			return err
		}
		if errs := message.Payload.Errors; errs != nil {
			return fmt.Errorf("the server said %v", errs)
		}
		if message.ID == "watch" {
			p.seen <- view{socket, message.Payload.Data.GameUpdated.Game}
		}
	}
}

// await returns the view of the player to move, once every reader has seen a version.
func (p *party) await(ctx context.Context, version int) (mover view, err error) {
	for waiting := p.readers; waiting > 0; {
		select {
		case v := <-p.seen:
			if v.game.Version == version {
				waiting--
				if len(v.game.LegalMoves) > 0 {
					mover = v
				}
			}
		case <-ctx.Done():
			return mover, ctx.Err()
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
		variables := apitest.Vars{"id": p.id, "version": version, "move": mover.game.LegalMoves[0].Notation}
		if err = mover.socket.Begin(context.Background(), fmt.Sprint(version), makeMove, variables); err == nil {
			mover, err = p.await(ctx, version+1)
			took.add(time.Since(sent))
		}
	}
	return err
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
