package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"strings"
	"time"

	"cardroom/domain/deck/shelf"
	"cardroom/graph/apitest"
)

// Each of these is one way in which one address might take the server from the others.

const nearlyFiveMB = 5_000_000

func manyValues(v *visitor) { v.upload("[" + strings.Repeat("{},", nearlyFiveMB/3) + "{}]") }

func longTexts(v *visitor) { v.upload(`"` + strings.Repeat("x", nearlyFiveMB) + `"`) }

func (v *visitor) upload(variable string) {
	body := []byte(`{"query":"{__typename}","variables":{"x":` + variable + `}}`)
	together(38, 38, func() { v.try(func() error { return v.Send(v.server.ctx, body, nil) }) })
}

func aliasedDecks(v *visitor) {
	owner := v.guest()
	for seed := range shelf.MaxDecks {
		v.bigDeck(owner, seed)
	}
	for _, selected := range []string{"{id}", "{deck{name cardCount}}", "{deck{cards{values}}}"} {
		together(9, 3, func() { v.ask(owner, "{"+apitest.Aliases(100, "decks"+selected)+"}", nil) })
	}
}

// playOut plays a game against bots to its end.
func (v *visitor) playOut(host apitest.Client, input apitest.Vars) apitest.Game {
	s := v.server
	g := s.ok(host.Create(s.ctx, input))
	s.ok(host.Fill(s.ctx, g.ID, "EASY"))
	return s.ok(host.PlayOut(s.ctx, g.ID))
}

func (v *visitor) longGame() apitest.Game {
	host := v.guest()
	return v.playOut(host, hostOut(v.bigDeck(host, 0)))
}

func aliasedReplays(v *visitor) {
	g := v.longGame()
	// The first is far past the limit, and the others are within it.
	for _, aliases := range []int{150, 4, 1} {
		query := "query($r:String){" + apitest.Aliases(aliases, "replay(record:$r){version}") + "}"
		together(9, 3, func() { v.ask(v.Client, query, apitest.Vars{"r": g.Record}) })
	}
}

// largestAnswers asks for nearly as much text, and nearly as many fields, as an answer may have.
func largestAnswers(v *visitor) {
	byID := apitest.Vars{"id": v.longGame().ID}
	for _, selected := range []string{apitest.Aliases(80, "record"), apitest.Aliases(15, "moves(first:10000){seat notation}")} {
		together(20, 20, func() {
			v.try(func() error {
				response, err := v.Post(v.server.ctx, "application/json", "query($id:ID!){game(id:$id){"+selected+"}}", byID)
				if err != nil {
					return err
				}
				// It is a slow reader, too.
				time.Sleep(time.Second)
				_, err = io.Copy(io.Discard, response.Body)
				return errors.Join(err, response.Body.Close())
			})
		})
	}
}

func smallQueries(v *visitor) {
	together(20_000, 200, func() { v.ask(v.Client, "{stats(kind:"+deckKind+"){gamesPlayed days{day games}}}", nil) })
}

func botsAlone(v *visitor) {
	ctx, host := v.server.ctx, v.guest()
	input := hostOut(v.bigDeck(host, 0))
	during(20*time.Second, func() bool {
		var g apitest.Game
		return v.tryOn(&g, func() (apitest.Game, error) { return host.Create(ctx, input) }) &&
			v.tryOn(&g, func() (apitest.Game, error) { return host.Fill(ctx, g.ID, "MEDIUM") })
	})
}

func rematches(v *visitor) {
	ctx, host := v.server.ctx, v.guest()
	played := v.playOut(host, onDeck(v.bigDeck(host, 0), 1))
	during(time.Minute, func() bool {
		var g apitest.Game
		return v.tryOn(&g, func() (apitest.Game, error) { return host.Rematch(ctx, played.ID) }) &&
			v.tryOn(&g, func() (apitest.Game, error) { return host.Join(ctx, g.ID) }) &&
			v.tryOn(&g, func() (apitest.Game, error) { return host.Leave(ctx, g.ID) })
	})
}

// unstartedTables takes a new guest whenever one is refused.
func unstartedTables(v *visitor) {
	host := v.guest()
	input := apitest.Vars{"kind": deckKind, "deckId": v.bigDeck(host, 0)}
	for range 520 {
		if !v.tryOn(new(apitest.Game), func() (apitest.Game, error) { return host.Create(v.server.ctx, input) }) {
			host = v.guest()
		}
	}
}

// joinsAndLeaves ends the run if the table is of no use to its host afterwards.
func joinsAndLeaves(v *visitor) {
	s, pest := v.server, v.guest()
	g, hosts, err := s.Seat(s.ctx, apitest.Vars{"kind": plainKind}, 1)
	s.check(err)
	for range 2500 {
		if v.tryOn(&g, func() (apitest.Game, error) { return pest.Join(s.ctx, g.ID) }) {
			v.tryOn(&g, func() (apitest.Game, error) { return pest.Leave(s.ctx, g.ID) })
		}
	}
	friend, err := s.Guest(s.ctx, "Friend")
	s.check(err)
	s.ok(friend.Join(s.ctx, g.ID))
	s.check(hosts[0].Do(s.ctx, `mutation($id:ID!){sendMessage(gameId:$id,message:"Hello"){id} addBot(gameId:$id){id}}`, apitest.Vars{"id": g.ID}, nil))
}

// manySubscriptions follows one of the tables whose moves are measured.
func manySubscriptions(v *visitor) {
	together(300, 10, func() {
		socket, err := v.Connect(v.server.ctx)
		v.server.check(err)
		context.AfterFunc(v.server.ctx, func() { _ = socket.CloseNow() })
		v.subscribe(socket, 50)
		v.server.background(func() error {
			for {
				if _, _, err := socket.Read(context.Background()); err != nil {
					return err
				}
			}
		})
	})
	time.Sleep(2 * measured)
}

// subscribe sends its subscriptions at once, and waits for the first answer to each.
func (v *visitor) subscribe(socket apitest.Socket, subscriptions int) {
	s, sent, unanswered := v.server, time.Now(), map[string]bool{}
	for i := range subscriptions {
		unanswered[fmt.Sprint(i)] = true
		s.check(socket.Begin(s.ctx, fmt.Sprint(i), watch, apitest.Vars{"id": v.others[0].id}))
	}
	for len(unanswered) > 0 {
		message, err := socket.Receive(s.ctx)
		s.check(err)
		if unanswered[message.ID] {
			delete(unanswered, message.ID)
			v.note(sent, message.Into(nil))
		}
	}
}

// class ends the run at any refusal.
func class(v *visitor) { v.server.check(v.Class(v.server.ctx, onDeck(nil, 10))) }

// tournament ends the run at any refusal.
func tournament(v *visitor) {
	began := time.Now()
	joined := func() { log.Printf("%d had joined after %.1f s", apitest.Pupils, time.Since(began).Seconds()) }
	_, err := v.Tournament(v.server.ctx, apitest.Pupils, 3, `{kind:CRAZY_EIGHTS,seats:4,targetScore:1}`, joined)
	v.server.check(err)
}
