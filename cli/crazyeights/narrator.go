// Package crazyeights is Crazy Eights in a terminal.
package crazyeights

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"cardroom/cli/api"
	"cardroom/cli/home"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

//go:embed */*.yaml
var catalogue embed.FS

func init() { words.Add(catalogue) }

// Game is for the terminal's list of games.
var Game = home.Game{
	Kind:     eights.Kind,
	Narrator: func(s *screen.Screen) view.Narrator { return &narrator{screen: s} },
	Reader:   api.Reader{Subscription: api.FollowEights_Operation, Read: read},
}

type narrator struct {
	screen *screen.Screen
	// round and turn were the last to be shown.
	round int
	turn  game.Seat
	// unnamed is a wild card that was typed without a suit, and waits for one.
	unnamed eights.Move
	// taught says that the player was told how to call, and lettersTold what the English initials on cards stand for.
	taught, lettersTold bool
}

func sign(card eights.Card) string {
	if card.Suit() == eights.Hearts || card.Suit() == eights.Diamonds {
		return screen.Red(card.String())
	}
	return screen.Strong(card.String())
}

func signs(cards []eights.Card) string {
	var painted []string
	for _, card := range cards {
		painted = append(painted, sign(card))
	}
	return cmp.Or(strings.Join(painted, " "), screen.Text("terminal.no-cards"))
}

// folded ends a row with cards, and goes on in further rows so that a large hand fits 80 columns.
func folded(row []string, cards []eights.Card, perRow int) [][]string {
	here := min(len(cards), perRow)
	rows := [][]string{append(row, signs(cards[:here]))}
	for more := range slices.Chunk(cards[here:], perRow) {
		rows = append(rows, append(make([]string, len(row)), signs(more)))
	}
	return rows
}

// paint colours the cards in a sentence by their suits.
func paint(sentence words.Sentence) (text string) {
	for _, part := range sentence {
		if card, ok := eights.ParseCard(part.Text); ok && part.Card != nil {
			part.Text = sign(card)
		}
		text += part.Text
	}
	return text
}

func (n *narrator) Tell(sc view.Scene, event view.Event) {
	switch detail := event.Detail.(type) {
	case eights.RoundDealt:
		n.screen.Say("", paint(event.Sentence))
	case eights.CardPlayed:
		n.notice(detail.Called, event.Sentence)
	case eights.CardsDrawn:
		n.notice(detail.Penalty, event.Sentence)
	case eights.PlayerSkipped:
		n.notice(detail.Seat == sc.Seat, event.Sentence)
	case eights.DebtOwed:
		n.notice(detail.Seat == sc.Seat, event.Sentence)
	case eights.RoundScored:
		n.screen.Say(screen.Strong(event.Sentence.String()))
		n.scoring(sc, detail.Result)
	default:
		n.screen.Say(paint(event.Sentence))
	}
}

func (n *narrator) notice(urgent bool, sentence words.Sentence) {
	if urgent {
		n.screen.Say(screen.Alert(sentence.String()))
	} else {
		n.screen.Say(paint(sentence))
	}
}

func (n *narrator) scoring(sc view.Scene, round *eights.ScoredRound) {
	headings := screen.Cells("crazy-eights.terminal.scoring")
	under := func(column, number int) string {
		return fmt.Sprintf("%*d", utf8.RuneCountInString(headings[column]), number)
	}
	rows := [][]string{headings}
	for seat, hand := range round.Hands {
		rows = append(rows, folded([]string{sc.Label(game.Seat(seat)), under(1, round.Points[seat]), under(2, round.Totals[seat])}, hand, 8)...)
	}
	n.screen.Columns(rows)
}

func (n *narrator) Turn(sc view.Scene) {
	board := sc.Board.(eights.Board)
	hand, _ := sc.Hand.(eights.Hand)
	switch same := board.Round == n.round && sc.Turn == n.turn; {
	case same && (hand.Misses > 0 || hand.Drawn != eights.NoCard):
		// The card just drawn and the question say it all.
	case sc.MyTurn() || board.Round != n.round:
		n.Show(sc)
	case !same:
		n.screen.Say(screen.Faint(sc.Text("crazy-eights.terminal.next", "player", sc.Turn, "card", board.Top, "suit", board.Suit, "count", board.StockCount) + sc.Clock()))
	}
	n.round, n.turn, n.unnamed = board.Round, sc.Turn, eights.Move{}
}

func (n *narrator) Show(sc view.Scene) {
	board := sc.Board.(eights.Board)
	n.round, n.turn, n.unnamed = board.Round, sc.Turn, eights.Move{}
	n.screen.Say("", screen.Strong(sc.Text("crazy-eights.terminal.turn", "round", board.Round, "player", sc.Turn))+
		" "+sc.Text("crazy-eights.terminal.goes."+board.Direction.String(), "player", board.Next)+sc.Clock())
	n.screen.Columns(sc.Rows(func(standing game.Standing) []string {
		return append(screen.Cells("terminal.cards", "count", standing.CardCount), n.Score(standing)...)
	}))

	rows := [][]string{
		screen.Cells("crazy-eights.terminal.specials", "ranks", specials(sc)),
		screen.Cells("crazy-eights.terminal.top", "card", sign(board.Top), "suit", board.Suit),
		screen.Cells("crazy-eights.terminal.stock", "count", board.StockCount),
	}
	if board.Owed > 0 {
		debt := sc.Text("crazy-eights.terminal.debt", "count", board.Owed, "player", sc.Turn)
		rows = append(rows, append(screen.Cells("crazy-eights.terminal.owed"), screen.Alert(debt)))
	}
	if hand, seated := sc.Hand.(eights.Hand); seated {
		rows = append(rows, folded(screen.Cells("crazy-eights.terminal.hand"), hand.Cards(), 15)...)
	}
	if sc.MyTurn() {
		rows = append(rows, folded(screen.Cells("crazy-eights.terminal.fitting"), playable(sc).List(), 15)...)
	}
	n.screen.Columns(rows)
	if screen.Language != words.English && !n.lettersTold {
		n.lettersTold = true
		for _, row := range screen.Rows("crazy-eights.terminal.letters") {
			n.screen.Say(screen.Faint("  " + strings.Join(row, " = ")))
		}
	}
	if house := houseOf(sc); house.LastCardCall && sc.MyTurn() && !n.taught {
		n.taught = true
		plain, _ := examples(house)
		n.screen.Warn("crazy-eights.terminal.how-to-call", "card", plain)
	}
}

// specials says which ranks do what.
func specials(sc view.Scene) string {
	rules := sc.Rules.(eights.Rules)
	var said []string
	for _, special := range []struct {
		power string
		rank  eights.RankSign
	}{{"wild", rules.WildRank}, {"debt", rules.DebtRank}, {"skip", rules.SkipRank}, {"reverse", rules.ReverseRank}} {
		if special.rank != "" {
			said = append(said, screen.Text("crazy-eights.terminal.power."+special.power, "rank", screen.Strong(string(special.rank))))
		}
	}
	return strings.Join(said, ", ")
}

func (*narrator) Score(standing game.Standing) []string {
	return screen.Cells("crazy-eights.terminal.points", "count", standing.Score)
}

func (*narrator) Hands(match game.Match) (hands []string, deal int) {
	open := match.Position.Open().(eights.Open)
	for _, hand := range open.Hands {
		hands = append(hands, signs(hand))
	}
	return hands, open.Round
}
