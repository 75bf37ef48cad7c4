package deckfile_test

import (
	"cmp"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/deck/deckfile"
	"cardroom/domain/game"
)

const rivers = "River,Length,Flow\nNile,\"6,650\",\"2,830\"\nAmazon,\"6,40\",\"209,000\"\nThames,346,66"

// Each file is asked about, and gives the deck once the choices with these flags are taken in turn.
var questions = []struct{ title, file, asks, flags, want string }{
	{"a slip among thousands", rivers, `"6,40"`, "--decimal point; --read 2:6,40=640", "Length/Flow | Nile: 6,650/2,830 | Amazon: 640/209,000 | Thames: 346/66"},
	{"the same between semicolons", "N;X\nA;6,650\nB;6,40\nC;2,830", `"6,40"`, "--decimal comma", "X | A: 6.650 | B: 6.400 | C: 2.830"},
	{"two slips among many", "N,X\nA,\"6,40\"\nB,\"7,1\"" + strings.Repeat("\nC,\"2,830\"", 3), `"6,40"`, "--decimal point; --odd-as-missing 2", "X | A: – | B: – | C: 2,830 | C: 2,830 | C: 2,830"},
	{"a slip where the mark is plain", "N;X\nA;1,200.5\nB;0.5\nC;7.5\nD;6,40", `"6,40" is not a number`, "--read 2:6,40=640", "X | A: 1,200.5 | B: 0.5 | C: 7.5 | D: 640"},
	{"commas in JSON's texts", `[{"n":"A","x":"1,5","y":1.234},{"n":"B","x":"2,5","y":2}]`, "too little", "--decimal point; --odd-as-missing 2", "x/y | A: –/1.234 | B: –/2"},
	{"a plain paste", "Planet\tWidth\nMercury\t4,879\nVenus\t12,104", "two readings", "--decimal point", "Width | Mercury: 4,879 | Venus: 12,104"},
	{"cards in columns", ",Oak,Ash,Elm\nHeight,40,35,30\nAge,900,300,400", "sideways", "--sideways", "Height/Age | Oak: 40/900 | Ash: 35/300 | Elm: 30/400"},
	{"the same by their sizes, under a title", "Bäume\nName,Eiche,Esche,Ulme\nHöhe,40,35,30\nAlter,900,300,400", "sideways", "--sideways", "Höhe/Alter | Eiche: 40/900 | Esche: 35/300 | Ulme: 30/400"},
	{"the same by their units", "Tree,Oak,Ash\nTall,40 m,35 m\nOld,90 years,30 years", "sideways", "--sideways", "Tall/Old | Oak: 40 m/90 years | Ash: 35 m/30 years"},
	{"cards that only look like categories", "Ship,Guns,Crew\nPower,4,9\nSpeed,2,7", "sideways", "--no-sideways", "Guns/Crew | Power: 4/9 | Speed: 2/7"},
	{"a misspelt direction alone", "Name,Size,Speed\n,,lowr\nRex,12,3\nDodo,1,2", `"lowr"`, "--read 3:lowr=lower", "Size/Speed↓ | Rex: 12/3 | Dodo: 1/2"},
	{"the same in the classic format", "Name Size Speed\nhihger lowr\nRex 12 3\nDodo 1 2", `"hihger"`, "--read 2:hihger=higher; --read 3:lowr=lower", "Size/Speed↓ | Rex: 12/3 | Dodo: 1/2"},
	{"a direction in other words", "Name,Size,Speed\n,,↓\nRex,12,3\nDodo,1,2", "neither", "--read '3:↓=lower'", "Size/Speed↓ | Rex: 12/3 | Dodo: 1/2"},
	{"a minimum or minutes", "Name,Size,Speed\n,,min\nRex,12,3\nDodo,1,2", `"min"`, "--read 3:min=higher", plain},
	{"no header", "Rex,12,3\nDodo,1,2", "not a header", "--header 0", "Category 1/Category 2 | Rex: 12/3 | Dodo: 1/2"},
	{"no header, and a gap on the first card", "Rex,n/a,3\nDodo,1,2\nMoa,2,2", "not a header", "--header 0", "Category 1/Category 2 | Rex: –/3 | Dodo: 1/2 | Moa: 2/2"},
	{"no header over years", "Ada,1901,1950\nBo,1960,1999", "not a header", "--header 0", "Category 1/Category 2 | Ada: 1901/1950 | Bo: 1960/1999"},
	{"no header over mixed units", "Rex,2 kg\nDodo,500 g", "not a header", "--header 0", "Category 1 | Rex: 2 kg | Dodo: 0.5 kg"},
	{"numbers for headings", "Runner,100,400\nAda,11,50\nBo,12,55", "not a header", "--header 1", "100/400 | Ada: 11/50 | Bo: 12/55"},
	{"pounds among kilograms", "Name,W\nA,3 kg\nB,4 kg\nC,10 lb", "mixed units", "--read '2:10 lb=4.54 kg'", "W | A: 3 kg | B: 4 kg | C: 4.54 kg"},
	{"a unit left off", "Name,W\nA,3 kg\nB,4 kg\nC,5", "no unit", "--read '2:5=5 kg'", "W | A: 3 kg | B: 4 kg | C: 5 kg"},
	{"years before Christ", "Name,Size,Found\nA,1,1808\nB,2,1817\nC,3,300 BC", `"300 BC"`, "--role 3=left-out", "Size | A: 1 | B: 2 | C: 3"},
	{"a subheading", "Name,Size,Speed\nRex,12,3\nBirds,,\nDodo,1,2", "no values", "--read 1:Birds=", plain},
	{"a card without values", plainCSV + "Moa,,", "no values", "--every-row", plain + " | Moa: –/–"},
	{"a short row", plainCSV + "Moa,2", "short", "--read 3:=-", plain + " | Moa: 2/–"},
}

