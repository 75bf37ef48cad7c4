package view

import (
	"fmt"
	"slices"
	"strings"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// playable holds the cards among the legal moves.
func playable(t Table) (cards eights.Cards) {
	for _, notation := range t.LegalMoves {
		if move, err := eights.ParseMove(notation); err == nil && move != eights.Draw {
			cards |= move.Card.Set()
		}
	}
	return cards
}

// suitsFor lists the suits that the legal moves let an eight name.
func suitsFor(t Table, eight eights.Card) (suits []eights.Suit) {
	for _, suit := range eights.Suits {
		if slices.Contains(t.LegalMoves, eights.Move{Card: eight, Suit: suit}.String()) {
			suits = append(suits, suit)
		}
	}
	return suits
}

func choiceOf(suits []eights.Suit) string {
	if len(suits) == 1 {
		return "which can only be " + suits[0].String()
	}
	return "one of " + game.List(listed(suits))
}

func (v *eightsView) Question(t Table) string {
	hand, owed := t.Hand.(eights.Hand), t.Board.(eights.Board).Owed
	switch fits := playable(t) != 0; {
	case v.eight != eights.NoCard:
		return fmt.Sprintf("Your move: name a suit for the %s, %s.", v.eight, choiceOf(suitsFor(t, v.eight)))
	case hand.Drawn != eights.NoCard:
		return fmt.Sprintf("Your move: the %s fits, so play it (Enter).", hand.Drawn)
	case hand.Misses > 0:
		return "Your move: that does not fit, so draw again (Enter)."
	case hand.Answering():
		return fmt.Sprintf("Your move: finish your answer, with %s or a two.", game.Count(owed, "more card"))
	case owed > 0 && fits:
		return fmt.Sprintf("Your move: answer with a card that fits, or draw the %d that you owe.", owed)
	case owed > 0:
		return fmt.Sprintf("Your move: draw the %d cards that you owe (Enter).", owed)
	case !fits:
		return "Your move: nothing fits, so draw (Enter)."
	case !slices.Contains(t.LegalMoves, eights.Draw.String()):
		return "Your move: play a card that fits."
	}
	return "Your move: play a card that fits, or draw."
}

func (*eightsView) Claims(Table, string) bool { return false }

func (v *eightsView) Read(t Table, line string) (string, error) {
	parts := strings.Fields(strings.ReplaceAll(line, ":", " "))
	if v.eight != eights.NoCard {
		if suit, ok := readSuit(line); ok {
			return eights.Move{Card: v.eight, Suit: suit}.String(), nil
		}
		if line == "" {
			return "", nil
		}
		if len(parts) == 0 || !isMove(parts[0]) {
			return "", fmt.Errorf("%s is not a suit: type its letter or its name, or another move", game.Quote(line))
		}
		v.eight = eights.NoCard
	}
	if line == "" {
		return v.onlyMove(t), nil
	}
	if len(parts) == 0 {
		return line, nil
	}
	card, _ := eights.ParseCard(parts[0])
	if card.Rank() == eights.Eight && len(parts) == 1 {
		return v.play(t, card), nil
	}
	if suit, ok := readSuit(strings.Join(parts[1:], " ")); ok && card.Rank() == eights.Eight {
		return eights.Move{Card: card, Suit: suit}.String(), nil
	}
	return line, nil
}

// onlyMove is what Enter plays: the one thing that can be done, or "".
func (v *eightsView) onlyMove(t Table) string {
	cards := playable(t)
	switch {
	case cards == 0:
		return eights.Draw.String()
	case cards.Count() == 1 && !slices.Contains(t.LegalMoves, eights.Draw.String()):
		return v.play(t, cards.First())
	}
	return ""
}

// play is the move for a card, or "" if it is an eight whose suit must be asked for.
func (v *eightsView) play(t Table, card eights.Card) string {
	if card.Rank() != eights.Eight || len(suitsFor(t, card)) == 0 || t.Hand.(eights.Hand).Held == card.Set() {
		return eights.Play(card).String()
	}
	v.eight = card
	return ""
}

func isMove(word string) bool {
	_, card := eights.ParseCard(word)
	return card || strings.EqualFold(word, eights.Draw.String())
}

// readSuit reads a suit's letter or name.
func readSuit(word string) (eights.Suit, bool) {
	for _, suit := range eights.Suits {
		if strings.EqualFold(word, suit.Name()) || strings.EqualFold(word, suit.Name()+"s") {
			return suit, true
		}
	}
	return eights.ParseSuit(word)
}

func (*eightsView) Help() [][]string {
	return [][]string{
		{"10H, qs, AD", "play a card: rank then suit, with 1 or A for an ace"},
		{"8H:D", "play an eight and name a suit; 8H alone asks for one"},
		{"draw", "draw a card, or take all that you owe"},
		{"Enter", "make the only move that there is"},
	}
}
