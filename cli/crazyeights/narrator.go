// Package crazyeights is Crazy Eights in a terminal.
package crazyeights

import (
	"cmp"
	"embed"
	"fmt"
	"strings"

	"cardroom/cli/api"
	"cardroom/cli/home"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

//go:embed en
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
	// eight was typed without a suit, and waits for one.
	eight eights.Card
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
	case eights.PlayerSkipped:
		n.notice(detail.Seat == sc.Seat, event.Sentence.String())
	case eights.DebtOwed:
		n.notice(detail.Seat == sc.Seat, event.Sentence.String())
	case eights.RoundScored:
		n.screen.Say(screen.Strong(event.Sentence.String()))
		n.scoring(sc, detail.Result)
	default:
		n.screen.Say(paint(event.Sentence))
	}
}

func (n *narrator) notice(mine bool, text string) {
	if mine {
		text = screen.Alert(text)
	}
	n.screen.Say(text)
}

func (n *narrator) scoring(sc view.Scene, round *eights.ScoredRound) {
	rows := [][]string{screen.Cells("crazy-eights.terminal.scoring")}
	for seat, hand := range round.Hands {
		rows = append(rows, []string{sc.Label(game.Seat(seat)), fmt.Sprintf("%6d", round.Points[seat]), fmt.Sprintf("%5d", round.Totals[seat]), signs(hand)})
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
	n.round, n.turn, n.eight = board.Round, sc.Turn, eights.NoCard
}

func (n *narrator) Show(sc view.Scene) {
	board := sc.Board.(eights.Board)
	n.round, n.turn, n.eight = board.Round, sc.Turn, eights.NoCard
	n.screen.Say("", screen.Strong(sc.Text("crazy-eights.terminal.turn", "round", board.Round, "player", sc.Turn))+
		" "+sc.Text("crazy-eights.terminal.goes."+board.Direction.String(), "player", board.Next)+sc.Clock())
	n.screen.Columns(sc.Rows(func(standing game.Standing) []string {
		return append(screen.Cells("terminal.cards", "count", standing.CardCount), n.Score(standing)...)
	}))

	rows := [][]string{
		screen.Cells("crazy-eights.terminal.top", "card", sign(board.Top), "suit", board.Suit),
		screen.Cells("crazy-eights.terminal.stock", "count", board.StockCount),
	}
	if board.Owed > 0 {
		debt := sc.Text("crazy-eights.terminal.debt", "count", board.Owed, "player", sc.Turn)
		rows = append(rows, screen.Cells("crazy-eights.terminal.owed", "debt", screen.Alert(debt)))
	}
	if hand, seated := sc.Hand.(eights.Hand); seated {
		rows = append(rows, screen.Cells("crazy-eights.terminal.hand", "cards", signs(hand.Cards())))
	}
	if sc.MyTurn() {
		rows = append(rows, screen.Cells("crazy-eights.terminal.fitting", "cards", signs(playable(sc).List())))
	}
	n.screen.Columns(rows)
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
