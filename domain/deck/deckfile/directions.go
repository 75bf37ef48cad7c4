package deckfile

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// isDirections says whether a row is all "higher" and "lower", but for a label.
func (r row) isDirections() bool {
	return r.numbers() == 0 && count(r.cells, isDirection) >= max(r.filled()-1, 1)
}

// mayBeDirection also recognises a misspelt one, and one in words that are not understood.
func mayBeDirection(c cell) bool {
	word := strings.ToLower(c.text)
	if _, isUnit := measures[word]; isUnit || word == "" {
		return false
	}
	return isDirection(c) || hintsAtDirection(c) || slices.ContainsFunc(strings.Fields("lower higher lowest highest smaller smallest bigger larger"), func(direction string) bool {
		slips := 1
		if word[0] == direction[0] {
			slips = 2
		}
		return len(word) <= len(direction)+slips && levenshtein.ComputeDistance(word, direction) <= slips
	})
}

// takeDirections says whether a row tells which values win.
func (r *reader) takeDirections(i int) bool {
	row := r.rows[i]
	if row.numbers() > 0 {
		return false
	}
	// "min" among other units is minutes.
	values := r.values(i)
	if count(values, mayBeDirection) == 0 && count(values, isMin) < max(count(values, cell.isFilled), 1) {
		return false
	}
	switch name := row.at(r.names); {
	case r.directions != None:
		r.problem(i, None, words.Say("deckfile.directions-twice"))
	case row.width < r.width && r.separator.isWhiteSpace() || isDirection(name) && count(values, cell.isFilled) < len(values):
		r.problem(i, None, words.Say("deckfile.directions-astray"))
	case name.isFilled():
		r.note(i, None, words.Say("deckfile.directions", "text", game.Quote(name.text)))
	}
	r.directions = i
	return true
}

// lowerWins heeds an answer first, then the row of directions, then a heading or label.
func (r *reader) lowerWins(column int, name string) bool {
	var word cell
	if r.directions != None {
		word = r.rows[r.directions].at(column)
	}
	mayBeMinutes := isMin(word) && count(r.rows[r.directions].cells, mayBeDirection) == 0
	switch given := r.answers[column].LowerWins; {
	case r.source.LowerWins != nil:
		return slices.ContainsFunc(r.source.LowerWins, func(lower string) bool { return strings.EqualFold(lower, name) })
	case given != nil:
		return *given
	case isDirection(word) && !mayBeMinutes:
		return isLower(word)
	case word.isFilled():
		r.problem(r.directions, column, words.Say("deckfile.no-direction", "text", game.Quote(word.text)),
			r.mend(r.directions, column, "lower", words.Say("deckfile.choice.lower")),
			r.mend(r.directions, column, "higher", words.Say("deckfile.choice.higher")))
	}
	return r.Columns[column].LowerWins || saysLowerWins(cell{text: name})
}
