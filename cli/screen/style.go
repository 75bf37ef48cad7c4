package screen

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// The styles keep to the terminal's own palette, so that they suit any theme.
var (
	Strong = lipgloss.NewStyle().Bold(true).Render
	Faint  = lipgloss.NewStyle().Faint(true).Render
	Good   = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Green).Render
	Alert  = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Yellow).Render
	Red    = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Red).Render
	Chat   = lipgloss.NewStyle().Foreground(lipgloss.Cyan).Render
)

// Columns prints rows indented, with their cells aligned. On a terminal, a last cell that is too long goes on under itself.
func (s *Screen) Columns(rows [][]string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], lipgloss.Width(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			if indent := lipgloss.Width(line.String()) + 2; i == len(row)-1 && s.width()-indent >= narrowestCell {
				cell = strings.ReplaceAll(wrap(cell, s.width()-indent), "\n", "\n"+strings.Repeat(" ", indent))
			}
			line.WriteString("  " + cell + strings.Repeat(" ", max(widths[i]-lipgloss.Width(cell), 0)))
		}
		s.Say(strings.TrimRight(line.String(), " "))
	}
}

const narrowestCell = 20
