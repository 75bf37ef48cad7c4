package toptrumps

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"cardroom/cli/local"
	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

// A testLog writes games down with every card face up. It is the one place that shows
// hidden cards while a game runs. Its words are documented, and so in no catalogue.
type testLog struct {
	out      *bufio.Writer
	started  bool
	names    []string
	deck     *deck.Deck
	communal []int
}

func newLog(out io.Writer) local.Trace { return (&testLog{out: bufio.NewWriter(out)}).trace }

func (l *testLog) section(format string, args ...any) {
	if l.started {
		l.line("----------")
	}
	l.started = true
	l.line(format, args...)
}

func (l *testLog) line(format string, args ...any) { fmt.Fprintf(l.out, format+"\n", args...) }

func count(cards int) string {
	if cards == 1 {
		return "1 card"
	}
	return fmt.Sprint(cards, " cards")
}

func (l *testLog) trace(names []string, match game.Match) error {
	position := match.Position
	open := position.Open().(trumps.Open)
	if round := position.Board().(trumps.Board).LastRound; round == nil {
		l.names, l.deck, l.communal = names, match.Dealer.Rules().(trumps.Rules).Deck, nil
		l.deal(open.Hands)
	} else {
		l.round(round, open)
	}
	if position.Turn() == game.NoSeat {
		l.winner(position.Outcome().Winners)
	}
	if err := l.out.Flush(); err != nil {
		return fmt.Errorf("cannot write the test log: %w", err)
	}
	return nil
}

func (l *testLog) deal(hands [][]int) {
	l.section("Deck as read: %s", count(len(l.deck.Cards)))
	for card := range l.deck.Cards {
		l.line("  %s", l.card(card))
	}
	// The cards were dealt round the table one at a time.
	var shuffled []int
	for depth := range l.deck.Cards {
		for _, hand := range hands {
			if depth < len(hand) {
				shuffled = append(shuffled, hand[depth])
			}
		}
	}
	l.section("Deck after the shuffle: %s", count(len(shuffled)))
	l.cards(shuffled)
	l.section("Players' decks as dealt")
	l.hands(hands)
}

func (l *testLog) round(round *trumps.Round, open trumps.Open) {
	l.section("Round %d: cards in play", round.Number)
	for _, shown := range round.Shown {
		l.line("  %s: %s", l.player(shown.Seat), l.card(shown.Index))
	}
	l.section("Round %d: category %s, chosen by %s", round.Number, round.Category, l.player(round.Chooser))
	category, _ := l.deck.Category(round.Category)
	for _, shown := range round.Shown {
		l.line("  %s: %s", l.player(shown.Seat), shown.Card.Labels()[category])
	}
	outcome := "The round is a draw."
	if round.Winner != game.NoSeat {
		outcome = l.player(round.Winner) + " wins the round."
	}
	l.line("%s", outcome)
	if !slices.Equal(l.communal, open.Communal) {
		l.communal = open.Communal
		l.section("Round %d: communal pile, now %s", round.Number, count(len(open.Communal)))
		l.cards(open.Communal)
	}
	l.section("Round %d: players' decks after the round", round.Number)
	l.hands(open.Hands)
}

func (l *testLog) winner(seats []game.Seat) {
	winners := "nobody"
	for i, seat := range seats {
		switch i {
		case 0:
			winners = l.player(seat)
		case len(seats) - 1:
			winners += " and " + l.player(seat)
		default:
			winners += ", " + l.player(seat)
		}
	}
	l.section("Winner: %s", winners)
}

func (l *testLog) hands(hands [][]int) {
	for seat, hand := range hands {
		l.line("%s: %s", l.player(game.Seat(seat)), count(len(hand)))
		l.cards(hand)
	}
}

func (l *testLog) cards(cards []int) {
	for _, card := range cards {
		l.line("  %s", l.card(card))
	}
}

// card gives a card's index too, since names need not be unique.
func (l *testLog) card(index int) string {
	card := l.deck.Cards[index]
	values := card.Labels()
	for i, category := range l.deck.Categories {
		values[i] = category.Name + " " + values[i]
	}
	return fmt.Sprintf("#%d %s (%s)", index, card.Name, strings.Join(values, ", "))
}

func (l *testLog) player(seat game.Seat) string {
	if seat == local.Person {
		return l.names[seat] + " (user)"
	}
	return l.names[seat] + " (computer)"
}
