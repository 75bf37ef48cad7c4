package deckfile

import (
	"cmp"
	"regexp"
	"slices"
)

// sampleRows is enough to tell a file's separator.
const sampleRows = 60

// separatorLine is how Excel is told a file's separator.
var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([\t;,|])"?[\t;,| ]*\n`)

// A trial is the start of a file, split by one separator.
type trial struct {
	separator separator
	rows      []row
	numbers   int
	// header indexes rows, and may be None.
	header int
}

func try(s separator, text string) trial {
	t := trial{separator: s}
	for r := range s.split(text) {
		if len(t.rows) == sampleRows {
			break
		}
		t.rows = append(t.rows, r)
		if r.filled() > 1 {
			t.numbers += r.numbers()
		}
	}
	t.header = likeliestHeader(t.rows, s)
	return t
}

// isTable says whether the separator parts most of the lines under a header.
func (t trial) isTable() bool {
	if t.header < 0 {
		return false
	}
	// Commas that make a "header" of numbers are those of "Rex 1,5 2,5".
	if header := t.rows[t.header]; t.separator == comma && 2*count(header.cells, cell.isBare) >= max(header.filled()-1, 1) {
		return false
	}
	body, parted := t.rows[t.header+1:], 0
	for _, r := range body {
		if r.width > 1 {
			parted++
		}
	}
	return t.numbers > 0 && 2*parted > len(body)
}

// isFull says whether every card has a cell under every heading, and no more.
func (t trial) isFull() bool {
	return t.isTable() && !slices.ContainsFunc(t.rows[t.header+1:], func(r row) bool {
		return r.numbers() > 0 && r.filled() != t.rows[t.header].filled()
	})
}

// isRaggedTabs says whether tabs leave the cards in different columns.
func (t trial) isRaggedTabs() bool {
	return t.separator == tab && slices.ContainsFunc(t.rows[t.header+1:], func(r row) bool { return len(r.cells) != len(t.rows[t.header].cells) })
}

// hasCardOn says whether the rows make a full table with a card on this line.
func (t trial) hasCardOn(line int) bool {
	return t.isFull() && slices.ContainsFunc(t.rows[t.header+1:], func(r row) bool {
		return r.line == line && count(r.cells, cell.isBare) == t.rows[t.header].filled()-1
	})
}

// chooseSeparator returns a file's separator, and the text to split by it. White
// space comes last: it would take the 100 of "Audi 100" for a missing value.
func chooseSeparator(text string) (separator, string) {
	if line := separatorLine.FindStringSubmatch(text); line != nil {
		return separator(line[1]), "\n" + text[len(line[0]):]
	}
	trials := []trial{try(tab, text), try(semicolon, text), try(comma, text), try(bar, text)}
	classic, linedUp := try(spaces, text), try(gaps, text)
	isDoubtful := func(t trial) bool { return !t.isTable() || classic.hasCardOn(t.rows[t.header].line) }
	tables := slices.DeleteFunc(slices.Clone(trials), isDoubtful)
	switch {
	case linedUp.isFull() && !isDoubtful(linedUp) && (len(tables) == 0 || likeliest(tables).isRaggedTabs()):
		return gaps, text
	case len(tables) > 0:
		return likeliest(tables).separator, text
	case classic.isFull():
		return spaces, text
	default:
		return withMostNumbers(append(trials, classic)).separator, text
	}
}

// likeliest returns the first table, unless another finds more numbers without
// passing over its header.
func likeliest(tables []trial) trial {
	best := tables[0]
	for _, t := range tables[1:] {
		if t.numbers > best.numbers && t.rows[t.header].line <= best.rows[best.header].line {
			best = t
		}
	}
	return best
}

func withMostNumbers(trials []trial) trial {
	return slices.MaxFunc(trials, func(a, b trial) int { return cmp.Or(a.numbers-b.numbers, min(a.header, 0)-min(b.header, 0)) })
}
