package deckfile

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A separator parts the cells of a line.
type separator string

const (
	tab       separator = "\t"
	semicolon separator = ";"
	comma     separator = ","
	bar       separator = "|"
	// spaces is the classic format: any run of white space.
	spaces separator = " "
	// gaps is a table lined up by eye: tabs, or two spaces or more.
	gaps separator = "  "
)

func (s separator) isWhiteSpace() bool { return s == spaces || s == gaps }

func isPadding(c rune) bool {
	return c != '\n' && (unicode.IsSpace(c) || c == '\u200b' || c == '\ufeff')
}

// padding is the length of the white space that starts text and is no separator.
func (s separator) padding(text string) int {
	return len(text) - len(strings.TrimLeftFunc(text, func(c rune) bool { return isPadding(c) && (s != tab || c != '\t') }))
}

// endsCell says whether the text starts with a separator or a line end.
func (s separator) endsCell(text string) bool {
	switch {
	case text[0] == '\n':
		return true
	case s == spaces:
		return text[0] == ' ' || text[0] == '\t' || strings.HasPrefix(text, "\u00a0") || strings.HasPrefix(text, "\u3000")
	case s == gaps && text[0] == '\t':
		return true
	default:
		return strings.HasPrefix(text, string(s))
	}
}

// split yields the rows of a text that ends in \n. encoding/csv will not do: it
// either refuses `"Big" Bill` and a space after a quote, or, with LazyQuotes,
// lets them swallow the cards that follow.
func (s separator) split(text string) iter.Seq[row] {
	return func(yield func(row) bool) {
		for line, rest := 1, text; rest != ""; {
			r, after := s.cutRow(rest)
			r.line = line
			line += strings.Count(rest[:len(rest)-len(after)], "\n")
			rest = after
			if !r.isRuling() && !yield(r) {
				return
			}
		}
	}
}

func (s separator) cutRow(text string) (r row, rest string) {
	for {
		field, quoted, after := s.cutCell(text[s.padding(text):])
		if text = after; field != "" && len(r.cells) <= maxColumns {
			c := newCell(field)
			if strings.HasPrefix(c.text, "'") && needsGuard(c.text) {
				c = newCell(c.text[1:])
				c.guarded = true
			}
			c.quoted = quoted
			width := r.width
			r.set(min(width, maxColumns), c)
			r.width = width
		}
		r.width++
		if text[0] == '\n' {
			return r, text[1:]
		}
		if !s.isWhiteSpace() {
			text = text[len(s):]
		}
	}
}

// cutCell leaves the separator or line end at the start of rest.
func (s separator) cutCell(text string) (field string, quoted bool, rest string) {
	if inside, after, ok := cutQuoted(text); ok {
		if s.endsCell(after) {
			return inside, true, after
		}
		if after = after[s.padding(after):]; s.endsCell(after) {
			return inside, true, after
		}
	}
	end := 0
	for !s.endsCell(text[end:]) {
		end++
	}
	return text[:end], false, text[end:]
}

func cutQuoted(text string) (inside, after string, ok bool) {
	if text[0] != '"' {
		return "", "", false
	}
	for i := 1; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if text[i+1] != '"' {
			return strings.ReplaceAll(text[1:i], `""`, `"`), text[i+1:], true
		}
		i++
	}
	return "", "", false
}

// isRuling recognises an empty row, and one that only draws a line.
func (r row) isRuling() bool {
	return !slices.ContainsFunc(r.cells, func(c cell) bool { return strings.Trim(c.text, "-=_*:+|`~ \x1a") != "" })
}
