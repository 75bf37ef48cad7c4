package bot

import "cardroom/domain/eights"

// A tell is what the table has noticed of one hand in an imagined world. Its sets are
// of the imagined cards, so a policy may count those that are still held, and no more.
type tell struct {
	notOfSuit [len(eights.Suits)]eights.Cards
	notWild   eights.Cards
	// named is the suit that the player last named, until they play it or draw against it.
	named eights.Cards
}

// noteSlot notes a card of which it is known only what it could be.
func (t *tell) noteSlot(card eights.Card, possible, wilds eights.Cards) {
	for _, suit := range &eights.Suits {
		if possible&^wilds&suit.Cards() == 0 {
			t.notOfSuit[suit] |= card.Set()
		}
	}
	if possible&wilds == 0 {
		t.notWild |= card.Set()
	}
}

// noteDraw notes a hand, with the card that it draws, which could not follow a suit.
func (t *tell) noteDraw(hand eights.Cards, suit eights.Suit) {
	t.notOfSuit[suit], t.notWild = hand, hand
	t.named &^= suit.Cards()
}

func (t *tell) notePlay(move eights.Move) {
	if t.named &^= move.Suit.Cards(); move.Names {
		t.named = move.Suit.Cards()
	}
}
