package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/coder/websocket"

	"cardroom/graph/apitest"
)

// A server is one Cardroom.
type server struct {
	apitest.Client
	process
	metrics string
	// watch is the subscription that its parties follow.
	watch string
}

func (b *bench) serve() server { return b.serveWith("--no-rate-limits") }

func (b *bench) serveWith(flags ...string) server {
	p, urls := b.start(2, os.Getenv("CARDROOM_BIN"), append(flags, "--db", b.database, "--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0")...)
	return server{process: p, metrics: urls[0], Client: apitest.Client{URL: urls[1]}, watch: watch}
}

// metric reads one of the server's own figures.
func (s server) metric(name string) float64 {
	response, err := http.Get(s.metrics)
	s.check(err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	s.check(err)
	_, text, _ := strings.Cut(regexp.MustCompile(`(?m)^`+name+` .*`).FindString(string(page)), " ")
	value, err := strconv.ParseFloat(text, 64)
	s.check(err)
	return value
}

func (s server) openTable() (*party, []apitest.Client) {
	g, players, err := s.Seat(s.ctx, endless, seats)
	s.check(err)
	return newParty(g.ID), players
}

func (s server) seat() *party {
	p, players := s.openTable()
	for _, player := range players {
		s.follow(p, player.Token)
	}
	return p
}

func (s server) follow(p *party, token string) {
	socket, err := apitest.Client{URL: s.URL, Token: token}.Connect(s.ctx)
	s.check(err)
	s.check(socket.Begin(s.ctx, "watch", s.watch, apitest.Vars{"id": p.id}))
	s.attach(p, socket.Conn, &cardroomSeat{conn: socket.Conn, game: p.id})
}

type cardroomSeat struct {
	conn *websocket.Conn
	game string
	// next is the first legal move. The app is sent the legal moves only when they change.
	next string
}

func (c *cardroomSeat) hear(message []byte) (version int, toMove bool, err error) {
	if bytes.Contains(message, []byte(`"error`)) {
		return 0, false, fmt.Errorf("the server said %s", message)
	}
	if !bytes.HasPrefix(message, []byte(`{"id":"watch"`)) {
		return -1, false, nil
	}
	if _, legal, sent := bytes.Cut(message, []byte(`"legalMoves":[`)); sent {
		c.next = ""
		if legal, some := bytes.CutPrefix(legal, []byte(`{"notation":"`)); some {
			c.next = string(legal[:bytes.IndexByte(legal, '"')])
		}
	}
	return numberAfter(message, `"version":`), c.next != "", nil
}

func (c *cardroomSeat) move(version int) error {
	const makeMove = `{"id":"%[2]d","type":"subscribe","payload":{"variables":{"id":%[1]q,"version":%[2]d,"move":%[3]q},` +
		`"query":"mutation($id:ID!,$version:Int!,$move:String!){makeMove(gameId:$id,version:$version,move:$move){turn}}"}}`
	return c.conn.Write(context.Background(), websocket.MessageText, fmt.Appendf(nil, makeMove, c.game, version, c.next))
}
