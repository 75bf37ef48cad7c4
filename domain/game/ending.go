package game

import "cardroom/domain/words"

// An Ending is what there is to say of a finished game, besides who won.
type Ending struct {
	// Reason says why the game came out as it did, and names no player.
	Reason words.Message
	// Highlight is nil if nothing happened to speak of.
	Highlight *Highlight
}

// A Highlight is a game's turning point, or its best card.
type Highlight struct {
	Title, Story words.Message
	Exhibit      Exhibit
}

// An Exhibit is the cards that a highlight is about, in a type of the engine's own.
type Exhibit any

// Ending is nil until the game is over.
func (m Match) Ending() *Ending {
	if !m.Over() {
		return nil
	}
	return new(m.Position.Ending(m.Facts))
}
