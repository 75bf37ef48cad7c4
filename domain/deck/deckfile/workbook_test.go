package deckfile_test

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"cardroom/domain/deck/deckfile"
)

// LibreOffice Calc wrote the files in testdata, from one workbook. It has a merged title, a hidden row, a formula
// and dates, and its formats round 12.5% and 12.5 kg, and show 65 minutes as 05:00.
func ferries(t *testing.T, extension string) deckfile.Source {
	t.Helper()
	source, err := deckfile.Open("testdata/ferries." + extension)
	require.NoError(t, err)
	return source
}

const ferryCategories = "Fare/Trips/Full/Crossing/Anchor/Crew share/Built"

func TestAWorkbookIsReadAsShownWithTheDigitsThatItHides(t *testing.T) {
	reading := mustRead(t, ferries(t, "xlsx"))
	require.NoError(t, reading.Err())
	require.Equal(t, ferryCategories+" | Zoë: £1.20/12,104/40%/5:12/80 kg/1.7/1966 | Puffin: £3.00/4,879/12.5%/65:00/12.5 kg/4.3/2001"+
		" | Old Tern: £0.75/950/100%/12:30/–/1.1/1898", spell(reading.Deck))
	require.Equal(t, "Village ferries", reading.Deck.Name)
	require.Equal(t, []string{"About", "Ferries", "Trees"}, reading.Sheets)
	for _, note := range []string{`"Ferries" is read`, "1 hidden row", `as the sheet shows it, "1.7"`, `"Launched": left out`} {
		require.Contains(t, strings.Join(worded(reading.Notes), "\n"), note)
	}
	checkReadsBack(t, reading.Deck)
}

func TestASpreadsheetsTextFilesAreReadAsShown(t *testing.T) {
	for _, extension := range []string{"csv", "txt"} {
		reading := mustRead(t, ferries(t, extension))
		require.NoError(t, reading.Err())
		require.Equal(t, ferryCategories+" | Zoë: £1.20/12,104/40%/5:12/80 kg/1.7/1966 | Puffin: £3.00/4,879/13%/5:00/13 kg/4.3/2001"+
			" | Old Tern: £0.75/950/100%/12:30/–/1.1/1898", spell(reading.Deck))
	}
}

func TestASheetCanBeChosen(t *testing.T) {
	source := ferries(t, "xlsx")
	source.Sheet, source.Sideways = "Trees", new(true)
	require.Equal(t, "Height/Age | Oak: 40/900 | Ash: 35/300 | Elm: 30/400", spell(mustRead(t, source).Deck))
	source.Sheet = "Shrubs"
	require.ErrorContains(t, mustRead(t, source).Err(), `no sheet "Shrubs"`)
}

func TestANumberFormatNeverChangesAValue(t *testing.T) {
	for _, c := range []struct {
		format string
		value  float64
		want   string
	}{
		{`#,##0;(#,##0);"-"`, 0, "0"},
		{`#,##0;(#,##0);"-"`, -1200, "-1,200"},
		{`;;;`, 7, "7"},
		{`0`, 2.4, "2.4"},
		{`0.0%`, 0.07, "7.0%"},
		{`0.0E+00`, 123456, "123456"},
		{`General`, 0.30000000000000004, "0.3"},
		{`h:mm`, 25.5 / 24, "25:30"},
		{`h:mm:ss`, 25.5 / 24, "25:30:00"},
		{`mm:ss.00`, 62.5 / 86400, "1:02.50"},
		{`yyyy`, 42780, "2017"},
	} {
		book := excelize.NewFile()
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
		require.NoError(t, err)
		for cell, row := range map[string][]any{"A1": {"Name", "X"}, "A2": {"A", c.value}, "A3": {"B", c.value}} {
			require.NoError(t, book.SetSheetRow("Sheet1", cell, &row))
		}
		require.NoError(t, book.SetCellStyle("Sheet1", "B2", "B3", style))
		file, err := book.WriteToBuffer()
		require.NoError(t, err)
		reading := deckfile.Read("", file.Bytes())
		require.NoError(t, reading.Err(), c.format)
		require.Equal(t, []string{c.want}, reading.Deck.Cards[0].Labels(), c.format)
	}
}

// altered is the workbook with some of its XML replaced.
func altered(t *testing.T, changes ...string) []byte {
	t.Helper()
	file := ferries(t, "xlsx").File
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	require.NoError(t, err)
	var changed bytes.Buffer
	writer := zip.NewWriter(&changed)
	for _, part := range archive.File {
		from, err := part.Open()
		require.NoError(t, err)
		content, err := io.ReadAll(from)
		require.NoError(t, err)
		to, err := writer.Create(part.Name)
		require.NoError(t, err)
		_, err = strings.NewReplacer(changes...).WriteString(to, string(content))
		require.NoError(t, err)
	}
	require.NoError(t, writer.Close())
	return changed.Bytes()
}

func TestLimitsHoldAsAWorkbookUnpacks(t *testing.T) {
	const end = "</sheetData>"
	for cause, changes := range map[string][]string{
		"unpack to at most 5 MB": {end, strings.Repeat(" ", 2<<20) + end},
		"unpack to at most":      {"Puffin", strings.Repeat("x", 1<<20), end, `<row r="9">` + strings.Repeat(`<c t="s"><v>0</v></c>`, 200) + "</row>" + end},
		"at most 200 columns":    {end, `<row r="9"><c r="XFD9"><v>1</v></c></row>` + end},
		"damaged":                {end, ""},
	} {
		require.ErrorContains(t, deckfile.Read("", altered(t, changes...)).Err(), cause)
	}
	sparse := deckfile.Read("", altered(t, end, `<row r="1048576"><c r="XFD1048576" s="1"/></row>`+end))
	require.NoError(t, sparse.Err())
	require.Len(t, sparse.Deck.Cards, 3)
}
