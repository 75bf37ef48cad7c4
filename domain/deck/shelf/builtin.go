package shelf

import (
	"embed"
	"errors"
	"slices"
	"strings"
	"sync"

	"cardroom/domain/deck"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/picture"
)

// Each deck has a file, and a folder with a picture named after each card. docs/decks.md credits them.
//
//go:embed builtin
var builtInFiles embed.FS

// BuiltInDecks returns the decks that come with Cardroom, in a list that all callers share.
func BuiltInDecks() []Item {
	offered, _ := builtIn()
	return offered
}

// BuiltInPictures returns the pictures of those decks.
func BuiltInPictures() []picture.Picture {
	_, pictures := builtIn()
	return pictures
}

var builtIn = sync.OnceValues(func() (offered []Item, pictures []picture.Picture) {
	for _, id := range []string{"pocket-dragons", "scrapyard-robots", "midnight-monsters"} {
		file, err := builtInFiles.ReadFile("builtin/" + id + ".csv")
		reading := deckfile.Read(id, file)
		must(errors.Join(err, reading.Err()))
		cards := slices.Clone(reading.Deck.Cards)
		for i, card := range cards {
			drawing, err := builtInFiles.ReadFile("builtin/" + id + "/" + strings.ReplaceAll(strings.ToLower(card.Name), " ", "-") + ".svg")
			must(err)
			p := picture.Of("image/svg+xml", drawing)
			cards[i].Picture, pictures = p.ID, append(pictures, p)
		}
		illustrated, err := deck.New(reading.Deck.Name, reading.Deck.Categories, cards)
		must(err)
		offered = append(offered, Item{ID: id, Origin: BuiltIn, Deck: illustrated})
	}
	return offered, pictures
})

func must(err error) {
	if err != nil {
		panic(err)
	}
}
