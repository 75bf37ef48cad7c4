package toptrumps

import (
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/deck"
	"cardroom/domain/trumps"
)

// A server words its deck for the reader, and these types carry that beside the engine's own. A game in this process is worded here.
type (
	// A face is a card as it is shown.
	face struct {
		Title  string
		Labels []string
	}
	board struct {
		trumps.Board
		// titles are those of the categories.
		titles []string
	}
	hand struct {
		trumps.Hand
		top *face
	}
	played struct {
		trumps.RoundPlayed
		// faces are those of the cards shown.
		faces []*face
	}
)

func faceOf(card *deck.Card) *face {
	if card == nil {
		return nil
	}
	f := &face{Title: card.Title().In(screen.Language)}
	for _, label := range card.ShownLabels() {
		f.Labels = append(f.Labels, label.In(screen.Language))
	}
	return f
}

func boardOf(sc view.Scene) board {
	b, worded := sc.Board.(board)
	if !worded {
		b.Board = sc.Board.(trumps.Board)
		for _, category := range b.Categories {
			b.titles = append(b.titles, category.Title().In(screen.Language))
		}
	}
	return b
}

// topCard is nil for a spectator, or a player who is out.
func topCard(sc view.Scene) *face {
	if h, worded := sc.Hand.(hand); worded {
		return h.top
	}
	h, _ := sc.Hand.(trumps.Hand)
	return faceOf(h.TopCard)
}

func playedOf(event trumps.RoundPlayed) played {
	p := played{RoundPlayed: event}
	for _, shown := range event.Result.Shown {
		p.faces = append(p.faces, faceOf(shown.Card))
	}
	return p
}

func (b board) names() (names []string) {
	for _, category := range b.Categories {
		names = append(names, category.Name)
	}
	return names
}

// find returns the place of a category by its title, or else its name, or -1.
func (b board) find(text string) int {
	if i := screen.Find(b.titles, text); i >= 0 {
		return i
	}
	return screen.Find(b.names(), text)
}
