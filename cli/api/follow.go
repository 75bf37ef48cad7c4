package api

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// After sleep or a change of network a socket may fall silent without closing.
// The server answers each ping, so silence means that the connection is lost.
const maxSilence = 12 * time.Second

// News is an Update, Room, Connected, Absent, Lost or Stopped.
type News any

// Connected lists the seats whose players are following the game.
type Connected []int

// Absent lists the seats whose players have been gone for a minute.
type Absent []int

// Lost says that the last Update may be stale, until the next one.
type Lost struct{ Err error }

// Stopped is the last news: the server refuses to be followed.
type Stopped struct{ Err error }

// Follow sends a game's news until the context ends, and reconnects by itself
// without losing or repeating an event. The events begin after g's revision.
func (c Client) Follow(ctx context.Context, g Game, reader Reader) <-chan News {
	f := &follower{Client: c, id: g.Id, reader: reader, after: g.Revision, patience: maxSilence, news: make(chan News)}
	go f.run(ctx)
	return f.news
}

// FollowRoom is Follow for a room, whose news is the Room as it stands.
func (c Client) FollowRoom(ctx context.Context, id game.ID) <-chan News {
	f := &follower{Client: c, id: id, ofRoom: true, patience: maxSilence, news: make(chan News)}
	go f.run(ctx)
	return f.news
}

type follower struct {
	Client
	id     game.ID
	ofRoom bool
	reader Reader
	after  int
	// patience is the longest silence of a connection that is not lost.
	patience time.Duration
	// failures counts the connections that have ended since the last update.
	failures int
	// unanswered ends a connection that brings no first update, though it may answer pings.
	unanswered *time.Timer
	news       chan News
}

func (f *follower) run(ctx context.Context) {
	for ctx.Err() == nil {
		err := f.follow(ctx)
		if final(err) {
			f.send(ctx, Stopped{Err: err})
			return
		}
		if _, worded := errors.AsType[*game.Refusal](err); !worded {
			err = f.unreachable(err)
		}
		if f.failures == 0 {
			f.send(ctx, Lost{Err: err})
		}
		if pause(ctx, f.failures) != nil {
			return
		}
		f.failures++
	}
}

// final says whether connecting again would only bring the same error.
func final(err error) bool {
	switch game.CodeOf(err) {
	case game.Unauthenticated, SignedOut, game.Forbidden, game.NotFound, game.BadInput, "GRAPHQL_VALIDATION_FAILED":
		return true
	default:
		return errors.Is(err, ErrNonsense)
	}
}

func (f *follower) send(ctx context.Context, news News) {
	if ctx.Err() != nil {
		return
	}
	select {
	case f.news <- news:
	case <-ctx.Done():
	}
}

// A message is one of the protocol graphql-transport-ws.
type message struct {
	Type    string          `json:"type"`
	ID      string          `json:"id,omitempty"`
	Payload json.RawMessage `json:"payload,omitempty"`
}

// The ids of the subscriptions.
const (
	updates  = "updates"
	presence = "presence"
	absence  = "absence"
	room     = "room"
)

// follow holds one connection until it fails.
func (f *follower) follow(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	socket, err := f.dial(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = socket.CloseNow() }()
	f.unanswered = time.AfterFunc(2*f.patience, cancel)
	defer f.unanswered.Stop()
	identity := map[string]string{"Accept-Language": screen.Language.Tag()}
	if f.Token != "" {
		identity["Authorization"] = "Bearer " + f.Token
	}
	if err := wsjson.Write(ctx, socket, message{Type: "connection_init", Payload: game.JSON(identity)}); err != nil {
		return err
	}
	for {
		received, err := f.receive(ctx, socket)
		if err != nil {
			return err
		}
		if err := f.handle(ctx, socket, received); err != nil {
			return err
		}
	}
}

func (f *follower) dial(ctx context.Context) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, f.patience)
	defer cancel()
	//nolint:bodyclose // Dial's documentation says that the body is never the caller's to close.
	socket, refusal, err := websocket.Dial(ctx, f.Server+"/graphql", &websocket.DialOptions{HTTPClient: web, Subprotocols: []string{"graphql-transport-ws"}})
	if err != nil && refusal != nil {
		return nil, game.Refuse(Unreachable, "terminal.no-socket", "server", f.Server, "status", refusal.StatusCode)
	} else if err != nil {
		return nil, err
	}
	socket.SetReadLimit(maxAnswerBytes)
	return socket, nil
}

func (f *follower) receive(ctx context.Context, socket *websocket.Conn) (received message, err error) {
	ctx, cancel := context.WithTimeout(ctx, f.patience)
	defer cancel()
	err = wsjson.Read(ctx, socket, &received)
	return received, err
}

func (f *follower) handle(ctx context.Context, socket *websocket.Conn, received message) error {
	switch received.Type {
	case "connection_ack":
		go f.ping(ctx, socket)
		if f.ofRoom {
			return f.subscribe(ctx, socket, room, roomUpdated_Operation)
		}
		return errors.Join(
			f.subscribe(ctx, socket, updates, f.reader.Subscription),
			f.subscribe(ctx, socket, presence, seatsConnected_Operation),
			f.subscribe(ctx, socket, absence, seatsAbsent_Operation),
		)
	case "ping":
		return wsjson.Write(ctx, socket, message{Type: "pong"})
	case "next":
		return f.next(ctx, received)
	case "error":
		var problems []problem
		if json.Unmarshal(received.Payload, &problems) != nil || len(problems) == 0 {
			return ErrNonsense
		}
		return problems[0].refusal()
	case "complete":
		return game.Refuse(Unreachable, "terminal.subscription-ended", "server", f.Server)
	}
	return nil
}

func (f *follower) subscribe(ctx context.Context, socket *websocket.Conn, id, query string) error {
	operation := map[string]any{"query": query, "variables": map[string]any{"id": f.id, "after": f.after}}
	return wsjson.Write(ctx, socket, message{Type: "subscribe", ID: id, Payload: game.JSON(operation)})
}

func (f *follower) ping(ctx context.Context, socket *websocket.Conn) {
	for ticks := time.Tick(f.patience / 3); ; {
		select {
		case <-ticks:
			if wsjson.Write(ctx, socket, message{Type: "ping"}) != nil {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

func (f *follower) next(ctx context.Context, received message) error {
	var data struct {
		seatsConnectedResponse
		seatsAbsentResponse
		RoomUpdated Room
		GameUpdated json.RawMessage
	}
	if err := readAnswer(received.Payload, &data); err != nil {
		return err
	}
	switch received.ID {
	case presence:
		f.send(ctx, Connected(data.SeatsConnected))
	case absence:
		f.send(ctx, Absent(data.SeatsAbsent))
	case room:
		f.unanswered.Stop()
		f.failures = 0
		f.send(ctx, data.RoomUpdated)
	default:
		f.unanswered.Stop()
		update, err := f.reader.Update(data.GameUpdated)
		if err != nil {
			return err
		}
		f.after, f.failures = update.Game.Revision, 0
		f.send(ctx, update)
	}
	return nil
}
