package bot

import (
	"slices"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// shortHand is a hand whose holder may soon go out.
const shortHand = 2

var noMerit words.Message

// advice gives a move with what can be said for it. The search decides by
// results, so the reason is the plainest of the move's true merits.
func (w *world) advice(move eights.Move) game.Advice {
	return game.Advice{Move: move.String(), Reason: w.reason(move)}
}

func (w *world) reason(move eights.Move) words.Message {
	switch {
	case move == eights.Draw:
		return w.reasonToDraw()
	case w.Hands[w.Turn].Count() == 1:
		return words.Say("crazy-eights.reason.last-card")
	case w.Phase == eights.Hit && move.Card.Rank() != eights.Eight:
		return words.Say("crazy-eights.reason.drawn-card")
	}
	merits := []words.Message{w.asAnswer(move), w.asAttack(move), w.asLead(move), w.asShedding(move)}
	merits = slices.DeleteFunc(merits, func(merit words.Message) bool { return merit.Key == noMerit.Key })
	switch {
	case len(merits) > 1:
		return words.Say("crazy-eights.reason.two-merits", "first", merits[0], "second", merits[1])
	case len(merits) == 1:
		return words.Say("crazy-eights.reason.one-merit", "merit", merits[0])
	case w.Playable().Count() == 1:
		return words.Say("crazy-eights.reason.only-card")
	}
	return words.Say("crazy-eights.reason.did-best")
}

func (w *world) reasonToDraw() words.Message {
	switch playable := w.Playable(); {
	case w.Phase == eights.Missed:
		return words.Say("crazy-eights.reason.draw-again")
	case w.Phase == eights.Owing && playable == 0:
		return words.Say("crazy-eights.reason.no-answer")
	case w.Phase == eights.Owing:
		return words.Say("crazy-eights.reason.save-answer")
	case playable == 0:
		return words.Say("crazy-eights.reason.nothing-fits")
	case w.Hands[w.Turn].Count() == 1:
		return words.Say("crazy-eights.reason.stay-in")
	case playable&^allEights == 0:
		return words.Say("crazy-eights.reason.save-eight")
	default:
		return words.Say("crazy-eights.reason.keep-cards")
	}
}

// endsTurn is false for a card in the middle of an answer.
func (w *world) endsTurn(card eights.Card) bool { return w.Owed <= 1 || card.Rank() == eights.Two }

func (w *world) asAnswer(move eights.Move) words.Message {
	switch {
	case w.Phase != eights.Owing:
		return noMerit
	case w.endsTurn(move.Card):
		return words.Say("crazy-eights.merit.answers", "count", min(w.Owed, w.StockCount))
	default:
		return words.Say("crazy-eights.merit.begins-answer")
	}
}

func (w *world) asAttack(move eights.Move) words.Message {
	next := w.After(w.Turn)
	held := w.Hands[next].Count()
	switch rank := move.Card.Rank(); {
	case rank == eights.Two && w.StockCount > 0:
		after := w.Round
		after.Apply(move)
		return words.Say("crazy-eights.merit.passes-debt", "count", after.Owed)
	case !w.endsTurn(move.Card):
		return noMerit
	case rank == eights.Queen && w.Seats == 2:
		return words.Say("crazy-eights.merit.skips-opponent")
	case rank == eights.Queen && held <= shortHand:
		return words.Say("crazy-eights.merit.skips-short-hand", "count", held)
	case rank == eights.Ace && held <= shortHand && w.nextAfter(move.Card) != next:
		return words.Say("crazy-eights.merit.turns-away", "count", held)
	default:
		return noMerit
	}
}

func (w *world) asLead(move eights.Move) words.Message {
	if next := w.nextAfter(move.Card); w.endsTurn(move.Card) && next != w.Turn && w.lacksSuit(next, move.Suit) {
		return words.Say("crazy-eights.merit.leads-lacked-suit", "suit", move.Suit)
	}
	if length := suitLength(w.Hands[w.Turn]&^move.Card.Set(), move.Suit); length > 0 {
		return words.Say("crazy-eights.merit.leads-own-suit."+move.Suit.String(), "count", length)
	}
	return noMerit
}

func (w *world) asShedding(move eights.Move) words.Message {
	playable, points := w.Playable(), move.Card.Rank().Points()
	switch {
	case move.Card.Rank() == eights.Eight && w.fewest() <= shortHand:
		return words.Say("crazy-eights.merit.sheds-eight-in-time", "count", w.fewest())
	case move.Card.Rank() == eights.Eight:
		return words.Say("crazy-eights.merit.sheds-eight")
	case playable&allEights != 0:
		return words.Say("crazy-eights.merit.saves-eight")
	case playable.Count() == 1:
		return noMerit
	}
	for card := range playable.All() {
		if card.Rank().Points() > points {
			return noMerit
		}
	}
	return words.Say("crazy-eights.merit.sheds-most", "count", points)
}
