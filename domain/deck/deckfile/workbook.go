package deckfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

const zipStart = "PK\x03\x04"

// UnpackedBytes is how much of a workbook there is to read. It is 0 for another file, and for one that is refused unread.
func (s Source) UnpackedBytes() int {
	if archive, err := zip.NewReader(bytes.NewReader(s.File), int64(len(s.File))); err == nil && len(s.File) <= MaxFileBytes {
		return unpackedBytes(archive) % (maxUnpackedBytes + 1)
	}
	return 0
}

func unpackedBytes(archive *zip.Reader) (size int) {
	for _, part := range archive.File {
		size = min(size+int(min(part.UncompressedSize64, maxUnpackedBytes+1)), maxUnpackedBytes+1)
	}
	return size
}

var errUnpacksTooFar = errors.New("the workbook unpacks too far")

// vet finds what excelize would not: XML that breaks off, which it takes for the
// last row, and a long text or number format that it would copy for each of many cells.
func vet(file []byte) error {
	const mostCopied, formatWeight = 100 << 20, 10
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return err
	}
	if unpackedBytes(archive) > maxUnpackedBytes {
		return errUnpacksTooFar
	}
	var cells, longest int64
	for _, part := range archive.File {
		content, err := part.Open()
		if err != nil {
			return err
		}
		d := xml.NewDecoder(content)
		d.CharsetReader = charset.NewReaderLabel
		for starts := []int64{}; err == nil; {
			var token xml.Token
			offset := d.InputOffset()
			token, err = d.Token()
			switch element := token.(type) {
			case xml.StartElement:
				starts = append(starts, offset)
			case xml.EndElement:
				switch size := d.InputOffset() - starts[len(starts)-1]; element.Name.Local {
				case "c":
					cells++
				case "si":
					longest = max(longest, size)
				case "numFmt":
					longest = max(longest, size*formatWeight)
				}
				starts = starts[:len(starts)-1]
			}
		}
		if !errors.Is(err, io.EOF) && strings.HasSuffix(part.Name, ".xml") {
			return err
		}
	}
	if cells*longest > mostCopied {
		return errUnpacksTooFar
	}
	return nil
}

func (r *reader) readWorkbook(file []byte) bool {
	if err := vet(file); errors.Is(err, errUnpacksTooFar) {
		return r.refuse(0, words.Say("deckfile.unpacks-too-far", "megabytes", maxUnpackedBytes>>20))
	} else if err != nil {
		return r.refuse(0, words.Say("deckfile.is.document"))
	}
	// With both limits the same, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(file), excelize.Options{UnzipSizeLimit: maxUnpackedBytes, UnzipXMLSizeLimit: maxUnpackedBytes, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil || len(book.GetSheetList()) == 0 {
		return r.refuse(0, words.Say("deckfile.is.document"))
	}
	defer book.Close()
	const mostSheets = 200
	sheets := book.GetSheetList()
	sheets = slices.DeleteFunc(sheets[:min(len(sheets), mostSheets)], func(name string) bool {
		visible, _ := book.GetSheetVisible(name)
		return !visible
	})
	r.writesPoint = true
	return r.chooseSheet(sheets, func(sheet int) bool { return r.readSheet(book, sheets[sheet]) })
}

// readSheet streams, since excelize's other calls make room for every cell that a sheet claims.
func (r *reader) readSheet(book *excelize.File, name string) bool {
	shown, err := book.Rows(name)
	stored, errAgain := book.Rows(name)
	if err != nil || errAgain != nil {
		return r.refuse(0, words.Say("deckfile.is.document"))
	}
	size, width, hidden, rounded := 0, 0, 0, false
	for line := 1; shown.Next() && stored.Next(); line++ {
		isHidden := shown.GetRowOpts().Hidden
		texts, err := shown.Columns()
		values, errAgain := stored.Columns(excelize.Options{RawCellValue: true})
		if err != nil || errAgain != nil {
			return r.refuse(0, words.Say("deckfile.is.document"))
		}
		texts = append(texts, make([]string, max(len(values)-len(texts), 0))...)
		roundedAt := None
		for column, value := range values {
			var isRounded bool
			if texts[column], isRounded = cellText(texts[column], value); isRounded && !rounded {
				rounded, roundedAt = true, column
			}
			size += len(texts[column]) + 1
		}
		if size > MaxFileBytes {
			return r.refuse(0, words.Say("deckfile.too-large", "megabytes", MaxFileBytes>>20))
		}
		next := newRow(line, texts)
		if len(texts) > maxColumns && strings.Join(texts[maxColumns:], "") != "" {
			next.set(maxColumns, newCell("?"))
		}
		if next.filled() == 0 {
			continue
		}
		if !r.add(next) {
			return false
		}
		if width = max(width, len(next.cells)); isHidden {
			hidden++
		}
		if roundedAt != None {
			r.note(len(r.rows)-1, None, words.Say("deckfile.rounded", "stored", game.Quote(values[roundedAt]), "text", game.Quote(texts[roundedAt])))
		}
	}
	for i := range r.rows {
		r.rows[i].width = width
	}
	if hidden > 0 {
		r.note(None, None, words.Say("deckfile.hidden-rows", "count", hidden))
	}
	return shown.Error() == nil || r.refuse(0, words.Say("deckfile.is.document"))
}

// cellText is a cell as its sheet shows it, with any digits that the sheet's format
// hides. Only a fraction that no one typed, such as a third, stays rounded.
func cellText(shown, stored string) (text string, rounded bool) {
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil || shown == stored {
		return shown, false
	}
	c := newCell(shown)
	switch {
	case !c.isFilled() || isMissing(c):
		// Accountants' formats show 0 as a dash.
		return stored, false
	case !c.isNumber() || c.number.readings[Point] == "":
		return shown, false
	case c.number.unit.isTime:
		return wholeTime(c, value), false
	case c.number.unit.suffix == "%":
		value *= 100
	}
	n := c.number
	seen, _ := n.value(Point)
	// A spreadsheet keeps 15 digits, and people type fewer than 12.
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
	typed, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 12, 64), 64)
	isScaled := math.Abs(seen-value) > math.Pow10(-len(n.decimals(Point))) && !strings.ContainsAny(n.readings[Point], "eE")
	if seen == value || isScaled || typed != value {
		return shown, seen != value && !isScaled
	}
	category := deck.Category{Prefix: n.unit.prefix, Suffix: n.unit.suffix, Format: deck.Format{Thousands: n.thousands(Point)}}
	return category.Label(&value), false
}

// wholeTime gives back the hours that "mm:ss" hides, and the days that "h:mm" and "h:mm:ss" do.
func wholeTime(c cell, days float64) string {
	const longest = 100 // Past this many days, it is a date with a time of day.
	seen, _ := c.number.value(Point)
	clocks := [][2]float64{{86400, 86400}}
	if c.number.time == deck.Minutes {
		clocks = [][2]float64{{86400, 3600}, {1440, 1440}}
	}
	for _, clock := range clocks {
		if laps := (days*clock[0] - seen) / clock[1]; days < longest && math.Abs(laps-math.Round(laps))*clock[1] < 1 && (seen > 0 || clock[0] == clock[1]) {
			category := deck.Category{Format: deck.Format{Time: c.number.time, Decimals: len(c.number.decimals(Point))}}
			return category.Label(new(seen + math.Round(laps)*clock[1]))
		}
	}
	return c.text
}
