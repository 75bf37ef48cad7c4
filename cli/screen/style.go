package screen

import "charm.land/lipgloss/v2"

// The styles keep to the terminal's own palette, so that they suit any theme.
var (
	Strong = lipgloss.NewStyle().Bold(true).Render
	Faint  = lipgloss.NewStyle().Faint(true).Render
	Good   = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Green).Render
	Alert  = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Yellow).Render
	Red    = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Red).Render
	Chat   = lipgloss.NewStyle().Foreground(lipgloss.Cyan).Render
)
