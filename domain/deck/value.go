package deck

import (
	"cmp"
	"math"
)

// A Value is a card's number in one category, or nil if the card lacks one.
type Value = *float64

func notFinite(v Value) bool { return v != nil && (math.IsNaN(*v) || math.IsInf(*v, 0)) }

// Dash is how a missing value is printed.
const Dash = "–"

// Compare is positive if the value a wins against b, and 0 if they tie. A missing
// value loses to every number, and ties with another missing one.
func (c *Category) Compare(a, b Value) int {
	switch {
	case a == nil && b == nil:
		return 0
	case a == nil:
		return -1
	case b == nil:
		return +1
	case c.LowerWins:
		return cmp.Compare(*b, *a)
	}
	return cmp.Compare(*a, *b)
}
