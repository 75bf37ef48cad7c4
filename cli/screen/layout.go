package screen

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

const (
	gap = "  "
	// narrowest is the least width to which a cell is wrapped or shortened.
	narrowest = 20
	// ending is how much a shortened cell keeps of its end, which may say "(you)" or tell two names apart.
	ending = 6
)

// Columns prints rows indented, with their cells aligned.
func (s *Screen) Columns(rows [][]string) { s.Say(columns(rows, s.width())...) }

// columns fits rows to a width, unless that is 0. A row's last cell goes on under
// itself, and if that is not enough the widest column is shortened.
func columns(rows [][]string, width int) (lines []string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], lipgloss.Width(cell))
		}
	}
	if last := len(widths) - 1; width > 0 && last > 0 {
		needed := min(widths[last], narrowest) + len(gap)*len(widths)
		for _, w := range widths[:last] {
			needed += w
		}
		if widest := slices.Index(widths, slices.Max(widths[:last])); needed > width && widths[widest] > narrowest {
			widths[widest] = max(widths[widest]-(needed-width), narrowest)
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			switch indent, length := lipgloss.Width(line.String())+len(gap), lipgloss.Width(cell); {
			case i == len(row)-1 && width-indent >= narrowest:
				cell = strings.ReplaceAll(wrap(cell, width-indent), "\n", "\n"+strings.Repeat(" ", indent))
			case i < len(row)-1 && length > widths[i]:
				cell = ansi.Truncate(cell, widths[i]-ending, "…") + ansi.TruncateLeft(cell, length-ending, "")
			}
			line.WriteString(gap + cell + strings.Repeat(" ", max(widths[i]-lipgloss.Width(cell), 0)))
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}

// wrap breaks a text at spaces alone, so that a link or a code can be copied. A width of 0 breaks nothing.
func wrap(text string, width int) string {
	if width <= 0 || lipgloss.Width(text) <= width {
		return text
	}
	var rows []string
	for line := range strings.SplitSeq(text, "\n") {
		row := ""
		for word := range strings.SplitAfterSeq(line, " ") {
			if strings.TrimSpace(row) != "" && lipgloss.Width(row+strings.TrimRight(word, " ")) > width && word != " " {
				rows, row = append(rows, strings.TrimRight(row, " ")), ""
			}
			row += word
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n")
}
