package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket/wsjson"

	"cardroom/graph/apitest"
)

const (
	watch = `subscription($id:ID!){gameUpdated(id:$id){game{version turn mySeat legalMoves{notation} seats{name cardCount score}
		hand{...on CrazyEightsHand{cards}} board{...on CrazyEightsBoard{top suit direction owed stockCount}}}}}`
	makeMove = `mutation($id:ID!,$version:Int!,$move:String!){makeMove(gameId:$id,version:$version,move:$move){turn}}`
)

// A table is four people's game of Crazy Eights, long enough to outlast any round.
type table struct {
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

func (s server) newTable() *table {
	g, players, err := s.Seat(s.ctx, apitest.Vars{"kind": "CRAZY_EIGHTS", "seats": 4, "targetScore": 10_000}, 4)
	s.check(err)
	return &table{id: g.ID, players: players, seen: make(chan view, 1000)}
}

// seatedTables returns tables whose players follow them on this server.
func (s server) seatedTables(n int) []*table {
	tables := make([]*table, n)
	for i := range tables {
		tables[i] = s.newTable()
		for _, player := range tables[i].players {
			s.follow(tables[i], player.Token)
		}
	}
	return tables
}

func (s server) follow(t *table, token string) {
	socket, err := apitest.Client{URL: s.URL, Token: token}.Connect(s.ctx)
	s.check(err)
	s.cleanups = append(s.cleanups, socket.CloseNow)
	s.check(socket.Begin(s.ctx, "watch", watch, apitest.Vars{"id": t.id}))
	t.readers++
	s.background(func() error { return t.read(socket) })
}

func (t *table) read(socket apitest.Socket) error {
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
			t.seen <- view{socket, message.Payload.Data.GameUpdated.Game}
		}
	}
}

// await returns the view of the player to move, once every reader has seen a version.
func (t *table) await(ctx context.Context, version int) (mover view, err error) {
	for waiting := t.readers; waiting > 0; {
		select {
		case v := <-t.seen:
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
func (t *table) play(ctx context.Context, pause time.Duration, took *timings) error {
	mover, err := t.await(ctx, 0)
	for version := 0; err == nil; version++ {
		time.Sleep(pause)
		sent := time.Now()
		variables := apitest.Vars{"id": t.id, "version": version, "move": mover.game.LegalMoves[0].Notation}
		if err = mover.socket.Begin(context.Background(), fmt.Sprint(version), makeMove, variables); err == nil {
			mover, err = t.await(ctx, version+1)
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
