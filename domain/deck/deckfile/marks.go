package deckfile

import (
	"cmp"
	"regexp"
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

type place struct{ row, column int }

// Evidence is what some numbers show of their decimal mark.
type evidence struct {
	// witnesses can be read with one mark only, and doubtful numbers with both.
	witnesses [2][]place
	doubtful  []place
	// grouped counts the witnesses with a point or a comma between thousands.
	grouped int
	// sure counts the witnesses that are no thousands with a digit too few or too many.
	sure [2]int
}

func (r *reader) evidenceIn(rows []int, columns ...int) (e evidence) {
	for _, column := range columns {
		doubtful, slips := len(e.doubtful), [2]int{}
		for _, row := range rows {
			n := r.rows[row].at(column).number
			if n == nil {
				continue
			}
			if m, proven := n.onlyMark(); proven {
				e.witnesses[m] = append(e.witnesses[m], place{row, column})
				if strings.Contains(n.digits, ",."[m:m+1]) {
					e.grouped++
				}
				if e.sure[m]++; mayBeSlip(n.digits) {
					slips[m]++
				}
			} else if n.hasTwoReadings() {
				e.doubtful = append(e.doubtful, place{row, column})
			}
		}
		if len(e.doubtful) > doubtful {
			e.sure = [2]int{e.sure[Point] - slips[Point], e.sure[Comma] - slips[Comma]}
		}
	}
	return e
}

var mayBeSlip = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d+$`).MatchString

// settles returns the mark of which there are too many witnesses for them to be slips.
func (r *reader) settles(e evidence) *Mark {
	for _, m := range []Mark{Point, Comma} {
		needed := min(2+len(e.doubtful)/10, 5)
		if m == Comma && r.writesPoint {
			needed = max(2, min(len(e.doubtful), 5))
		}
		if n := len(e.witnesses[m]); (n >= needed || e.sure[m] >= 2) && n > 2*len(e.witnesses[1-m]) {
			return &m
		}
	}
	return nil
}

// chooseMarks returns the mark that each category's numbers must have. It is nil
// where each number speaks for itself, and where the mark is asked for.
func (r *reader) chooseMarks(rows []int) []*Mark {
	marks, all := make([]*Mark, len(r.categories)), r.evidenceIn(rows, r.categories...)
	usual := r.settles(all)
	if usual == nil && r.writesPoint && len(all.witnesses[Comma]) == 0 {
		usual = new(Point)
	} else if r.writesPoint && r.separator == "" && usual != nil && *usual == Comma {
		// In a workbook or JSON, commas in texts say nothing of the true numbers beside them.
		usual = nil
	}
	used := [2]bool{len(all.witnesses[Point]) > 0, len(all.witnesses[Comma]) > 0}
	var unsettled []place
	for i, column := range r.categories {
		own := r.evidenceIn(rows, column)
		if marks[i] = r.source.DecimalMark; marks[i] != nil || len(all.doubtful)+all.grouped == 0 {
			continue
		}
		if marks[i] = cmp.Or(r.settles(own), usual); marks[i] == nil {
			unsettled = append(unsettled, own.doubtful...)
		} else if len(own.doubtful) > 0 {
			used[*marks[i]] = true
		}
	}
	switch r.DecimalMark = r.source.DecimalMark; {
	case len(unsettled) > 0:
		r.askForMark(unsettled[0], all)
	case r.DecimalMark == nil && used == [2]bool{Point: true}:
		r.DecimalMark = new(Point)
	case r.DecimalMark == nil && used == [2]bool{Comma: true}:
		r.DecimalMark = new(Comma)
	}
	return marks
}

func (r *reader) cellAt(p place) cell { return r.rows[p.row].at(p.column) }

// askForMark names the cell that would have settled it, since that may be a slip.
func (r *reader) askForMark(at place, all evidence) {
	c := r.cellAt(at)
	reason := words.Say("deckfile.two-readings", "text", game.Quote(c.text), "first", words.Decimal(c.number.readings[Point]), "second", words.Decimal(c.number.readings[Comma]))
	var choices []Choice
	for _, m := range []Mark{Point, Comma} {
		label := words.Say("deckfile.choice.mark", "text", game.Quote(c.text), "number", words.Decimal(c.number.readings[m]))
		choices = append(choices, Choice{Label: label, Flag: "--decimal " + m.String(), DecimalMark: &m})
		if len(all.witnesses[m]) > 0 {
			at = all.witnesses[m][0]
			reason = words.Say("deckfile.lone-mark."+m.String(), "text", game.Quote(r.cellAt(at).text), "other", game.Quote(c.text), "first", words.Decimal(c.number.readings[Point]), "second", words.Decimal(c.number.readings[Comma]))
		}
	}
	r.problem(at.row, at.column, reason, choices...)
}
