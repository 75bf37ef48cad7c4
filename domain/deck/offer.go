package deck

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"cardroom/domain/game"
)

// Offered is a deck that everyone may play.
type Offered struct {
	// ID is made from the file's name, and is safe in a URL.
	ID      string
	BuiltIn bool
	Deck    *Deck
}

//go:embed builtin/*.csv
var builtInFiles embed.FS

var builtIn = sync.OnceValue(func() (offered []Offered) {
	for _, id := range []string{"pocket-dragons", "scrapyard-robots", "midnight-monsters"} {
		file, err := builtInFiles.ReadFile("builtin/" + id + ".csv")
		reading := Read(id, file)
		if err := errors.Join(err, reading.Err()); err != nil {
			panic(err)
		}
		offered = append(offered, Offered{ID: id, BuiltIn: true, Deck: reading.Deck})
	}
	return offered
})

// BuiltIn returns the decks that come with Cardroom.
func BuiltIn() []Offered { return slices.Clone(builtIn()) }

// Load returns the decks of a file or a folder, and then the built-in ones. The
// first is the default. With no path it looks for a deck in the working folder.
func Load(path string) (offered []Offered, notes []string, err error) {
	paths, err := deckFiles(path)
	if err != nil {
		return nil, nil, err
	}
	for _, path := range paths {
		reading, err := ReadFile(path)
		if err != nil {
			return nil, nil, err
		}
		if err := reading.Err(); err != nil {
			return nil, nil, fmt.Errorf("deck %s: %w", game.Printable(path), err)
		}
		for _, note := range reading.Notes {
			notes = append(notes, game.Printable(path)+": "+note)
		}
		offered = append(offered, Offered{ID: freeID(path, slices.Concat(offered, builtIn())), Deck: reading.Deck})
	}
	return append(offered, builtIn()...), notes, nil
}

// ReadFile is Read for a file on disk. The error is for one that cannot be opened.
func ReadFile(path string) (Reading, error) {
	file, err := os.Open(path)
	if err != nil {
		return Reading{}, unreadable(path, err)
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if err != nil {
		return Reading{}, unreadable(path, err)
	}
	return Read(path, start), nil
}

func unreadable(path string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("cannot read the deck %s: %w", game.Printable(path), err)
}

var (
	deckExtension = regexp.MustCompile(`(?i)\.(csv|tsv|tab|txt|deck)$|^[^.]+$`)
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
	info, err := os.Stat(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	for _, entry := range entries {
		if !entry.IsDir() && deckExtension.MatchString(entry.Name()) && !notForPlay.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(path, entry.Name()))
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("the folder %s holds no .csv, .tsv or .txt deck", game.Printable(path))
	}
	return paths, nil
}

var (
	accents  = regexp.MustCompile(`\pM`)
	notInURL = regexp.MustCompile(`[^a-z0-9]+`)
)

func freeID(path string, taken []Offered) string {
	plain := accents.ReplaceAllString(norm.NFD.String(strings.ToLower(nameFromFile(path))), "")
	stem := cmp.Or(strings.Trim(notInURL.ReplaceAllString(plain, "-"), "-"), "deck")
	id := stem
	for n := 2; slices.ContainsFunc(taken, func(o Offered) bool { return o.ID == id }); n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	return id
}
