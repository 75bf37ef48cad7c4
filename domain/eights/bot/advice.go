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
	case move == eights.Pass && w.IsWild(w.Drawn):
		return words.Say("crazy-eights.reason.keep-wild", "rank", w.Wild)
	case move == eights.Pass:
		return words.Say("crazy-eights.reason.keep-drawn")
	case w.Hands[w.Turn].Count() == 1:
		return words.Say("crazy-eights.reason.last-card")
	case w.Phase == eights.Hit && !w.MayKeep && !move.Names && !move.Call:
		return words.Say("crazy-eights.reason.drawn-card")
	}
	merits := []words.Message{asCall(move), w.asAnswer(move), w.asAttack(move), w.asLead(move), w.asShedding(move)}
	merits = slices.DeleteFunc(merits, func(merit words.Message) bool { return merit.Key == noMerit.Key })
	switch {
	case len(merits) > 1:
		return words.Say("crazy-eights.reason.two-merits", "first", merits[0], "second", merits[1])
	case len(merits) == 1:
		return merits[0]
	case w.Playable().Count() == 1:
		return words.Say("crazy-eights.reason.only-card")
	}
	return words.Say("crazy-eights.reason.did-best")
}

func (w *world) reasonToDraw() words.Message {
	switch playable := w.Playable(); {
	case w.Phase == eights.Missed:
		return words.Say("crazy-eights.reason.draw-again")
	case w.Phase == eights.Owing && w.NoAnswers:
		return words.Say("crazy-eights.reason.must-take")
	case w.Phase == eights.Owing && playable == 0:
		return words.Say("crazy-eights.reason.no-answer", "rank", w.Debt.Name())
	case w.Phase == eights.Owing && w.DebtEndsTurn:
		return words.Say("crazy-eights.reason.save-answer-for-later")
	case w.Phase == eights.Owing:
		return words.Say("crazy-eights.reason.save-answer")
	case playable == 0:
		return words.Say("crazy-eights.reason.nothing-fits")
	case w.Hands[w.Turn].Count() == 1:
		return words.Say("crazy-eights.reason.stay-in")
	case playable&^w.Wild.Cards() == 0:
		return words.Say("crazy-eights.reason.save-wild", "rank", w.Wild)
	default:
		return words.Say("crazy-eights.reason.keep-cards")
	}
}

func asCall(move eights.Move) words.Message {
	if move.Call {
		return words.Say("crazy-eights.merit.calls")
	}
	return noMerit
}

func (w *world) asAnswer(move eights.Move) words.Message {
	switch {
	case w.Phase != eights.Owing:
		return noMerit
	case w.EndsTurn(move.Card):
		return words.Say("crazy-eights.merit.answers", "count", w.Payable())
	default:
		return words.Say("crazy-eights.merit.begins-answer")
	}
}

func (w *world) asAttack(move eights.Move) words.Message {
	next := w.After(w.Turn)
	held := w.Hands[next].Count()
	switch rank := move.Card.Rank(); {
	case rank == w.Debt && w.debtsBind():
		return words.Say("crazy-eights.merit.passes-debt", "count", w.NextDebt())
	case !w.EndsTurn(move.Card):
		return noMerit
	case rank == w.Skip && w.Seats == 2:
		return words.Say("crazy-eights.merit.skips-opponent")
	case rank == w.Skip && held <= shortHand:
		return words.Say("crazy-eights.merit.skips-short-hand", "count", held)
	case rank == w.Reverse && held <= shortHand && w.nextAfter(move.Card) != next:
		return words.Say("crazy-eights.merit.turns-away", "count", held)
	default:
		return noMerit
	}
}

func (w *world) asLead(move eights.Move) words.Message {
	if next := w.nextAfter(move.Card); w.EndsTurn(move.Card) && next != w.Turn && w.lacksSuit(next, move.Suit) {
		return words.Say("crazy-eights.merit.leads-lacked-suit", "suit", move.Suit)
	}
	if length := w.suitLength(w.Hands[w.Turn]&^move.Card.Set(), move.Suit); length > 0 {
		return words.Say("crazy-eights.merit.leads-own-suit."+move.Suit.String(), "count", length)
	}
	return noMerit
}

func (w *world) asShedding(move eights.Move) words.Message {
	playable, points := w.Playable(), w.Cost(move.Card)
	switch {
	case w.IsWild(move.Card) && w.fewest() <= shortHand:
		return words.Say("crazy-eights.merit.sheds-wild-in-time", "count", w.fewest())
	case w.IsWild(move.Card):
		return words.Say("crazy-eights.merit.sheds-wild")
	case playable&w.Wild.Cards() != 0:
		return words.Say("crazy-eights.merit.saves-wild", "rank", w.Wild.Name())
	case playable.Count() == 1:
		return noMerit
	}
	for card := range playable.All() {
		if w.Cost(card) > points {
			return noMerit
		}
	}
	return words.Say("crazy-eights.merit.sheds-most", "count", points)
}
