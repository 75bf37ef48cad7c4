package table

import (
	"context"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// An Ending is a game.Ending as one caller is told it.
type Ending struct {
	Reason    words.Message
	Highlight *Highlight
}

// A Highlight is a game.Highlight as one caller is told it.
type Highlight struct {
	Title   words.Message
	Parts   []words.Part
	Exhibit game.Exhibit
}

// Text is the story as plain text.
func (h Highlight) Text() string { return words.Sentence(h.Parts).String() }

// Ending is nil until the game is finished.
func (g *Game) Ending(ctx context.Context) *Ending {
	if g.ending == nil {
		return nil
	}
	told := &Ending{Reason: g.ending.Reason}
	if h := g.ending.Highlight; h != nil {
		names := make([]string, len(g.Seats))
		for i, seat := range g.Seats {
			names[i] = seat.Name
		}
		told.Highlight = &Highlight{Title: h.Title, Parts: game.VoiceOf(g.MySeat, names).In(words.LanguageOf(ctx)).Word(h.Story), Exhibit: h.Exhibit}
	}
	return told
}
