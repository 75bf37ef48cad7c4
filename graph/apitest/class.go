package apitest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"cardroom/domain/deck"
)

// BigDeck is the file of a deck with the most cards and categories. Each seed gives another.
func BigDeck(seed int) string {
	var file strings.Builder
	file.WriteString("name")
	for category := range deck.MaxCategories {
		fmt.Fprintf(&file, ",%c", 'a'+category)
	}
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for card := range deck.MaxCards {
		fmt.Fprint(&file, "\nCard ", card)
		for range deck.MaxCategories {
			fmt.Fprint(&file, ",", random.IntN(100_000))
		}
	}
	return file.String()
}

// SaveDeck saves a deck file, and returns its id.
func (c Client) SaveDeck(ctx context.Context, file string) (string, error) {
	var saved struct{ ID string }
	err := c.Do(ctx, `mutation($text:String){saveDeck(source:{text:$text}){id}}`, Vars{"text": file}, &saved)
	return saved.ID, err
}

// Pupils is the size of the class that the limits are set for.
const Pupils = 200

// A pupil asks for what the web app asks for.
const (
	openDeck = `query($id:ID!){deck(id:$id){id origin deck{name cardCount categories{name lowerWins min max tieRate} cards{name values labels strengths}}}}`
	offers   = `{decks{id origin deck{name cardCount categories{name}}}}`
)

// Class is a lesson in which every pupil does each thing at the same moment: they save a big deck
// each, open one, play with their own against a bot, and all the while watch one table.
// lesson is the NewGame of a short game with a deck. It returns the first refusal.
func (c Client) Class(ctx context.Context, lesson Vars) error {
	ctx, dismiss := context.WithCancel(ctx)
	defer dismiss()
	shown, players, err := c.Seat(ctx, forTwo(lesson, nil), 2)
	if err != nil {
		return err
	}
	pupils, decks, watching := make([]Client, Pupils), make([]string, Pupils), make([]<-chan error, Pupils)
	playing := make([]<-chan error, Pupils)
	for _, step := range []func(i int) error{
		func(i int) (err error) {
			if pupils[i], err = c.Guest(ctx, "Pupil"); err == nil {
				watching[i], err = pupils[i].openPage(ctx, shown.ID)
			}
			return err
		},
		func(i int) (err error) {
			decks[i], err = pupils[i].SaveDeck(ctx, BigDeck(i))
			return err
		},
		func(i int) error { return pupils[i].Do(ctx, offers, nil, nil) },
		func(i int) error { return pupils[i].Do(ctx, openDeck, Vars{"id": decks[0]}, nil) },
		func(i int) (err error) {
			playing[i], err = pupils[i].playBot(ctx, forTwo(lesson, decks[i]))
			return err
		},
		func(i int) (err error) {
			if i < len(players) {
				_, err = players[i].PlayOut(ctx, shown.ID)
			}
			return err
		},
		func(i int) error { return <-watching[i] },
		func(i int) error { return <-playing[i] },
	} {
		var class errgroup.Group
		for i := range Pupils {
			class.Go(func() error { return step(i) })
		}
		if err := class.Wait(); err != nil {
			return err
		}
	}
	return nil
}

func forTwo(lesson Vars, deckID any) Vars {
	input := maps.Clone(lesson)
	input["seats"], input["deckId"] = 2, deckID
	return input
}

func (c Client) playBot(ctx context.Context, input Vars) (page <-chan error, err error) {
	g, err := c.Create(ctx, input)
	if err == nil {
		page, err = c.openPage(ctx, g.ID)
	}
	if err == nil {
		_, err = c.Fill(ctx, g.ID, "MEDIUM")
	}
	if err == nil {
		_, err = c.PlayOut(ctx, g.ID)
	}
	return page, err
}

// openPage has the subscriptions of a game's page until the context ends. The
// channel gets nil when the game has finished, or an error before that.
func (c Client) openPage(ctx context.Context, id string) (<-chan error, error) {
	s, err := c.Watch(ctx, id)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = s.CloseNow() })
	for _, field := range []string{"seatsConnected", "seatsAbsent", "spectators"} {
		if err := s.Begin(ctx, field, `subscription($id:ID!){`+field+`(gameId:$id)}`, Vars{"id": id}); err != nil {
			return nil, err
		}
	}
	ended := make(chan error, 1)
	go func() {
		// It reads on after the finish, so as to answer pings.
		end := sync.OnceFunc(func() { ended <- err })
		defer end()
		for err == nil {
			var update json.RawMessage
			if err = s.Next(ctx, &update); bytes.Contains(update, []byte(`"FINISHED"`)) {
				end()
			}
		}
	}()
	return ended, nil
}
