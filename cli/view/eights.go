package view

import (
	"fmt"
	"regexp"
	"strings"

	"cardroom/cli/screen"
	"cardroom/domain/eights"
	"cardroom/domain/game"
)

type eightsView struct {
	screen *screen.Screen
	// round and turn were the last to be shown.
	round int
	turn  game.Seat
	// eight was typed without a suit, and waits for one.
	eight eights.Card
}

var cardSign = regexp.MustCompile(`\b(10|[1-9JQK])[SHDC]\b`)

// paint colours the cards in a text by their suits.
func paint(text string) string {
	return cardSign.ReplaceAllStringFunc(text, func(sign string) string {
		if strings.ContainsAny(sign, "HD") {
			return screen.Red(sign)
		}
		return screen.Strong(sign)
	})
}

func signs(cards []eights.Card) string {
	if len(cards) == 0 {
		return "none"
	}
	return paint(strings.Join(listed(cards), " "))
}

func listed[T fmt.Stringer](items []T) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return texts
}

func (*eightsView) Describe(rules game.Rules) string {
	options := rules.(eights.Rules)
	text := fmt.Sprintf("The lowest score wins, once someone has %s.", game.Count(options.TargetScore, "point"))
	if options.StackTwos {
		text += " Twos stack."
	}
	return text
}

func (v *eightsView) Tell(t Table, event Event) {
	switch detail := event.Detail.(type) {
	case eights.RoundDealt:
		v.screen.Say("", paint(event.Text))
	case eights.PlayerSkipped:
		v.notice(detail.Seat == t.Seat, event.Text)
	case eights.DebtOwed:
		v.notice(detail.Seat == t.Seat, event.Text)
	case eights.RoundScored:
		v.screen.Say(screen.Strong(event.Text))
		v.scoring(t, detail.Result)
	default:
		v.screen.Say(paint(event.Text))
	}
}

func (v *eightsView) notice(mine bool, text string) {
	if mine {
		text = screen.Alert(text)
	}
	v.screen.Say(text)
}

func (v *eightsView) scoring(t Table, round *eights.ScoredRound) {
	rows := [][]string{{"", "Points", "Total", "Cards left"}}
	for seat, hand := range round.Hands {
		rows = append(rows, []string{t.label(game.Seat(seat)), fmt.Sprintf("%6d", round.Points[seat]), fmt.Sprintf("%5d", round.Totals[seat]), signs(hand)})
	}
	v.screen.Columns(rows)
}

func (v *eightsView) Turn(t Table) {
	board := t.Board.(eights.Board)
	hand, _ := t.Hand.(eights.Hand)
	v.eight = eights.NoCard
	switch same := board.Round == v.round && t.Turn == v.turn; {
	case same && (hand.Misses > 0 || hand.Drawn != eights.NoCard):
		// The card just drawn and the question say it all.
	case t.MyTurn() || board.Round != v.round:
		v.Show(t)
	case !same:
		v.screen.Say(screen.Faint(fmt.Sprintf("%s is next: %s on top, %ss to follow, %d in the stock.%s",
			t.Names[t.Turn], board.Top, board.Suit.Name(), board.StockCount, t.clock())))
	}
	v.round, v.turn = board.Round, t.Turn
}

func (v *eightsView) Show(t Table) {
	board := t.Board.(eights.Board)
	v.round, v.turn, v.eight = board.Round, t.Turn, eights.NoCard
	whose := t.Names[t.Turn] + "'s"
	if t.Turn == t.Seat {
		whose = "your"
	}
	v.screen.Say("", screen.Strong(fmt.Sprintf("Round %d: %s turn.", board.Round, whose))+
		fmt.Sprintf(" Play goes %s, to %s.%s", board.Direction, t.name(board.Next), t.clock()))
	var seats [][]string
	for i, standing := range t.Standings {
		seat := game.Seat(i)
		seats = append(seats, []string{t.label(seat), game.Count(standing.CardCount, "card"), game.Count(standing.Score, "point"), t.Remarks[seat]})
	}
	v.screen.Columns(seats)

	rows := [][]string{
		{"Top card:", fmt.Sprintf("%s, %ss to follow", paint(board.Top.String()), board.Suit.Name())},
		{"Stock:", game.Count(board.StockCount, "card")},
	}
	if board.Owed > 0 {
		rows = append(rows, []string{"Owed:", screen.Alert(game.Count(board.Owed, "card") + ", by " + t.name(t.Turn))})
	}
	if hand, seated := t.Hand.(eights.Hand); seated {
		rows = append(rows, []string{"Your cards:", signs(hand.Cards())})
	}
	if t.MyTurn() {
		rows = append(rows, []string{"Cards that fit:", signs(playable(t).List())})
	}
	v.screen.Columns(rows)
}

func (v *eightsView) Scores(t Table) {
	var rows [][]string
	for seat, standing := range t.Standings {
		rows = append(rows, []string{t.label(game.Seat(seat)), game.Count(standing.Score, "point")})
	}
	v.screen.Columns(rows)
}

func (v *eightsView) Reveal(t Table, open game.Open, again bool) {
	position := open.(eights.Open)
	if position.Round == v.round && !again {
		return
	}
	v.round = position.Round
	var rows [][]string
	for seat, hand := range position.Hands {
		rows = append(rows, []string{t.Names[seat] + " holds", signs(hand)})
	}
	v.screen.Columns(rows)
}
