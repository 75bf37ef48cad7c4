package bot

import (
	"slices"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// A watcher follows one round's public events and reads every hand from them.
type watcher struct {
	readings [][habits]reading
	fitting  eights.Cards
	owed     int
	// drawing says that the player to move has drawn, so that their next card is the drawn one.
	drawing bool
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
		var w watcher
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
		w.readings, w.fitting = make([][habits]reading, len(e.CardCounts)), eights.Fitting(e.Top, e.Top.Suit())
		for seat, count := range e.CardCounts {
			w.each(game.Seat(seat), lawful, func(r *reading) { r.add(count, eights.Pack) })
		}
	case eights.DebtOwed:
		w.owed = e.Count
	case eights.CardsDrawn:
		w.seeDraw(e)
	case eights.CardPlayed:
		w.seePlay(e)
	case eights.TurnPassed:
		if w.drawing = false; !e.Drew {
			w.each(e.Seat, lawful, func(r *reading) { r.ruleOut(w.fitting) })
		}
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
	declined, drawn := w.fitting, eights.Pack&^w.fitting
	if e.Debt {
		declined, drawn = eights.Two.Cards(), eights.Pack
	}
	w.each(e.Seat, eager, func(r *reading) { r.ruleOut(declined) })
	w.each(e.Seat, lawful, func(r *reading) { r.add(e.Count, drawn) })
	w.owed, w.drawing = 0, !e.Debt
}

func (w *watcher) seePlay(e eights.CardPlayed) {
	care := &w.readings[e.Seat][careful]
	if w.drawing {
		w.each(e.Seat, lawful, (*reading).showNewest)
	} else {
		w.each(e.Seat, lawful, func(r *reading) { r.show(e.Card) })
		if w.owed == 0 {
			care.ruleOut(w.preferredTo(e))
		}
	}
	if e.Card.Rank() == eights.Eight {
		care.holdsOneOf(e.Suit.Cards() | allEights)
	}
	if w.owed = max(w.owed-1, 0); e.Card.Rank() == eights.Two {
		w.owed = 0
	}
	w.fitting, w.drawing = eights.Fitting(e.Card, e.Suit), false
}

// preferredTo holds the cards that a careful player would rather have played.
func (w *watcher) preferredTo(e eights.CardPlayed) (preferred eights.Cards) {
	urgent := false
	for seat := range w.readings {
		urgent = urgent || game.Seat(seat) != e.Seat && len(w.readings[seat][lawful].slots) == 1
	}
	plain, wild := w.fitting&^allEights, e.Card.Rank() == eights.Eight
	switch {
	case wild && urgent:
		return 0
	case wild:
		return plain
	case urgent:
		preferred = allEights
	}
	for card := range (plain & e.Suit.Cards()).All() {
		if card.Rank().Points() > e.Card.Rank().Points() {
			preferred |= card.Set()
		}
	}
	return preferred
}
