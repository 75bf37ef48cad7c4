package deckfile_test

import (
	"encoding/csv"
	"encoding/json"
	"flag"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardroom/domain/deck"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/game"
)

// FuzzRead checks that any file gives a deck or problems, in words that are safe
// to print, and that a deck survives being downloaded and read again.
func FuzzRead(f *testing.F) {
	for _, c := range goodFiles {
		f.Add([]byte(c.file))
	}
	for _, c := range badFiles {
		if len(c.file) < 1000 {
			f.Add([]byte(c.file))
		}
	}
	for _, c := range questions {
		f.Add([]byte(c.file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		reading := deckfile.Read("", file)
		if (reading.Deck == nil) == (len(reading.Problems) == 0) {
			t.Fatalf("got both or neither of a deck and problems: %+v", reading)
		}
		sentences := worded(reading.Notes)
		for _, problem := range reading.Problems {
			sentences = append(sentences, problem.Text.String(), problem.Column)
			for _, choice := range problem.Choices {
				sentences = append(sentences, choice.Label.String(), choice.Flag)
			}
		}
		if said := strings.Join(sentences, " "); strings.ContainsFunc(said, game.Unprintable) {
			t.Fatalf("unsafe to print: %q", said)
		}
		if !json.Valid([]byte(reading.Grid())) {
			t.Fatalf("the grid is %s", reading.Grid())
		}
		if reading.Deck != nil {
			checkReadsBack(t, reading.Deck)
		}
	})
}

func TestADownloadedDeckHoldsNoFormula(t *testing.T) {
	d := deckfile.Read("", []byte("@Title\nName,+Size\n=1+1,-2\n-Rex,3\nx;=2,4")).Deck
	want := "'@Title\r\nName,'+Size\r\n,higher\r\n'=1+1,-2\r\n'-Rex,3\r\n\"x;=2\",4\r\n"
	if got := deckfile.CSV(d); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	checkReadsBack(t, d)
}

func checkReadsBack(t *testing.T, d *deck.Deck) {
	t.Helper()
	fromGrid, err := deckfile.Source{File: []byte(deckfile.Grid(d)), IsGrid: true, Name: d.Name, DecimalMark: new(deckfile.Point)}.Read()
	if err != nil || fromGrid.Deck == nil || string(game.JSON(fromGrid.Deck)) != string(game.JSON(d)) {
		t.Fatalf("%s reads back as %s (%v, %v), want %s", deckfile.Grid(d), game.JSON(fromGrid.Deck), err, fromGrid.Err(), game.JSON(d))
	}
	again := deckfile.Read("", []byte(deckfile.CSV(d)))
	if err := again.Err(); err != nil {
		t.Fatalf("%q: %v", deckfile.CSV(d), err)
	}
	if got, want := string(game.JSON(again.Deck)), string(game.JSON(d)); got != want {
		t.Fatalf("%q reads back as\n%s, want\n%s", deckfile.CSV(d), got, want)
	}
}

func TestAnySpreadsheetsExportKeepsEveryCardAndValue(t *testing.T) {
	name := rapid.StringMatching(`[A-Zé][a-z]{2,6}( [0-9]{1,3}|, Jr|; or not| "the Bold"| [0-9],[0-9])?`)
	hundredths := rapid.IntRange(-500_000, 500_000)
	// The same files every time, unless -rapid.seed asks for others.
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_ = flag.Set("rapid.seed", "1")
	}
	rapid.Check(t, func(t *rapid.T) {
		categories := rapid.IntRange(1, 5).Draw(t, "categories")
		namesAt := rapid.IntRange(0, categories).Draw(t, "column of names")
		mark := rapid.SampledFrom([]string{".", ","}).Draw(t, "decimal mark")
		names := rapid.SliceOfN(name.Filter(func(s string) bool { return len(s) > 7 }), 2, 8).Draw(t, "names")

		rows := [][]string{slices.Insert([]string{"Size", "Top speed", "Age, in years", "Legs", "0-60"}[:categories], namesAt, "Beast")}
		values := make([][]deck.Value, len(names))
		for card := range names {
			var cells []string
			for range categories {
				value := float64(hundredths.Draw(t, "value")) / 100
				values[card] = append(values[card], &value)
				cells = append(cells, strings.Replace(strconv.FormatFloat(value, 'f', -1, 64), ".", mark, 1))
			}
			rows = append(rows, slices.Insert(cells, namesAt, names[card]))
		}
		var file strings.Builder
		writer := csv.NewWriter(&file)
		writer.Comma = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator")
		if err := writer.WriteAll(rows); err != nil {
			t.Fatal(err)
		}

		reading := deckfile.Read("", []byte(file.String()))
		if reading.Deck == nil || len(reading.Deck.Cards) != len(names) {
			t.Fatalf("%q gave %+v", file.String(), reading)
		}
		for i, card := range reading.Deck.Cards {
			if card.Name != names[i] || !reflect.DeepEqual(card.Values, values[i]) {
				t.Fatalf("%q gave %s", file.String(), spell(reading.Deck))
			}
		}
	})
}
