package bot

import (
	"fmt"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// shortHand is a hand whose holder may soon go out.
const shortHand = 2

// advice gives a move with what can be said for it. The search decides by
// results, so the reason is the plainest of the move's true merits.
func (w *world) advice(move eights.Move) game.Advice {
	return game.Advice{Move: move.String(), Reason: w.reason(move)}
}

func (w *world) reason(move eights.Move) string {
	switch {
	case move == eights.Draw:
		return w.reasonToDraw()
	case w.Hands[w.Turn].Count() == 1:
		return "It is your last card, so you go out and score nothing."
	case w.Phase == eights.Hit && move.Card.Rank() != eights.Eight:
		return "The card that you drew fits, so you must play it."
	}
	var merits []string
	for _, merit := range []string{w.asAnswer(move), w.asAttack(move), w.asLead(move), w.asShedding(move)} {
		if merit != "" && len(merits) < 2 {
			merits = append(merits, merit)
		}
	}
	switch {
	case len(merits) == 2:
		return "It " + merits[0] + ", and it " + merits[1] + "."
	case len(merits) == 1:
		return "It " + merits[0] + "."
	case w.Playable().Count() == 1:
		return "It is the only card that you can play."
	}
	return "It did best when the rest of the round was tried with many deals of the unseen cards."
}

func (w *world) reasonToDraw() string {
	switch playable := w.Playable(); {
	case w.Phase == eights.Missed:
		return "Once you have drawn a card that does not fit, you can only draw again."
	case w.Phase == eights.Owing && playable == 0:
		return "You cannot answer the two, so you must take the cards."
	case w.Phase == eights.Owing:
		return "Taking the cards saves those that an answer would spend, and you still get your turn."
	case playable == 0:
		return "Nothing in your hand fits, so you must draw."
	case w.Hands[w.Turn].Count() == 1:
		return "Going out would end the round now, and you stand to win more often if it goes on."
	case playable&^allEights == 0:
		return "Only an eight fits, and drawing saves it for when you need it more."
	default:
		return "Drawing keeps the cards that fit for later, which did best over many deals of the unseen cards."
	}
}

// endsTurn is false for a card in the middle of an answer.
func (w *world) endsTurn(card eights.Card) bool { return w.Owed <= 1 || card.Rank() == eights.Two }

func (w *world) asAnswer(move eights.Move) string {
	switch {
	case w.Phase != eights.Owing:
		return ""
	case w.endsTurn(move.Card):
		return "spares you taking " + game.Count(min(w.Owed, w.StockCount), "card")
	default:
		return "begins an answer that you can finish"
	}
}

func (w *world) asAttack(move eights.Move) string {
	next := w.After(w.Turn)
	held := w.Hands[next].Count()
	switch rank := move.Card.Rank(); {
	case rank == eights.Two && w.StockCount > 0:
		after := w.Round
		after.Apply(move)
		return fmt.Sprintf("makes the next player owe %d cards", after.Owed)
	case !w.endsTurn(move.Card):
		return ""
	case rank == eights.Queen && w.Seats == 2:
		return "skips your opponent"
	case rank == eights.Queen && held <= shortHand:
		return "skips a player with only " + game.Count(held, "card")
	case rank == eights.Ace && held <= shortHand && w.nextAfter(move.Card) != next:
		return "turns play away from a player with only " + game.Count(held, "card")
	default:
		return ""
	}
}

func (w *world) asLead(move eights.Move) string {
	suit, next := move.Suit.Name(), w.nextAfter(move.Card)
	if w.endsTurn(move.Card) && next != w.Turn && w.lacksSuit(next, move.Suit) {
		return "leaves " + suit + "s to a player who seems to have none"
	}
	if length := suitLength(w.Hands[w.Turn]&^move.Card.Set(), move.Suit); length > 0 {
		return "leaves " + suit + "s to follow while you still hold " + game.Count(length, suit)
	}
	return ""
}

func (w *world) asShedding(move eights.Move) string {
	playable, points := w.Playable(), move.Card.Rank().Points()
	switch {
	case move.Card.Rank() == eights.Eight && w.fewest() <= shortHand:
		return "sheds 50 points while an opponent is down to " + game.Count(w.fewest(), "card")
	case move.Card.Rank() == eights.Eight:
		return "sheds 50 points"
	case playable&allEights != 0:
		return "saves your eight for when nothing else fits"
	case playable.Count() == 1:
		return ""
	}
	for card := range playable.All() {
		if card.Rank().Points() > points {
			return ""
		}
	}
	return "sheds " + game.Count(points, "point") + ", the most that you can"
}
