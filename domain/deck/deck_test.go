package deck_test

import (
	"slices"
	"testing"

	"cardroom/domain/deck"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/game"
)

func mustRead(t *testing.T, file string) *deck.Deck {
	t.Helper()
	reading := deckfile.Read("", []byte(file))
	if err := reading.Err(); err != nil {
		t.Fatal(err)
	}
	return reading.Deck
}

func strengths(d *deck.Deck) (all []float64) {
	for _, card := range d.Cards {
		all = append(all, card.Strengths[0])
	}
	return all
}

const fiveSizes = "Name,Size\nA,1\nB,5\nC,5\nD,900\nE,-2"

func TestAValuesStrengthIsItsRankAndNotItsSize(t *testing.T) {
	d := mustRead(t, fiveSizes)
	if got, want := strengths(d), []float64{0.25, 0.625, 0.625, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("the strengths are %v, want %v", got, want)
	}
	// One of the ten pairs ties.
	if size := d.Categories[0]; size.Min != -2 || size.Max != 900 || size.TieRate != 0.1 {
		t.Errorf("Size is measured as %+v", size)
	}
}

func TestAMissingValueIsWeakestWhicheverWayACategoryRuns(t *testing.T) {
	for direction, want := range map[string][]float64{"higher": {0, 0.5, 0, 1, 0.75}, "lower": {0, 1, 0, 0.5, 0.75}} {
		d := mustRead(t, "Name,Size\n,"+direction+"\nA,-\nB,-4\nC,-\nD,9\nE,0")
		if got := strengths(d); !slices.Equal(got, want) {
			t.Errorf("where %s wins the strengths are %v, want %v", direction, got, want)
		}
		// Only the two missing values tie.
		if size := d.Categories[0]; size.Min != -4 || size.Max != 9 || size.TieRate != 0.1 {
			t.Errorf("Size is measured as %+v", size)
		}
	}
}

func TestRenamingADeckLeavesTheOriginalAlone(t *testing.T) {
	original := mustRead(t, fiveSizes)
	if renamed, _ := original.Renamed(" Big  things "); renamed.Name != "Big things" || original.Name != "My deck" {
		t.Errorf("%q is renamed to %q", original.Name, renamed.Name)
	}
	if _, err := original.Renamed(" "); game.CodeOf(err) != game.BadInput {
		t.Errorf("a blank name gave %v", err)
	}
}