func mustRead(t *testing.T, source deckfile.Source) deckfile.Reading {
	t.Helper()
	reading, err := source.Read()
	require.NoError(t, err)
	return reading
}

// answer takes a choice as a client of the API would.
func answer(t *testing.T, source *deckfile.Source, flag string) {
	t.Helper()
	reading := mustRead(t, *source)
	var grid [][]string
	require.NoError(t, json.Unmarshal([]byte(reading.Grid()), &grid))
	for _, p := range reading.Problems {
		for _, c := range p.Choices {
			if c.Flag != flag {
				continue
			}
			source.Sideways, source.HeaderRow, source.DecimalMark = cmp.Or(c.Sideways, source.Sideways), cmp.Or(c.HeaderRow, source.HeaderRow), cmp.Or(c.DecimalMark, source.DecimalMark)
			source.EveryRow = source.EveryRow || c.EveryRow != nil
			if c.Cell != nil {
				source.Mends = append(source.Mends, deckfile.Mend{Column: p.ColumnIndex, From: append(grid[p.RowIndex], "")[p.ColumnIndex], To: *c.Cell})
			} else if p.ColumnIndex != deckfile.None {
				source.Columns = append(source.Columns, deckfile.ColumnAnswer{Index: p.ColumnIndex, Role: c.Role, OddAsMissing: c.OddAsMissing != nil})
			}
			return
		}
	}
	t.Fatalf("%s is not offered: %+v", flag, reading.Problems)
}

func TestWhereCellsAllowTwoReadingsTheMakerIsAsked(t *testing.T) {
	for _, c := range questions {
		t.Run(c.title, func(t *testing.T) {
			source := deckfile.Source{File: []byte(c.file)}
			require.ErrorContains(t, mustRead(t, source).Err(), c.asks)
			for flag := range strings.SplitSeq(c.flags, "; ") {
				answer(t, &source, flag)
			}
			reading := mustRead(t, source)
			require.NoError(t, reading.Err())
			require.Equal(t, c.want, spell(reading.Deck))
		})
	}
}

