package bot

import (
	"slices"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// A watcher follows one round's public events and reads every hand from them.
type watcher struct {
	*eights.House
	readings [][habits]reading
	fitting  eights.Cards
	owed     int

	top eights.Card
	// discards are the cards under the top one.
	discards eights.Cards
	// stock holds the cards that the stock could have: after a refill, only those shuffled into it.
	stock      eights.Cards
	stockCount int

	// draws counts those of the player to move. After one, their next card is the one drawn last,
	// which is among drawn.
	draws int
	drawn eights.Cards
}

// watchRounds reads at most the last few rounds, the one in play first.
func watchRounds(sight game.Sight, most int) []watcher {
	var rounds []watcher
	var events []game.Event
	for event := range sight.Past {
		events = append(events, event)
		if _, dealt := event.(eights.RoundDealt); !dealt {
			continue
		}
		w := watcher{House: houseOf(sight)}
		for _, event := range slices.Backward(events) {
			w.see(event)
		}
		if rounds, events = append(rounds, w), events[:0]; len(rounds) == most {
			break
		}
	}
	return rounds
}

func (w *watcher) see(event game.Event) {
	switch e := event.(type) {
	case eights.RoundDealt:
		w.readings, w.fitting = make([][habits]reading, len(e.CardCounts)), w.Fitting(e.Top, e.Top.Suit())
		w.top, w.discards, w.stock, w.stockCount = e.Top, 0, w.Pack, e.StockCount
		for seat, count := range e.CardCounts {
			w.each(game.Seat(seat), lawful, func(r *reading) { r.add(count, w.Pack) })
		}
	case eights.DebtOwed:
		w.owed = e.Count
	case eights.CardsDrawn:
		w.seeDraw(e)
	case eights.CardPlayed:
		w.seePlay(e)
	case eights.StockRefilled:
		w.seeRefill(e)
	case eights.TurnPassed:
		w.seePass(e)
	case eights.RoundScored:
		for seat, hand := range e.Result.Hands {
			for _, card := range hand {
				w.each(game.Seat(seat), lawful, func(r *reading) { r.show(card) })
			}
		}
	}
}

// each notes something in a seat's readings, from a habit upwards.
func (w *watcher) each(seat game.Seat, from habit, note func(*reading)) {
	for h := from; h < habits; h++ {
		note(&w.readings[seat][h])
	}
}

func (w *watcher) seeDraw(e eights.CardsDrawn) {
	declined, possible := eights.Cards(0), w.stock
	switch {
	case !e.Debt && !e.Penalty:
		// The card counts as a miss until it is played or kept.
		declined, possible = w.fitting, w.stock&^w.fitting
		w.draws, w.drawn = w.draws+1, w.stock
	case w.owed > 0 && !w.NoAnswers:
		declined = w.Debt.Cards()
	}
	w.each(e.Seat, eager, func(r *reading) { r.ruleOut(declined) })
	w.each(e.Seat, lawful, func(r *reading) { r.add(e.Count, possible) })
	w.owed, w.stockCount = 0, w.stockCount-e.Count
}

// seeRefill notes that nobody holds the cards which become the stock, and that it has no others.
// It refutes nothing, since a card just drawn may yet turn out to fit.
func (w *watcher) seeRefill(e eights.StockRefilled) {
	for seat := range w.readings {
		w.each(game.Seat(seat), lawful, func(r *reading) { r.exclude(w.discards) })
	}
	w.drawn &^= w.discards
	w.stock, w.stockCount, w.discards = w.discards, e.StockCount, 0
}

func (w *watcher) seePass(e eights.TurnPassed) {
	switch {
	case !e.Drew:
		w.each(e.Seat, lawful, func(r *reading) { r.ruleOut(w.fitting) })
	case e.Debt || !w.MayKeep:
	case w.draws != int(w.DrawLimit) && w.stockCount > 0:
		// A miss would not have ended the turn, so the card was kept.
		w.each(e.Seat, lawful, func(r *reading) { r.revise(w.drawn & w.fitting) })
	default:
		w.readings[e.Seat][lawful].revise(w.drawn)
	}
	w.draws = 0
}

func (w *watcher) seePlay(e eights.CardPlayed) {
	care := &w.readings[e.Seat][careful]
	if w.draws > 0 {
		w.each(e.Seat, lawful, (*reading).showNewest)
	} else {
		w.readings[e.Seat][lawful].blur(e.Card)
		w.each(e.Seat, lawful, func(r *reading) { r.show(e.Card) })
		if w.owed == 0 {
			care.ruleOut(w.preferredTo(e))
		}
	}
	if w.IsWild(e.Card) {
		care.holdsOneOf(e.Suit.Cards() | w.Wild.Cards())
	}
	if w.owed = max(w.owed-1, 0); e.Card.Rank() == w.Debt {
		w.owed = 0
	}
	w.top, w.discards = e.Card, w.discards|w.top.Set()
	w.fitting, w.draws = w.Fitting(e.Card, e.Suit), 0
}

// preferredTo holds the cards that a careful player would rather have played.
func (w *watcher) preferredTo(e eights.CardPlayed) (preferred eights.Cards) {
	urgent := false
	for seat := range w.readings {
		urgent = urgent || game.Seat(seat) != e.Seat && len(w.readings[seat][lawful].slots) == 1
	}
	plain, wild := w.fitting&^w.Wild.Cards(), w.IsWild(e.Card)
	switch {
	case wild && urgent:
		return 0
	case wild:
		return plain
	case urgent:
		preferred = w.Wild.Cards()
	}
	for card := range (plain & e.Suit.Cards()).All() {
		if w.Cost(card) > w.Cost(e.Card) {
			preferred |= card.Set()
		}
	}
	return preferred
}
