package crazyeights

import (
	"slices"
	"strings"

	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// playable holds the cards among the legal moves.
func playable(sc view.Scene) (cards eights.Cards) {
	for _, notation := range sc.LegalMoves {
		if move, err := eights.Defaults().House().ParseMove(notation); err == nil && move != eights.Draw {
			cards |= move.Card.Set()
		}
	}
	return cards
}

// suitsFor lists the letters of the suits that the legal moves let an eight name.
func suitsFor(sc view.Scene, eight eights.Card) (suits words.List) {
	for _, suit := range eights.Suits {
		if slices.Contains(sc.LegalMoves, eights.PlayWild(eight, suit).String()) {
			suits = append(suits, suit.String())
		}
	}
	return suits
}

func (n *narrator) Question(sc view.Scene) string {
	hand, board := sc.Hand.(eights.Hand), sc.Board.(eights.Board)
	// A short stock pays what it can.
	payable := min(board.Owed, board.StockCount)
	switch fits := playable(sc) != 0; {
	case n.eight != eights.NoCard:
		suits := suitsFor(sc, n.eight)
		return screen.Text("crazy-eights.terminal.name-suit", "card", n.eight, "suits", suits, "count", len(suits))
	case hand.Drawn != eights.NoCard:
		return screen.Text("crazy-eights.terminal.play-drawn", "card", hand.Drawn)
	case hand.Misses > 0:
		return screen.Text("crazy-eights.terminal.draw-again")
	case hand.Answering():
		return screen.Text("crazy-eights.terminal.finish-answer", "count", board.Owed)
	case payable > 0 && fits:
		return screen.Text("crazy-eights.terminal.answer-or-pay", "count", payable)
	case payable > 0:
		return screen.Text("crazy-eights.terminal.pay", "count", payable)
	case !fits:
		return screen.Text("crazy-eights.terminal.draw")
	case !slices.Contains(sc.LegalMoves, eights.Draw.String()):
		return screen.Text("crazy-eights.terminal.play")
	}
	return screen.Text("crazy-eights.terminal.play-or-draw")
}

func (*narrator) Claims(view.Scene, string) bool { return false }

func (n *narrator) Read(sc view.Scene, line string) (string, error) {
	parts := strings.Fields(strings.ReplaceAll(line, ":", " "))
	if n.eight != eights.NoCard {
		if suit, ok := readSuit(line); ok {
			return eights.PlayWild(n.eight, suit).String(), nil
		}
		if line == "" {
			return "", nil
		}
		if len(parts) == 0 || !isMove(parts[0]) {
			return "", screen.Problem("crazy-eights.terminal.not-a-suit", "text", game.Quote(line))
		}
		n.eight = eights.NoCard
	}
	if line == "" {
		return n.onlyMove(sc), nil
	}
	if len(parts) == 0 {
		return line, nil
	}
	card, _ := eights.ParseCard(parts[0])
	if card.Rank() == eights.Eight && len(parts) == 1 {
		return n.play(sc, card), nil
	}
	if suit, ok := readSuit(strings.Join(parts[1:], " ")); ok && card.Rank() == eights.Eight {
		return eights.PlayWild(card, suit).String(), nil
	}
	return line, nil
}

// onlyMove is what Enter plays: the one thing that can be done, or "".
func (n *narrator) onlyMove(sc view.Scene) string {
	cards := playable(sc)
	switch {
	case cards == 0:
		return eights.Draw.String()
	case cards.Count() == 1 && !slices.Contains(sc.LegalMoves, eights.Draw.String()):
		return n.play(sc, cards.First())
	}
	return ""
}

// play is the move for a card, or "" if it is an eight whose suit must be asked for.
func (n *narrator) play(sc view.Scene, card eights.Card) string {
	if card.Rank() != eights.Eight {
		return eights.Play(card).String()
	}
	if len(suitsFor(sc, card)) == 0 || sc.Hand.(eights.Hand).Held == card.Set() {
		return eights.PlayWild(card, card.Suit()).String()
	}
	n.eight = card
	return ""
}

func isMove(word string) bool {
	_, card := eights.ParseCard(word)
	return card || strings.EqualFold(word, eights.Draw.String())
}

// readSuit reads a suit's letter or name.
func readSuit(word string) (eights.Suit, bool) {
	for _, suit := range eights.Suits {
		if slices.Contains(strings.Fields(screen.Text("crazy-eights.terminal.typed."+suit.String())), strings.ToLower(word)) {
			return suit, true
		}
	}
	return eights.ParseSuit(word)
}

func (*narrator) Help() [][]string { return screen.Rows("crazy-eights.terminal.help") }
