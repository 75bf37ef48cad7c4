// Package toptrumps is Top Trumps in a terminal.
package toptrumps

import (
	"cmp"
	"embed"
	"slices"
	"strconv"
	"strings"

	"cardroom/cli/api"
	"cardroom/cli/home"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
	"cardroom/domain/words"
)

//go:embed */*.yaml
var catalogue embed.FS

func init() { words.Add(catalogue) }

// Game is for the terminal's list of games.
var Game = home.Game{
	Kind:     trumps.Kind,
	Narrator: func(s *screen.Screen) view.Narrator { return &narrator{screen: s} },
	Reader:   api.Reader{Subscription: api.FollowTrumps_Operation, Read: read},
	LogName:  "toptrumps.log", Log: newLog,
}

type narrator struct {
	screen *screen.Screen
	// round is the last whose heading was printed.
	round int
}

func (n *narrator) Tell(sc view.Scene, event view.Event) {
	switch detail := event.Detail.(type) {
	case trumps.RoundPlayed:
		n.result(sc, playedOf(detail))
	case played:
		n.result(sc, detail)
	case trumps.PlayerOut:
		n.screen.Say(screen.Alert(event.Sentence.String()))
	default:
		n.screen.Say(event.Sentence.String())
	}
}

func (n *narrator) Turn(sc view.Scene) {
	if board := boardOf(sc); board.Round != n.round {
		n.heading(sc, board.Round, sc.Turn, board.Turns, sc.Clock())
		n.ownCard(sc, topCard(sc))
	}
}

func (n *narrator) Show(sc view.Scene) {
	board := boardOf(sc)
	n.heading(sc, board.Round, sc.Turn, board.Turns, sc.Clock())
	n.screen.Columns(sc.Rows(n.Score))
	n.screen.Tell("top-trumps.terminal.communal", "count", board.CommunalCount)
	n.ownCard(sc, topCard(sc))
}

func (n *narrator) heading(sc view.Scene, round int, chooser game.Seat, turns *trumps.Turns, clock string) {
	n.round = round
	n.screen.Say("", screen.Strong(sc.Text("top-trumps.terminal.round", "round", round, "player", chooser))+clock)
	switch {
	case turns == nil:
	case turns.Next == game.NoSeat:
		n.screen.Tell("top-trumps.terminal.last-turn", "lap", turns.Lap, "laps", turns.Laps)
	default:
		n.screen.Say(sc.Text("top-trumps.terminal.lap", "lap", turns.Lap, "laps", turns.Laps, "player", turns.Next))
	}
}

func (n *narrator) ownCard(sc view.Scene, card *face) {
	if card != nil {
		n.screen.Tell("top-trumps.terminal.your-card", "name", screen.Strong(card.Title))
		n.card(boardOf(sc), card, "")
	}
}

// card prints a card's categories, numbered, and marks the one chosen.
func (n *narrator) card(b board, card *face, chosen string) {
	var rows [][]string
	for i, category := range b.Categories {
		row := []string{strconv.Itoa(i + 1), b.titles[i], card.Labels[i]}
		if category.Name == chosen {
			row[1], row[2] = screen.Good(row[1]), screen.Good(row[2])
		}
		if category.LowerWins {
			row = append(row, screen.Faint(screen.Text("top-trumps.terminal.lowest-wins")))
		}
		rows = append(rows, row)
	}
	n.screen.Columns(rows)
}

func (n *narrator) result(sc view.Scene, p played) {
	round, cards := p.Result, make(map[game.Seat]*face)
	for i, shown := range round.Shown {
		cards[shown.Seat] = p.faces[i]
	}
	// A server may send several rounds at once.
	if round.Number != n.round {
		n.heading(sc, round.Number, round.Chooser, round.Turns, "")
		n.ownCard(sc, cards[sc.Seat])
	}
	n.values(sc, round, cards)
	if round.Winner == game.NoSeat {
		n.screen.Warn("top-trumps.terminal.draw", "round", round.Number, "count", round.CommunalCount)
		return
	}
	n.screen.Say(screen.Good(sc.Text("top-trumps.terminal.won", "player", round.Winner, "round", round.Number)))
	n.screen.Tell("top-trumps.terminal.winning-card", "name", screen.Strong(cards[round.Winner].Title))
	n.card(boardOf(sc), cards[round.Winner], round.Category)
}

func (n *narrator) values(sc view.Scene, round *trumps.Round, cards map[game.Seat]*face) {
	b := boardOf(sc)
	chosen := slices.Index(b.names(), round.Category)
	if title := screen.Strong(b.titles[chosen]); b.Categories[chosen].LowerWins {
		n.screen.Say(sc.Text("top-trumps.terminal.chosen-lowest", "player", round.Chooser, "category", title))
	} else {
		n.screen.Say(sc.Text("top-trumps.terminal.chosen", "player", round.Chooser, "category", title))
	}
	var rows [][]string
	for _, shown := range round.Shown {
		card := cards[shown.Seat]
		value := card.Labels[chosen]
		if shown.Seat == round.Winner {
			value = screen.Good(value)
		}
		held := screen.Text("top-trumps.terminal.now-has", "count", round.CardCounts[shown.Seat])
		rows = append(rows, []string{sc.Label(shown.Seat), value, card.Title, screen.Faint(held)})
	}
	n.screen.Columns(rows)
}

func (*narrator) Score(standing game.Standing) []string {
	return []string{screen.Text("top-trumps.terminal.rounds-won", "count", standing.Score), screen.Text("terminal.cards", "count", standing.CardCount)}
}

func (*narrator) Hands(match game.Match) (hands []string, deal int) {
	for _, hand := range match.Position.Open().(trumps.Open).Hands {
		var names []string
		for _, card := range hand {
			names = append(names, match.Dealer.Rules().(trumps.Rules).Deck.Cards[card].Title().In(screen.Language))
		}
		hands = append(hands, cmp.Or(strings.Join(names, ", "), screen.Text("terminal.no-cards")))
	}
	return hands, 1
}

func (*narrator) Question(sc view.Scene) string {
	return screen.Text("top-trumps.terminal.choose", "last", len(sc.LegalMoves))
}

func (*narrator) Answers(sc view.Scene) []string { return slices.Clone(boardOf(sc).titles) }

func (*narrator) Spell(sc view.Scene, move string) string {
	b := boardOf(sc)
	if i := slices.Index(b.names(), move); i >= 0 {
		return b.titles[i]
	}
	return move
}

func (*narrator) Claims(sc view.Scene, line string) bool { return boardOf(sc).find(line) >= 0 }

// Read refuses an unknown category itself, since the rules would list names where the player sees titles.
func (*narrator) Read(sc view.Scene, line string) (string, error) {
	b := boardOf(sc)
	named := b.find(line)
	switch number, err := strconv.Atoi(line); {
	case err == nil && number >= 1 && number <= len(b.Categories):
		return b.Categories[number-1].Name, nil
	case named >= 0:
		return b.Categories[named].Name, nil
	case line == "":
		return "", nil
	case err == nil:
		return "", screen.Problem("top-trumps.terminal.no-category", "number", number)
	}
	return "", screen.Problem("top-trumps.no-such-category", "name", game.Quote(line), "names", words.ListOf(b.titles))
}

func (*narrator) Help(view.Scene) [][]string { return screen.Rows("top-trumps.terminal.help") }
