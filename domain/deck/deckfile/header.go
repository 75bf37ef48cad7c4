package deckfile

import (
	"slices"
	"strings"
)

// A shape is what most of a file's cards look like.
type shape struct{ filled, numbers int }

func usualShape(rows []row) shape {
	var shapes []shape
	for _, r := range rows {
		if numbers, filled := r.numbers(), r.filled(); numbers > 0 && filled > 1 {
			shapes = append(shapes, shape{filled, numbers})
		}
	}
	// From the end, so that a tie goes to a card and not to a title.
	slices.Reverse(shapes)
	return commonest(shapes)
}

// commonest returns the most frequent item, the earliest of those that tie.
func commonest[T comparable](items []T) (none T) {
	if len(items) == 0 {
		return none
	}
	counts := make(map[T]int)
	for _, item := range items {
		counts[item]++
	}
	return slices.MaxFunc(items, func(a, b T) int { return counts[a] - counts[b] })
}

// findHeader returns the row that most looks like the headings of the cards
// under it, or -1 if no row has two cells.
func findHeader(rows []row, s separator) int {
	usual := usualShape(rows)
	isCard := func(i int) bool {
		return usual.numbers > 0 && i < len(rows) && rows[i].filled() > 1 && rows[i].numbers() >= usual.numbers
	}
	var candidates []int
	var doubts [][]bool
	for i, r := range rows {
		if r.filled() > 1 {
			isSetApart := i+1 < len(rows) && rows[i+1].line > r.line+1
			candidates, doubts = append(candidates, i), append(doubts, append(headerDoubts(r, usual, s), isSetApart))
		}
		if isCard(i) && isCard(i+1) {
			break
		}
	}
	if len(candidates) == 0 {
		return -1
	}
	return candidates[leastDoubtful(doubts)]
}

// headerDoubts are the reasons not to take a row for the header, gravest first.
func headerDoubts(r row, usual shape, s separator) []bool {
	missing, extra := usual.filled-r.filled(), 0
	if s == spaces {
		// Names of several words make cards longer than their header.
		missing, extra = usual.numbers+1-r.filled(), r.filled()-usual.filled
	}
	mostly := func(is func(string) bool) bool { return r.count(is) > 0 && 2*r.count(is) >= r.filled()-1 }
	hasNameHeading := r.count(isNameHeading) > 0 || isUsualFirstHeading(r.at(0))
	return []bool{
		2*r.filled() <= usual.filled && missing > 0,
		mostly(isBareNumber) && r.count(isNameHeading) == 0,
		r.isComment(s),
		!hasNameHeading && (r.isDirections() || mostly(isPlaceholder)),
		r.numbers() >= usual.numbers,
		missing > 1,
		!hasNameHeading,
		r.count(isBareNumber) > 0,
		missing > 0 || extra > 0,
	}
}

// isDirections says whether a row is all "higher" and "lower", but for a label.
func (r row) isDirections() bool {
	return r.count(isDirection) >= max(r.filled()-1, 1)
}

// leastDoubtful returns the first candidate whose gravest doubt is the least grave.
func leastDoubtful(doubts [][]bool) (best int) {
	for i := range doubts {
		if slices.CompareFunc(doubts[i], doubts[best], func(a, b bool) int { return oneIf(a) - oneIf(b) }) < 0 {
			best = i
		}
	}
	return best
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// cutComment removes a "# remark" that follows the last of a header's headings.
func cutComment(header row, headings int) (row, string) {
	for i := max(headings-1, 0); i < len(header.cells); i++ {
		heading, remark, found := strings.Cut(" "+header.at(i)+" ", " # ")
		remark = strings.TrimSpace(remark + joined(header.cells[i+1:], " "))
		isHeading := heading == "" && i < headings || remark == "" || strings.HasPrefix(remark, "of ")
		if !found || header.cells[i].quoted || isHeading {
			continue
		}
		header.cells = slices.Clone(header.cells[:i])
		if heading != "" {
			header.cells = append(header.cells, newCell(heading, false))
		}
		header.width = len(header.cells)
		return header, remark
	}
	return header, ""
}
