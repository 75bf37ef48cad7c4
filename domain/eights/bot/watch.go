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
	// choices are each seat's, since the deal or the last refill.
	choices [eights.MaxSeats][]choice
	owed    int

	top  eights.Card
	suit eights.Suit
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
		w.readings, w.suit = make([][habits]reading, len(e.CardCounts)), e.Top.Suit()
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
			w.each(game.Seat(seat), lawful, func(r *reading) { r.shown |= eights.SetOf(hand...) })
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
		declined, possible = w.fitting(), w.stock&^w.fitting()
		w.draws, w.drawn = w.draws+1, w.stock
	case w.owed > 0 && !w.NoAnswers:
		declined = w.Debt.Cards()
		w.noteChoice(e.Seat, eights.Draw)
	}
	w.each(e.Seat, eager, func(r *reading) { r.exclude(declined) })
	w.each(e.Seat, lawful, func(r *reading) { r.add(e.Count, possible) })
	w.owed, w.stockCount = 0, w.stockCount-e.Count
}

// seeRefill notes that nobody holds the cards which become the stock, and that it has no others.
// Cards that were shown may now come again, so the readings let go of them.
func (w *watcher) seeRefill(e eights.StockRefilled) {
	for seat := range w.readings {
		w.each(game.Seat(seat), lawful, func(r *reading) {
			*r = r.settled()
			r.exclude(w.discards)
		})
		w.choices[seat] = nil
	}
	w.drawn &^= w.discards
	w.stock, w.stockCount, w.discards = w.discards, e.StockCount, 0
}

func (w *watcher) seePass(e eights.TurnPassed) {
	switch {
	case !e.Drew:
		w.each(e.Seat, lawful, func(r *reading) { r.exclude(w.fitting()) })
	case e.Debt || !w.MayKeep:
	case w.draws != int(w.DrawLimit) && w.stockCount > 0:
		// A miss would not have ended the turn, so the card was kept.
		w.each(e.Seat, lawful, func(r *reading) { r.revise(w.drawn & w.fitting()) })
	default:
		w.readings[e.Seat][lawful].revise(w.drawn)
	}
	w.draws = 0
}

func (w *watcher) seePlay(e eights.CardPlayed) {
	if w.draws > 0 {
		w.each(e.Seat, lawful, (*reading).showNewest)
	}
	w.noteChoice(e.Seat, eights.Move{Card: e.Card, Suit: e.Suit, Names: w.IsWild(e.Card)})
	if w.draws == 0 {
		w.each(e.Seat, lawful, func(r *reading) { r.shown |= e.Card.Set() })
	}
	if w.owed = max(w.owed-1, 0); e.Card.Rank() == w.Debt {
		w.owed = 0
	}
	w.top, w.suit, w.discards, w.draws = e.Card, e.Suit, w.discards|w.top.Set(), 0
}

// noteChoice keeps a move with the table as it stood.
func (w *watcher) noteChoice(seat game.Seat, move eights.Move) {
	table := eights.Round{House: *w.House, Seats: len(w.readings), Turn: seat, Top: w.top, Suit: w.suit, Owed: w.owed}
	switch {
	case w.draws > 0 && !move.Names:
		return
	case w.draws > 0:
		table.Phase, table.Drawn = eights.Hit, move.Card
	case w.owed > 0:
		table.Phase = eights.Owing
	}
	for other := range w.readings {
		table.Hands[other] = anyCards(w.readings[other][lawful].held())
	}
	r := &w.readings[seat][lawful]
	w.choices[seat] = append(w.choices[seat], choice{table: world{Round: table}, move: move, slots: len(r.slots), gone: r.shown})
}

func (w *watcher) fitting() eights.Cards { return w.Fitting(w.top, w.suit) }
