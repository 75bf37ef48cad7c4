package crazyeights

import (
	"fmt"
	"slices"
	"strings"

	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

func houseOf(sc view.Scene) *eights.House { return sc.Rules.(eights.Rules).House() }

func allows(sc view.Scene, move eights.Move) bool {
	return slices.Contains(sc.LegalMoves, move.String())
}

// playable holds the cards among the legal moves.
func playable(sc view.Scene) (cards eights.Cards) {
	house := houseOf(sc)
	for _, notation := range sc.LegalMoves {
		if move, err := house.ParseMove(notation); err == nil && move.Plays() {
			cards |= move.Card.Set()
		}
	}
	return cards
}

// suitsFor lists the words for the suits that the legal moves let a wild card name.
func suitsFor(sc view.Scene, wild eights.Card) (suits []string) {
	for _, suit := range eights.Suits {
		if allows(sc, eights.PlayWild(wild, suit)) {
			suits = append(suits, screen.Word(typed(suit)))
		}
	}
	return suits
}

// forced is the card that Enter plays, or NoCard if the player has a choice: of
// cards, of drawing or keeping, or of calling. A suit is asked for afterwards.
func forced(sc view.Scene) eights.Card {
	cards := playable(sc)
	mayCall := slices.ContainsFunc(sc.LegalMoves, func(move string) bool { return strings.HasSuffix(move, "!") })
	if cards.Count() != 1 || mayCall || allows(sc, eights.Draw) || allows(sc, eights.Pass) {
		return eights.NoCard
	}
	return cards.First()
}

func (n *narrator) Question(sc view.Scene) string {
	hand, board := sc.Hand.(eights.Hand), sc.Board.(eights.Board)
	switch fits := playable(sc) != 0; {
	case n.unnamed.Plays():
		suits := suitsFor(sc, n.unnamed.Card)
		return screen.Text("crazy-eights.terminal.name-suit", "card", n.unnamed.Card, "suits", words.ListOf(suits), "count", len(suits))
	case allows(sc, eights.Pass):
		return screen.Text("crazy-eights.terminal.play-or-keep", "card", hand.Drawn)
	case hand.Drawn != eights.NoCard && forced(sc) == eights.NoCard:
		return screen.Text("crazy-eights.terminal.type-drawn", "card", hand.Drawn)
	case hand.Drawn != eights.NoCard:
		return screen.Text("crazy-eights.terminal.play-drawn", "card", hand.Drawn)
	case hand.Misses > 0:
		return screen.Text("crazy-eights.terminal.draw-again")
	case hand.Answering():
		return screen.Text("crazy-eights.terminal.finish-answer", "count", board.Owed, "rank", houseOf(sc).Debt)
	case board.Payable > 0:
		return debtQuestion(houseOf(sc), board.Payable, fits)
	case !fits:
		return screen.Text("crazy-eights.terminal.draw")
	case !allows(sc, eights.Draw):
		return screen.Text("crazy-eights.terminal.play")
	}
	return screen.Text("crazy-eights.terminal.play-or-draw")
}

func debtQuestion(house *eights.House, payable int, fits bool) string {
	switch {
	case !fits:
		return screen.Text("crazy-eights.terminal.pay", "count", payable)
	case house.StackDebts && house.DebtEndsTurn:
		return screen.Text("crazy-eights.terminal.stack-or-end", "count", payable, "rank", house.Debt)
	case house.StackDebts:
		return screen.Text("crazy-eights.terminal.stack-or-pay", "count", payable, "rank", house.Debt)
	case house.DebtEndsTurn:
		return screen.Text("crazy-eights.terminal.answer-or-end", "count", payable)
	}
	return screen.Text("crazy-eights.terminal.answer-or-pay", "count", payable)
}

// Answers has no calls, since remembering to call is part of the game.
func (n *narrator) Answers(sc view.Scene) (answers []string) {
	if n.unnamed.Plays() {
		return suitsFor(sc, n.unnamed.Card)
	}
	for _, move := range sc.LegalMoves {
		if wild, _, named := strings.Cut(move, ":"); named {
			answers = append(answers, wild+":")
		}
		answers = append(answers, n.Spell(sc, strings.TrimSuffix(move, "!")))
	}
	return answers
}

// typed is the key of the words for a suit, or for a move that plays no card.
func typed(what fmt.Stringer) string { return "crazy-eights.terminal.typed." + what.String() }

func (*narrator) Spell(_ view.Scene, move string) string {
	if cardless, ok := readCardless(move); ok {
		return screen.Word(typed(cardless))
	}
	return move
}

func (*narrator) Claims(view.Scene, string) bool { return false }

func (n *narrator) Read(sc view.Scene, line string) (string, error) {
	play, call := strings.CutSuffix(line, "!")
	parts := strings.Fields(strings.ReplaceAll(play, ":", " "))
	if n.unnamed.Plays() {
		if suit, ok := readSuit(strings.TrimSpace(play)); ok {
			return naming(n.unnamed.Card, suit, call || n.unnamed.Call), nil
		}
		if line == "" {
			return "", nil
		}
		if len(parts) == 0 || !isMove(parts[0]) {
			return "", screen.Problem("crazy-eights.terminal.not-a-suit", "text", game.Quote(line))
		}
		n.unnamed = eights.Move{}
	}
	if line == "" {
		return n.onlyMove(sc), nil
	}
	if len(parts) == 0 {
		return line, nil
	}
	// Where nobody may pass, the refusal repeats the word as it was typed.
	if cardless, ok := readCardless(line); ok && (cardless != eights.Pass || houseOf(sc).MayKeep) {
		return cardless.String(), nil
	}
	card, isCard := eights.ParseCard(parts[0])
	if !isCard || !houseOf(sc).IsWild(card) {
		return line, nil
	}
	if len(parts) == 1 {
		return n.playWild(sc, card, call), nil
	}
	if suit, ok := readSuit(strings.Join(parts[1:], " ")); ok {
		return naming(card, suit, call), nil
	}
	return line, nil
}

// onlyMove is what Enter plays: the one thing that can be done, or "".
func (n *narrator) onlyMove(sc view.Scene) string {
	switch card := forced(sc); {
	case playable(sc) == 0:
		return eights.Draw.String()
	case card == eights.NoCard:
		return ""
	case houseOf(sc).IsWild(card):
		return n.playWild(sc, card, false)
	default:
		return eights.Play(card).String()
	}
}

// playWild is the move for a wild card, or "" if its suit must be asked for. A call
// that the rules will refuse is not held over, since no suit would then do.
func (n *narrator) playWild(sc view.Scene, card eights.Card, call bool) string {
	suits := suitsFor(sc, card)
	refused := len(suits) == 0 || call && !slices.ContainsFunc(eights.Suits[:], func(suit eights.Suit) bool {
		return slices.Contains(sc.LegalMoves, naming(card, suit, true))
	})
	if refused || sc.Hand.(eights.Hand).Held == card.Set() {
		return naming(card, card.Suit(), call)
	}
	n.unnamed = eights.Move{Card: card, Call: call}
	return ""
}

func naming(wild eights.Card, suit eights.Suit, call bool) string {
	move := eights.PlayWild(wild, suit)
	move.Call = call
	return move.String()
}

func isMove(word string) bool {
	_, card := eights.ParseCard(word)
	_, cardless := readCardless(word)
	return card || cardless
}

func readCardless(word string) (eights.Move, bool) {
	for _, move := range []eights.Move{eights.Draw, eights.Pass} {
		if screen.Means(word, typed(move)) {
			return move, true
		}
	}
	return eights.Move{}, false
}

// readSuit reads a suit's letter or name.
func readSuit(word string) (eights.Suit, bool) {
	for _, suit := range eights.Suits {
		if screen.Means(word, typed(suit)) {
			return suit, true
		}
	}
	return eights.ParseSuit(word)
}

// examples are a card that is not wild and one that is, both of any pack.
func examples(house *eights.House) (plain, wild eights.Card) {
	plain = eights.NewCard(eights.Ten, eights.Hearts)
	if house.IsWild(plain) {
		plain = eights.NewCard(eights.Seven, eights.Hearts)
	}
	return plain, eights.NewCard(house.Wild, eights.Hearts)
}

func (*narrator) Help(sc view.Scene) [][]string {
	house := houseOf(sc)
	plain, wild := examples(house)
	rows := screen.Rows("crazy-eights.terminal.help", "plain", plain, "wild", wild, "rank", house.Wild, "draw", screen.Word(typed(eights.Draw)))
	if house.MayKeep {
		rows = append(rows, screen.Cells("crazy-eights.terminal.help-keep", "pass", screen.Word(typed(eights.Pass))))
	}
	if house.LastCardCall {
		rows = append(rows, screen.Cells("crazy-eights.terminal.help-call", "plain", plain, "wild", wild))
	}
	return append(screen.Rows("crazy-eights.terminal.letters"), rows...)
}