func TestAGridWithItsReadingGivesTheSameDeckAsItsFile(t *testing.T) {
	for _, c := range goodFiles {
		first := deckfile.Read("", []byte(c.file))
		var grid [][]string
		require.NoError(t, json.Unmarshal([]byte(first.Grid()), &grid))
		kept := [][]string{grid[first.HeaderRow]}
		for _, row := range first.CardRows {
			kept = append(kept, grid[row])
		}
		source := deckfile.Source{File: game.JSON(kept), IsGrid: true, HeaderRow: new(0), EveryRow: true, DecimalMark: first.DecimalMark}
		for i, column := range first.Columns {
			source.Columns = append(source.Columns, deckfile.ColumnAnswer{Index: i, Role: &column.Role, LowerWins: &column.LowerWins})
		}
		again := mustRead(t, source)
		require.NoError(t, again.Err(), c.title)
		require.Equal(t, c.want, spell(again.Deck), c.title)
	}
}

func TestProblemsHideNeitherTheGridNorTheOtherCards(t *testing.T) {
	reading := deckfile.Read("", []byte("Pets\n\nName,Size,Speed\nRex,big,3\n,1,n/a\nMoa,2,2"))
	require.Nil(t, reading.Deck)
	require.JSONEq(t, `[["Pets"],["Name","Size","Speed"],["Rex","big","3"],["","1","n/a"],["Moa","2","2"]]`, reading.Grid())
	require.Equal(t, "Size/Speed | Rex: –/3 | ?: 1/– | Moa: 2/2", spell(reading.Draft))
	require.Equal(t, []int{2, 3, 4}, reading.CardRows)
	require.Equal(t, 1, reading.MissingCount)
	var places [][3]int
	for _, p := range reading.Problems {
		places = append(places, [3]int{p.Line, p.RowIndex, p.ColumnIndex})
	}
	require.Equal(t, [][3]int{{4, 2, 1}, {5, 3, 0}}, places)
}

func TestWhatIsSettledIsNotGuessedAndSurvivesADownload(t *testing.T) {
	picture := strings.Repeat("0a", 16)
	grid := `[["#","Who","","Note",""],["1","Total","","=big, ""old""","` + picture + `"],[],["2","# Max","","",""],["3","Sum","","12",""]]`
	source := deckfile.Source{File: []byte(strings.ReplaceAll(grid, `""old""`, `\"old\"`)), IsGrid: true, Name: "Exported: 2017-02-14", HeaderRow: new(0), EveryRow: true, Columns: []deckfile.ColumnAnswer{
		{Index: 0, Role: new(deckfile.Category)},
		{Index: 2, Role: new(deckfile.Category), Heading: new("Card text"), LowerWins: new(true)},
		{Index: 3, Role: new(deckfile.Texts)},
		{Index: 4, Role: new(deckfile.Pictures)},
	}}
	reading := mustRead(t, source)
	require.NoError(t, reading.Err())
	require.Equal(t, "#/Card text↓ | Total: 1/– | # Max: 2/– | Sum: 3/–", spell(reading.Deck))
	require.Equal(t, `=big, "old"`, reading.Deck.Cards[0].Text)
	require.EqualValues(t, picture, reading.Deck.Cards[0].Picture)
	checkReadsBack(t, reading.Deck)
}

func TestAnAnswerThatDoesNotFitIsRefused(t *testing.T) {
	for _, source := range []deckfile.Source{
		{HeaderRow: new(3)}, {HeaderRow: new(-2)}, {LowerWins: []string{"Age"}},
		{Columns: []deckfile.ColumnAnswer{{Index: -1}}}, {Mends: []deckfile.Mend{{Column: 200}}},
	} {
		source.File = []byte(plainCSV)
		_, err := source.Read()
		require.Equal(t, game.BadInput, game.CodeOf(err), "%+v", source)
	}
}
