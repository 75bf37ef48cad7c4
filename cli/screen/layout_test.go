package screen

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTextIsBrokenAtSpacesAlone(t *testing.T) {
	assert.Equal(t, "the code\n7KQ2M-X9TCD\nor\nhttp://my-host/join", wrap("the code 7KQ2M-X9TCD or http://my-host/join", 12))
}

func TestRowsFitTheWindowAndAreLeftAloneInAPipe(t *testing.T) {
	rows := [][]string{{"Wolfeschlegelsteinhausen (you)", "3 cards"}, {"Bob", "9 cards"}}
	assert.Equal(t, []string{"  Wolfeschlegelsteinhausen (you)  3 cards", "  Bob                             9 cards"}, columns(rows, 0))
	assert.Equal(t, []string{"  Wolfeschlegelst… (you)  3 cards", "  Bob                     9 cards"}, columns(rows, 33))
	assert.Equal(t, []string{"  hint  suggest a move, from\n        what you can see"}, columns([][]string{{"hint", "suggest a move, from what you can see"}}, 30))
}
