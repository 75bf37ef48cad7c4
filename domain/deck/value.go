package deck

import (
	"cmp"
	"math"
	"strconv"
)

// A Value is a card's number in one category, or nil if the card lacks one.
type Value = *float64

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

// Label prints a value with its unit.
func (c *Category) Label(value Value) string {
	if value == nil {
		return Dash
	}
	size, notation := math.Abs(*value), byte('f')
	if size >= 1e15 || size > 0 && size < 1e-6 {
		notation = 'e'
	}
	label := c.Prefix + strconv.FormatFloat(size, notation, -1, 64)
	if *value < 0 {
		label = "-" + label
	}
	if c.Suffix != "" && c.Suffix != "%" && c.Suffix != "°" && c.Suffix[0] != '/' {
		label += " "
	}
	return label + c.Suffix
}
