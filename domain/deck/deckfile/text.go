package deckfile

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// mistakenFiles are what people offer as decks, by their first bytes.
var mistakenFiles = map[string]string{
	"\xd0\xcf\x11\xe0": "document",
	"<?xml":            "document",
	"%PDF-":            "pdf",
	"\x89PNG":          "picture",
	"\xff\xd8\xff":     "picture",
	`{\rtf`:            "rich-text",
}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	fence    = regexp.MustCompile("(?m)^ {0,3}(```+|~~~+) ?[\\w-]*[ \t]*$")
)

func (r *reader) readText(file []byte) bool {
	for start, kind := range mistakenFiles {
		if bytes.HasPrefix(file, []byte(start)) {
			return r.refuse(0, words.Say("deckfile.is."+kind))
		}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	text := lineEnds.Replace(string(decoded))
	if bad := strings.IndexFunc(text, func(c rune) bool { return c == utf8.RuneError || c == 0 }); err != nil || bad >= 0 {
		return r.refuse(lineAt(text, max(bad, 0)), words.Say("deckfile.not-utf8"))
	}
	if text = fence.ReplaceAllString(text, "") + "\n"; startsAsJSON(text) {
		return r.readJSON(text)
	}
	r.separator, text = chooseSeparator(text)
	// Spreadsheets that write decimal commas part their cells with semicolons,
	// and the classic format has no thousands separators of its own.
	r.writesPoint = r.separator == comma || r.separator.isWhiteSpace() && !commaInNumber.MatchString(text)
	for next := range r.separator.split(text) {
		if !r.add(next) {
			return false
		}
	}
	if header := likeliestHeader(r.rows, r.separator); header != None {
		r.fitToHeader(header)
	}
	return true
}

var commaInNumber = regexp.MustCompile(`\d,\d`)

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

// fitToHeader mends what splitting cannot know: where a header's remark begins, and which words make one cell.
func (r *reader) fitToHeader(header int) {
	var lengths []int
	for _, below := range r.rows[header+1:] {
		lengths = append(lengths, len(below.cells))
	}
	if remark := r.rows[header].cutRemark(commonest(lengths)); remark != "" {
		r.note(header, None, words.Say("deckfile.comment", "text", game.Quote(remark)))
	}
	headings := r.rows[header].cells
	for i := header + 1; i < len(r.rows); i++ {
		switch below := &r.rows[i]; {
		case below.width == len(headings)-1 && below.numbers() == 0 && count(below.cells, mayBeDirection)+count(below.cells, isMin) == below.width:
			// A row of directions may have no cell for the names.
			below.cells = slices.Insert(below.cells, max(slices.IndexFunc(headings, isNameHeading), 0), cell{})
			below.width++
		case r.separator == spaces && !below.isComment(spaces):
			below.regroupWords(len(headings))
		}
	}
}

// cutRemark removes a "# remark" that follows the last of a header's headings.
func (r *row) cutRemark(headings int) string {
	for i := max(headings-1, 0); i < len(r.cells); i++ {
		heading, remark, found := strings.Cut(" "+r.cells[i].text+" ", " # ")
		remark = strings.TrimSpace(remark + joined(r.cells[i+1:], " "))
		isHeading := heading == "" && i < headings || remark == "" || strings.HasPrefix(remark, "of ")
		if found && !r.cells[i].quoted && !isHeading {
			r.cells = r.cells[:i]
			r.set(i, newCell(heading))
			r.width = len(r.cells)
			return remark
		}
	}
	return ""
}

// regroupWords fits a classic line that has more words than the header, where
// that can be done in one way only: "Snow Leopard 5 7", or "Rex 12 kg 7".
func (r *row) regroupWords(columns int) {
	extra := len(r.cells) - columns
	if extra <= 0 || columns < 2 {
		return
	}
	isValue := func(c cell) bool { return c.isNumber() || isMissing(c) }
	start := slices.IndexFunc(r.cells[1:], cell.isBare) + 1
	if count(r.cells[extra+1:], isValue) == columns-1 && !r.at(extra).isNumber() {
		start = extra + 1
	}
	cells := []cell{newCell(joined(r.cells[:start], " "))}
	for _, c := range r.cells[start:] {
		if last := &cells[len(cells)-1]; len(cells) > 1 && !isValue(c) && last.isBare() {
			*last = newCell(last.text + " " + c.text)
		} else {
			cells = append(cells, c)
		}
	}
	if start > 0 && len(cells) == columns {
		r.cells, r.width = cells, columns
	}
}
