package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cardroom/cli/screen"
	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

const lowestWins = "(lowest wins)"

type trumpsView struct {
	screen *screen.Screen
	// round is the last whose heading was printed.
	round    int
	revealed bool
}

func (*trumpsView) Describe(rules game.Rules) string {
	options := rules.(trumps.Rules)
	text := fmt.Sprintf("The game lasts %s at most.", game.Count(options.RoundLimit, "round"))
	if options.Deck.Name != "" {
		text = "The deck is " + options.Deck.Name + ". " + text
	}
	if options.WinnerChooses {
		text += " A round's winner chooses next."
	}
	return text
}

func (v *trumpsView) Tell(t Table, event Event) {
	switch detail := event.Detail.(type) {
	case trumps.RoundPlayed:
		v.result(t, detail.Result)
	case trumps.PlayerOut:
		v.screen.Say(screen.Alert(event.Text))
	default:
		v.screen.Say(event.Text)
	}
}

func (v *trumpsView) Turn(t Table) {
	if round := t.Board.(trumps.Board).Round; round != v.round {
		v.heading(t, round, t.Turn, t.clock())
		v.ownCard(t)
	}
}

func (v *trumpsView) Show(t Table) {
	board := t.Board.(trumps.Board)
	v.heading(t, board.Round, t.Turn, t.clock())
	v.Scores(t)
	v.screen.Sayf("The communal pile has %s.", game.Count(board.CommunalCount, "card"))
	v.ownCard(t)
}

func (v *trumpsView) heading(t Table, round int, chooser game.Seat, clock string) {
	v.round = round
	v.screen.Say("", screen.Strong(fmt.Sprintf("Round %d: %s the active player.", round, t.does(chooser, "is", "are")))+clock)
}

func (v *trumpsView) ownCard(t Table) {
	if hand, _ := t.Hand.(trumps.Hand); hand.TopCard != nil {
		v.card(t, "Your card", hand.TopCard, "")
	}
}

// card prints a card with its categories numbered, and marks the one chosen.
func (v *trumpsView) card(t Table, title string, card *deck.Card, chosen string) {
	v.screen.Say(title + ": " + screen.Strong(card.Name))
	var rows [][]string
	for i, category := range t.Board.(trumps.Board).Categories {
		row := []string{strconv.Itoa(i + 1), category.Name, category.Label(card.Values[i])}
		if category.Name == chosen {
			row[1], row[2] = screen.Good(row[1]), screen.Good(row[2])
		}
		if category.LowerWins {
			row = append(row, screen.Faint(lowestWins))
		}
		rows = append(rows, row)
	}
	v.screen.Columns(rows)
}

func (v *trumpsView) result(t Table, round *trumps.Round) {
	cards := make(map[game.Seat]*deck.Card)
	for _, shown := range round.Shown {
		cards[shown.Seat] = shown.Card
	}
	// A server may send several rounds at once.
	if round.Number != v.round {
		v.heading(t, round.Number, round.Chooser, "")
		if own := cards[t.Seat]; own != nil {
			v.card(t, "Your card", own, "")
		}
	}
	v.values(t, round)
	if round.Winner == game.NoSeat {
		v.screen.Say(screen.Alert(fmt.Sprintf("Round %d is a draw. The communal pile has %d cards.", round.Number, round.CommunalCount)))
		return
	}
	v.screen.Say(screen.Good(fmt.Sprintf("%s round %d.", t.does(round.Winner, "wins", "win"), round.Number)))
	v.card(t, "The winning card", cards[round.Winner], round.Category)
}

func (v *trumpsView) values(t Table, round *trumps.Round) {
	categories := t.Board.(trumps.Board).Categories
	chosen := slices.IndexFunc(categories, func(c deck.Category) bool { return c.Name == round.Category })
	name := screen.Strong(round.Category)
	if categories[chosen].LowerWins {
		name += " " + lowestWins
	}
	v.screen.Sayf("%s %s.", t.does(round.Chooser, "chooses", "choose"), name)
	var rows [][]string
	for _, shown := range round.Shown {
		value := categories[chosen].Label(shown.Card.Values[chosen])
		if shown.Seat == round.Winner {
			value = screen.Good(value)
		}
		held := "now has " + game.Count(round.CardCounts[shown.Seat], "card")
		rows = append(rows, []string{t.label(shown.Seat), value, shown.Card.Name, screen.Faint(held)})
	}
	v.screen.Columns(rows)
}

func (v *trumpsView) Scores(t Table) {
	var rows [][]string
	for i, standing := range t.Standings {
		seat := game.Seat(i)
		rows = append(rows, []string{t.label(seat), game.Count(standing.Score, "round") + " won", game.Count(standing.CardCount, "card"), t.Remarks[seat]})
	}
	v.screen.Columns(rows)
}

func (v *trumpsView) Reveal(t Table, open game.Open, again bool) {
	if v.revealed && !again {
		return
	}
	v.revealed = true
	var rows [][]string
	for seat, hand := range open.(trumps.Open).Hands {
		names := make([]string, len(hand))
		for i, card := range hand {
			names[i] = t.Rules.(trumps.Rules).Deck.Cards[card].Name
		}
		rows = append(rows, []string{t.Names[seat] + " holds", cmp.Or(strings.Join(names, ", "), "none")})
	}
	v.screen.Columns(rows)
}

func (*trumpsView) Question(t Table) string {
	return fmt.Sprintf("Your move: choose a category, by number (1 to %d) or name.", len(t.LegalMoves))
}

func (*trumpsView) Claims(t Table, line string) bool {
	return slices.ContainsFunc(t.Board.(trumps.Board).Categories, func(c deck.Category) bool { return strings.EqualFold(c.Name, line) })
}

func (v *trumpsView) Read(t Table, line string) (string, error) {
	categories := t.Board.(trumps.Board).Categories
	number, err := strconv.Atoi(line)
	switch {
	case err == nil && number >= 1 && number <= len(categories):
		return categories[number-1].Name, nil
	case err == nil && !v.Claims(t, line):
		return "", fmt.Errorf("there is no category %d", number)
	}
	return line, nil
}

func (*trumpsView) Help() [][]string {
	return [][]string{{"1, 2, …", "choose a category by its number, or type its name"}}
}
