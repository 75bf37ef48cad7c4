package screen

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Offer says which lines Tab completes from now on. One that ends in a space or a colon is a stem:
// it stands for the lines that go on from it, until it has been typed.
func (s *Screen) Offer(lines ...string) {
	if s.editor != nil {
		s.editor.offers.Store(&lines)
	}
}

// Stem is the offers of a word that takes one of several endings.
func Stem(stem string, endings ...string) []string {
	lines := []string{stem}
	for _, ending := range endings {
		lines = append(lines, stem+ending)
	}
	return lines
}

// complete adds what all the offers that begin with typed have in common. If that is nothing, it lists them.
func complete(typed string, offers []string) (completed string, choices []string) {
	length := len([]rune(typed))
	for _, offer := range offers {
		if len(shared(offer, typed)) == length && !slices.Contains(choices, offer) {
			choices = append(choices, offer)
		}
	}
	for _, stem := range slices.Clone(choices) {
		if strings.HasSuffix(stem, " ") || strings.HasSuffix(stem, ":") {
			reached := len([]rune(stem)) == length
			choices = slices.DeleteFunc(choices, func(offer string) bool { return strings.HasPrefix(offer, stem) && (offer == stem) == reached })
		}
	}
	if len(choices) == 0 {
		return typed, nil
	}
	completed = choices[0]
	for _, choice := range choices {
		completed = string(shared(completed, choice))
	}
	if len(choices) == 1 || len([]rune(completed)) > length {
		return completed, nil
	}
	return typed, choices
}

// shared is as much of a's beginning as b has too, whatever its letter case and accents.
func shared(a, b string) []rune {
	first, second, n := []rune(a), []rune(b), 0
	for n < min(len(first), len(second)) && Alike(string(first[n]), string(second[n])) {
		n++
	}
	return first[:n]
}

// inRows lists choices, and breaks none of them across rows.
func inRows(choices []string, width int) string {
	var rows, row string
	for _, choice := range choices {
		choice = "  " + strings.TrimRight(choice, " :")
		if row != "" && ansi.StringWidth(row+choice) >= width {
			rows, row = rows+row+"\n", ""
		}
		row += choice
	}
	return rows + row + "\n"
}
