package deck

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
func commonest[T comparable](items []T) (best T) {
	counts := make(map[T]int)
	for _, item := range items {
		counts[item]++
	}
	most := 0
	for _, item := range items {
		if counts[item] > most {
			best, most = item, counts[item]
		}
	}
	return best
}

// findHeader returns the row that most looks like the headings of the cards
// under it, or -1 if no row has two cells.
func findHeader(rows []row, s separator) int {
	usual := usualShape(rows)
	isCard := func(i int) bool {
		return usual.numbers > 0 && i < len(rows) && rows[i].filled() > 1 && rows[i].numbers() >= usual.numbers
	}
	best, fewest := -1, []int(nil)
	for i, r := range rows {
		if r.filled() > 1 {
			if doubts := headerDoubts(rows, i, usual, s); best < 0 || slices.Compare(doubts, fewest) < 0 {
				best, fewest = i, doubts
			}
		}
		if isCard(i) && isCard(i+1) {
			break
		}
	}
	return best
}

// headerDoubts are the reasons not to take a row for the header, gravest first.
func headerDoubts(rows []row, i int, usual shape, s separator) []int {
	r := rows[i]
	missing, extra := max(usual.filled-r.filled(), 0), 0
	if s == spaces {
		// Names of several words make cards longer than their header.
		missing, extra = max(usual.numbers+1-r.filled(), 0), max(r.filled()-usual.filled, 0)
	}
	hasNameHeading := r.count(isNameHeading) > 0 || isUsualFirstHeading(r.at(0))
	return []int{
		oneIf(2*r.filled() <= usual.filled && missing > 0),
		oneIf(r.count(isBareNumber) > 0 && r.numbers() >= usual.numbers && !hasNameHeading),
		oneIf(r.isComment() || s == spaces && r.at(0) == "#"),
		oneIf(r.count(isDirection) >= r.filled()-1 && r.count(isDirection) > 0 && !hasNameHeading),
		oneIf(2*r.count(isPlaceholder) >= r.filled()-1 && r.count(isPlaceholder) > 0 && !hasNameHeading),
		oneIf(r.numbers() >= usual.numbers && !hasNameHeading),
		oneIf(missing > 1),
		oneIf(!hasNameHeading),
		r.count(isBareNumber),
		missing + extra,
		oneIf(i+1 < len(rows) && rows[i+1].line > r.line+1),
	}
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
