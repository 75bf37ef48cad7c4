package local

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

const separator = "----------"

// A Log writes down games of Top Trumps with every card face up. It is the one
// place that shows hidden cards while a game runs.
type Log struct {
	out     *bufio.Writer
	started bool
}

// NewLog starts a log.
func NewLog(out io.Writer) *Log { return &Log{out: bufio.NewWriter(out)} }

// Trace returns a Game's Trace, which passes over other games than Top Trumps.
func (l *Log) Trace(names []string) func(game.Match) error {
	logged := &loggedGame{Log: l, names: names}
	return func(match game.Match) error {
		rules, ok := match.Dealer.Rules().(trumps.Rules)
		if !ok {
			return nil
		}
		logged.deck = rules.Deck
		logged.step(match.Position)
		if err := l.out.Flush(); err != nil {
			return fmt.Errorf("cannot write the test log: %w", err)
		}
		return nil
	}
}

func (l *Log) section(format string, args ...any) {
	if l.started {
		l.line(separator)
	}
	l.started = true
	l.line(format, args...)
}

func (l *Log) line(format string, args ...any) { fmt.Fprintf(l.out, format+"\n", args...) }

type loggedGame struct {
	*Log
	names    []string
	deck     *deck.Deck
	communal []int
}

func (g *loggedGame) step(position game.Position) {
	open := position.Open().(trumps.Open)
	if round := position.Board().(trumps.Board).LastRound; round == nil {
		g.deal(open.Hands)
	} else {
		g.round(round, open)
	}
	if position.Turn() == game.NoSeat {
		g.winner(position.Outcome().Winners)
	}
}

func (g *loggedGame) deal(hands [][]int) {
	g.section("Deck as read: %s", game.Count(len(g.deck.Cards), "card"))
	for card := range g.deck.Cards {
		g.line("  %s", g.card(card))
	}
	// The cards were dealt round the table one at a time.
	var shuffled []int
	for depth := range g.deck.Cards {
		for _, hand := range hands {
			if depth < len(hand) {
				shuffled = append(shuffled, hand[depth])
			}
		}
	}
	g.section("Deck after the shuffle: %s", game.Count(len(shuffled), "card"))
	g.cards(shuffled)
	g.section("Players' decks as dealt")
	g.hands(hands)
}

func (g *loggedGame) round(round *trumps.Round, open trumps.Open) {
	g.section("Round %d: cards in play", round.Number)
	for _, shown := range round.Shown {
		g.line("  %s: %s", g.player(shown.Seat), g.card(shown.Index))
	}
	g.section("Round %d: category %s, chosen by %s", round.Number, round.Category, g.player(round.Chooser))
	category, _ := g.deck.Category(round.Category)
	for _, shown := range round.Shown {
		g.line("  %s: %s", g.player(shown.Seat), shown.Card.Labels()[category])
	}
	outcome := "The round is a draw."
	if round.Winner != game.NoSeat {
		outcome = g.player(round.Winner) + " wins the round."
	}
	g.line("%s", outcome)
	if !slices.Equal(g.communal, open.Communal) {
		g.communal = open.Communal
		g.section("Round %d: communal pile, now %s", round.Number, game.Count(len(open.Communal), "card"))
		g.cards(open.Communal)
	}
	g.section("Round %d: players' decks after the round", round.Number)
	g.hands(open.Hands)
}

func (g *loggedGame) winner(seats []game.Seat) {
	winners := make([]string, len(seats))
	for i, seat := range seats {
		winners[i] = g.player(seat)
	}
	g.section("Winner: %s", cmp.Or(game.List(winners), "nobody"))
}

func (g *loggedGame) hands(hands [][]int) {
	for seat, hand := range hands {
		g.line("%s: %s", g.player(game.Seat(seat)), game.Count(len(hand), "card"))
		g.cards(hand)
	}
}

func (g *loggedGame) cards(cards []int) {
	for _, card := range cards {
		g.line("  %s", g.card(card))
	}
}

// card gives a card's index too, since names need not be unique.
func (g *loggedGame) card(index int) string {
	card := g.deck.Cards[index]
	values := card.Labels()
	for i, category := range g.deck.Categories {
		values[i] = category.Name + " " + values[i]
	}
	return fmt.Sprintf("#%d %s (%s)", index, card.Name, strings.Join(values, ", "))
}

func (g *loggedGame) player(seat game.Seat) string {
	if seat == Person {
		return g.names[seat] + " (user)"
	}
	return g.names[seat] + " (computer)"
}
