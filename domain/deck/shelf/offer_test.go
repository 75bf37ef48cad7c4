package shelf_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/words"
)

func TestEveryCategoryOfABuiltInDeckIsWorthChoosing(t *testing.T) {
	if n := len(shelf.BuiltInDecks()); n != 3 {
		t.Fatalf("there are %d built-in decks", n)
	}
	for _, offered := range shelf.BuiltInDecks() {
		d := offered.Deck
		if len(d.Cards) != 40 || len(d.Categories) != 5 {
			t.Fatalf("%s has %d cards and %d categories", d.Name, len(d.Cards), len(d.Categories))
		}
		bestFor, strong, weak := make([]int, len(d.Categories)), 0, 0
		for _, card := range d.Cards {
			bestFor[slices.Index(card.Strengths, slices.Max(card.Strengths))]++
			if slices.Min(card.Strengths) > 0.6 {
				strong++
			} else if slices.Max(card.Strengths) < 0.4 {
				weak++
			}
		}
		if strong < 5 || weak < 5 {
			t.Errorf("%s has %d cards that are strong all round, and %d that are weak", d.Name, strong, weak)
		}
		units, lowerWins := map[string]bool{}, 0
		for i, category := range d.Categories {
			if bestFor[i] < 5 || category.TieRate > 0.03 {
				t.Errorf("%s: %+v is the best choice on %d cards", d.Name, category, bestFor[i])
			}
			if units[category.Suffix] = true; category.LowerWins {
				lowerWins++
			}
		}
		if len(units) != len(d.Categories) || lowerWins != 1 {
			t.Errorf("%s has the units %v, and %d categories where lower wins", d.Name, units, lowerWins)
		}
	}
}

const plainCSV = "Name,Size,Speed\nRex,12,3\nDodo,1,2\n"

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func loadedIDs(t *testing.T, path string) (ids []string, notes []string) {
	t.Helper()
	offered, said, err := shelf.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range offered {
		if o.Origin == shelf.Server {
			ids = append(ids, o.ID)
		}
	}
	if !slices.Equal(offered[len(ids):], shelf.BuiltInDecks()) {
		t.Errorf("the built-in decks do not come last: %v", offered)
	}
	return ids, said.Each(words.English)
}

func TestAFolderOffersEachDeckUnderAnIDOfItsOwn(t *testing.T) {
	ids, notes := loadedIDs(t, folderWith(t, map[string]string{
		"Bêtes noires.CSV": plainCSV, "betes_noires.txt": plainCSV, "pocket-dragons.tsv": plainCSV, "恐竜.csv": plainCSV + "Total,13,5",
		"README.txt": "Our decks", "cover.png": "\x89PNG", ".hidden.csv": "", "~$open.csv": "",
	}))
	if want := []string{"betes-noires", "betes-noires-2", "pocket-dragons-2", "deck"}; !slices.Equal(ids, want) {
		t.Errorf("the ids are %v, want %v", ids, want)
	}
	if len(notes) != 1 || !strings.Contains(notes[0], "恐竜.csv: Line 4") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestADeckInTheWorkingFolderBecomesTheDefault(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"":                {"other.txt": plainCSV},
		"deck":            {"deck.txt": plainCSV},
		"starcitizendeck": {"deck.txt": plainCSV, "StarCitizenDeck.txt": plainCSV},
	} {
		t.Chdir(folderWith(t, files))
		if ids, _ := loadedIDs(t, ""); strings.Join(ids, " ") != want {
			t.Errorf("loaded %v, want %q", ids, want)
		}
	}
}

func TestABadDeckIsOneLineThatNamesTheFile(t *testing.T) {
	folder := folderWith(t, map[string]string{"good.csv": plainCSV, "spoilt.csv": plainCSV + "Moa,big,\n"})
	empty := t.TempDir()
	for path, want := range map[string]string{
		folder:                              "spoilt.csv: Line 4",
		filepath.Join(folder, "spoilt.csv"): "spoilt.csv: Line 4",
		filepath.Join(folder, "absent.csv"): "absent.csv",
		empty:                               "holds no",
	} {
		_, _, err := shelf.Load(path)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s gave %v, want %q", path, err, want)
		}
	}
}
