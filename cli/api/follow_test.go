package api

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"cardroom/domain/game"
)

type variables = map[string]any

var anyGame = Reader{Read: func([]byte, *Update) bool { return true }}

// following follows a server that answers each subscription to the game, and
// says nothing else: not even to a ping.
func following(t *testing.T, answer func(after float64) message) <-chan News {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		for err == nil {
			var received message
			var operation struct{ Variables variables }
			switch err = wsjson.Read(t.Context(), socket, &received); {
			case received.Type == "connection_init":
				err = wsjson.Write(t.Context(), socket, message{Type: "connection_ack"})
			case received.ID == updates && json.Unmarshal(received.Payload, &operation) == nil:
				err = wsjson.Write(t.Context(), socket, answer(operation.Variables["after"].(float64)))
			}
		}
	}))
	t.Cleanup(server.Close)
	f := &follower{Client: Client{Server: server.URL}, reader: anyGame, after: 4, patience: 300 * time.Millisecond, news: make(chan News)}
	go f.run(t.Context())
	return f.news
}

// await passes over other news, since on a busy machine any connection may be too slow.
func await[T News](news <-chan News) T {
	for {
		if item, ok := (<-news).(T); ok {
			return item
		}
	}
}

func TestASilentConnectionIsGivenUpAndResumedFromTheLastRevision(t *testing.T) {
	news := following(t, func(after float64) message {
		return message{Type: "next", ID: updates, Payload: game.JSON(variables{"data": variables{"gameUpdated": variables{"game": variables{"revision": after + 1}}}})}
	})
	first := await[Update](news)
	if _, lost := (<-news).(Lost); !lost {
		t.Fatal("the silence was not reported")
	}
	if second := await[Update](news); first.Game.Revision != 5 || second.Game.Revision != 6 {
		t.Errorf("got revisions %d and %d, want 5 and 6", first.Game.Revision, second.Game.Revision)
	}
}

func TestAnUnknownTokenStopsTheFollowing(t *testing.T) {
	news := following(t, func(float64) message {
		return message{Type: "error", ID: updates, Payload: []byte(`[{"message": "who?", "extensions": {"code": "UNAUTHENTICATED"}}]`)}
	})
	if err := await[Stopped](news).Err; game.CodeOf(err) != game.Unauthenticated {
		t.Errorf("got %v", err)
	}
}

func TestAConnectionThatLivesButBringsNoGameIsGivenUp(t *testing.T) {
	// The client's pong and this ping answer each other without end.
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		for err == nil {
			if err = wsjson.Read(t.Context(), socket, new(message)); err == nil {
				err = wsjson.Write(t.Context(), socket, message{Type: "ping"})
			}
		}
	}))
	t.Cleanup(server.Close)
	f := &follower{Client: Client{Server: server.URL}, reader: anyGame, patience: 100 * time.Millisecond, news: make(chan News)}
	go f.run(t.Context())
	if news, lost := (<-f.news).(Lost); !lost {
		t.Errorf("got %v", news)
	}
}
