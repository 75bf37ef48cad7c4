package deck

import (
	"crypto/sha256"
	"encoding/json"
	"runtime"
	"slices"
	"sync"
	"weak"

	lru "github.com/hashicorp/golang-lru/v2"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A deck never changes, so every table, shelf and replay with the same cards shares one.

type digest = [sha256.Size]byte

var (
	// inUse has a weak.Pointer[Deck] for the digest of each deck's JSON, for as long as anything uses the deck.
	inUse sync.Map
	// encoded spares a game's creation from encoding its deck at each step. Only a size below 1 fails.
	encoded, _ = lru.New[weak.Pointer[Deck], json.RawMessage](8)
)

// FromJSON reads a record's "deck".
func FromJSON(part json.RawMessage) (*Deck, error) {
	if kept, ok := inUse.Load(sha256.Sum256(part)); ok {
		if d := kept.(weak.Pointer[Deck]).Value(); d != nil {
			return d, nil
		}
	}
	var parts Deck
	if err := game.ReadPart(words.Say("deck.whole"), part, &parts); err != nil {
		return nil, err
	}
	d, err := New(parts.Name, parts.Categories, parts.Cards)
	if err != nil {
		return nil, err
	}
	// The same cards can be written in many ways.
	return d.share(sha256.Sum256(d.encode())), nil
}

// JSON returns the deck as a record's "deck", which must not be changed. FromJSON need not parse it.
func (d *Deck) JSON() json.RawMessage {
	text := d.encode()
	d.share(sha256.Sum256(text))
	return text
}

func (d *Deck) encode() json.RawMessage {
	text, ok := encoded.Get(weak.Make(d))
	if !ok {
		text = slices.Clip(game.JSON(d))
		encoded.Add(weak.Make(d), text)
	}
	return text
}

// share returns the deck in use that has a digest, which is this one if there was none.
func (d *Deck) share(sum digest) *Deck {
	own := weak.Make(d)
	for {
		kept, found := inUse.LoadOrStore(sum, own)
		if !found {
			runtime.AddCleanup(d, func(sum digest) { inUse.CompareAndDelete(sum, own) }, sum)
			return d
		}
		if shared := kept.(weak.Pointer[Deck]).Value(); shared != nil {
			return shared
		}
		inUse.CompareAndDelete(sum, kept)
	}
}

// An Outline is what a list shows of a deck, and can be read without its cards.
type Outline struct {
	Name       string     `json:"name"`
	Categories []Category `json:"categories"`
	CardCount  int        `json:"cardCount"`
}

// Outline returns the deck's outline.
func (d *Deck) Outline() Outline {
	return Outline{Name: d.Name, Categories: d.Categories, CardCount: d.CardCount()}
}

// Deck returns a deck that can be listed but not played: it has no Cards, and its categories are not measured.
func (o Outline) Deck() *Deck {
	d := &Deck{Name: o.Name, Categories: slices.Clone(o.Categories), unread: o.CardCount}
	for i := range d.Categories {
		d.Categories[i].deck = d.Name
	}
	return d
}
