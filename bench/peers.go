package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"cardroom/domain/game"
)

// A peer is another server, which hosts the game in bench/peers.
type peer struct {
	process
	url string
}

func (b *bench) startPeer(script string) peer {
	p, urls := b.start(1, "node", "bench/peers/built/"+script)
	return peer{p, urls[0]}
}

// dial opens a socket and takes the server's greeting.
func (p peer) dial(path string) *websocket.Conn {
	conn, _, err := websocket.Dial(p.ctx, p.url+path, nil) //nolint:bodyclose // The library closes it.
	p.check(err)
	p.skip(conn)
	return conn
}

func (p peer) skip(conn *websocket.Conn) {
	_, _, err := conn.Read(p.ctx)
	p.check(err)
}

// boardgame is boardgame.io, which speaks Socket.IO.
type boardgame struct{ peer }

type boardgameSeat struct {
	conn  *websocket.Conn
	match string
	seat  int
}

func (s boardgame) seat() *party {
	p := newParty(string(game.NewID()))
	for seat := range seats {
		at := boardgameSeat{s.dial("/socket.io/?EIO=4&transport=websocket"), p.id, seat}
		s.check(at.say("40/g,"))
		s.skip(at.conn)
		s.check(at.say(`42/g,["sync",%q,"%d",null,%d]`, p.id, seat, seats))
		// Two seats that arrive together would each create the match.
		s.skip(at.conn)
		p.seen <- view{mover: map[int]speaker{0: at}[seat]}
		s.attach(p, at.conn, at)
	}
	return p
}

func (s boardgameSeat) say(format string, values ...any) error {
	return s.conn.Write(context.Background(), websocket.MessageText, fmt.Appendf(nil, format, values...))
}

func (s boardgameSeat) hear(message []byte) (version int, toMove bool, err error) {
	if ping, pong := "2", "3"; string(message) == ping {
		return -1, false, s.say("%s", pong)
	}
	version = numberAfter(message, `"seq":`)
	return version, version%seats == s.seat, nil
}

func (s boardgameSeat) move(version int) error {
	return s.say(`42/g,["update",{"type":"MAKE_MOVE","payload":{"type":"play","args":[],"playerID":"%[1]d"}},%[2]d,%[3]q,"%[1]d"]`, s.seat, version, s.match)
}

// colyseus speaks MessagePack, after one byte that says what a message is.
type colyseus struct{ peer }

const colyseusJoined, colyseusData = 10, 13

type colyseusSeat struct {
	conn *websocket.Conn
	seat int
}

func (s colyseus) seat() *party {
	p, door := newParty(""), "create/g"
	for seat := range seats {
		response, err := http.Post(s.url+"/matchmake/"+door, "application/json", strings.NewReader(fmt.Sprintf(`{"seat":%d}`, seat)))
		s.check(err)
		var place struct{ RoomID, ProcessID, SessionID string }
		s.check(json.NewDecoder(response.Body).Decode(&place))
		s.check(response.Body.Close())
		door = "joinById/" + place.RoomID
		conn := s.dial(fmt.Sprintf("/%s/%s?sessionId=%s", place.ProcessID, place.RoomID, place.SessionID))
		s.check(conn.Write(s.ctx, websocket.MessageBinary, []byte{colyseusJoined}))
		s.attach(p, conn, colyseusSeat{conn, seat})
	}
	return p
}

func (s colyseusSeat) hear(message []byte) (version int, toMove bool, err error) {
	_, number, found := bytes.Cut(message, []byte("\xa3seq"))
	switch {
	case !found:
		return -1, false, nil
	case number[0] == 0xcc:
		version = int(number[1])
	case number[0] == 0xcd:
		version = int(binary.BigEndian.Uint16(number[1:]))
	case number[0] == 0xce:
		version = int(binary.BigEndian.Uint32(number[1:]))
	default:
		version = int(number[0])
	}
	return version, version%seats == s.seat, nil
}

func (s colyseusSeat) move(int) error {
	return s.conn.Write(context.Background(), websocket.MessageBinary, []byte{colyseusData, 0xa1, 'm'})
}
