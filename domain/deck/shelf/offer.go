package shelf

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"cardroom/domain/deck/deckfile"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// Load returns the decks of a file or a folder, and then the built-in ones. The
// first is the default. With no path it looks for a deck in the working folder.
func Load(path string) (offered []Item, notes words.Paragraph, err error) {
	paths, err := deckFiles(path)
	if err != nil {
		return nil, nil, err
	}
	for _, path := range paths {
		source, err := deckfile.Open(path)
		if err != nil {
			return nil, nil, err
		}
		reading := deckfile.Read(path, source.File)
		if err := reading.Err(); err != nil {
			return nil, nil, game.Refuse(game.BadInput, "terminal.file.bad-deck", "file", game.Printable(path), "reason", err, "advice", words.Say("shelf.check-it"))
		}
		for _, note := range reading.Notes {
			notes = append(notes, words.Say("terminal.file.about", "file", game.Printable(path), "reason", note))
		}
		offered = append(offered, Item{ID: freeID(path, slices.Concat(offered, BuiltInDecks())), Origin: Server, Deck: reading.Deck})
	}
	return append(offered, BuiltInDecks()...), notes, nil
}

var (
	deckExtension = regexp.MustCompile(`(?i)\.(csv|tsv|tab|txt|deck|xlsx)$|^[^.]+$`)
	// notForPlay are hidden files, Excel's locks, and a folder's own papers.
	notForPlay = regexp.MustCompile(`(?i)^([.~]|(readme|licen[cs]e|copying)(\.|$))`)
)

func deckFiles(path string) (paths []string, err error) {
	if path == "" {
		for _, name := range []string{"StarCitizenDeck.txt", "deck.txt"} {
			if _, err := os.Stat(name); err == nil {
				return []string{name}, nil
			}
		}
		return nil, nil
	}
	// What is wrong with any other path is told when it is read.
	if info, _ := os.Stat(path); info == nil || !info.IsDir() {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, deckfile.Unreadable(path, err)
	}
	for _, entry := range entries {
		if !entry.IsDir() && deckExtension.MatchString(entry.Name()) && !notForPlay.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(path, entry.Name()))
		}
	}
	if len(paths) == 0 {
		return nil, game.Refuse(game.BadInput, "terminal.file.no-decks", "folder", game.Printable(path))
	}
	return paths, nil
}

var (
	accents  = regexp.MustCompile(`\pM`)
	notInURL = regexp.MustCompile(`[^a-z0-9]+`)
)

func freeID(path string, taken []Item) string {
	plain := accents.ReplaceAllString(norm.NFD.String(strings.ToLower(deckfile.NameOf(path, words.English))), "")
	stem := cmp.Or(strings.Trim(notInURL.ReplaceAllString(plain, "-"), "-"), "deck")
	id := stem
	for n := 2; slices.ContainsFunc(taken, func(o Item) bool { return o.ID == id }); n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}
