package apitest

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/coder/websocket"

	"cardroom/domain/game"
)

// A Socket speaks graphql-transport-ws.
type Socket struct{ *websocket.Conn }

// A Message is one from the server.
type Message struct {
	ID, Type string
	Payload  json.RawMessage
}

// Dial opens a socket and sends nothing.
func (c Client) Dial(ctx context.Context) (Socket, error) {
	//nolint:bodyclose // The library closes it.
	conn, _, err := websocket.Dial(ctx, c.URL+"/graphql", &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}, HTTPHeader: c.Header, HTTPClient: c.bound})
	if err == nil {
		conn.SetReadLimit(-1)
	}
	return Socket{conn}, err
}

// Connect opens a socket that is ready for operations.
func (c Client) Connect(ctx context.Context) (Socket, error) {
	s, err := c.Dial(ctx)
	if err != nil {
		return s, err
	}
	if err := s.Send(ctx, Vars{"type": "connection_init", "payload": Vars{"Authorization": "Bearer " + c.Token}}); err != nil {
		return s, err
	}
	ack, err := s.Receive(ctx)
	if err == nil && ack.Type != "connection_ack" {
		err = fmt.Errorf("got %q for connection_init", ack.Type)
	}
	return s, err
}

// Send sends any message.
func (s Socket) Send(ctx context.Context, message Vars) error {
	return s.Write(ctx, websocket.MessageText, game.JSON(message))
}

// Begin begins an operation.
func (s Socket) Begin(ctx context.Context, id, query string, vars Vars) error {
	return s.Send(ctx, Vars{"id": id, "type": "subscribe", "payload": Vars{"query": query, "variables": vars}})
}

// Receive reads the next message.
func (s Socket) Receive(ctx context.Context) (message Message, err error) {
	_, text, err := s.Read(ctx)
	if err != nil {
		return message, err
	}
	err = json.Unmarshal(text, &message)
	return message, err
}

// Next reads the next message, which must carry a response, as Response.Into does.
func (s Socket) Next(ctx context.Context, field any) error {
	message, err := s.Receive(ctx)
	if err != nil {
		return err
	}
	return message.Into(field)
}

// Into is Response.Into for a message, which must carry a response.
func (message Message) Into(field any) (err error) {
	var response Response
	switch message.Type {
	case "next":
		err = json.Unmarshal(message.Payload, &response)
	case "error":
		err = json.Unmarshal(message.Payload, &response.Errors)
	default:
		err = fmt.Errorf("got %q for operation %q", message.Type, message.ID)
	}
	if err != nil {
		return err
	}
	return response.Into(field)
}

// Watch opens a socket that follows a game, for Until.
func (c Client) Watch(ctx context.Context, id string) (Socket, error) {
	s, err := c.Connect(ctx)
	if err != nil {
		return s, err
	}
	return s, s.Begin(ctx, "watch", `subscription($id:ID!){gameUpdated(id:$id){game`+GameFields+`}}`, Vars{"id": id})
}

// Until reads a watched game's updates until it is so.
func (s Socket) Until(ctx context.Context, so func(Game) bool) (Game, error) {
	for {
		var update struct{ Game Game }
		if err := s.Next(ctx, &update); err != nil || so(update.Game) {
			return update.Game, err
		}
	}
}

// PlayOut makes the client's first legal move at each of its turns, until the game ends.
func (c Client) PlayOut(ctx context.Context, id string) (Game, error) {
	s, err := c.Watch(ctx, id)
	if err != nil {
		return Game{}, err
	}
	defer s.CloseNow()
	for {
		g, err := s.Until(ctx, func(g Game) bool { return len(g.LegalMoves) > 0 || g.Status == "FINISHED" || g.Status == "ABANDONED" })
		if err != nil || len(g.LegalMoves) == 0 {
			return g, err
		}
		move := func() error {
			_, err := c.Move(ctx, id, g.Version, g.LegalMoves[0].Notation)
			return err
		}
		if c.Pace != nil {
			err = c.Pace(move)
		} else {
			err = move()
		}
		if err != nil {
			return g, err
		}
	}
}
