package eights

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
)

// The vector is that of docs/shuffle.md, from a separate program.
func TestARefillMatchesTheVector(t *testing.T) {
	var due Cards
	for sign := range strings.FieldsSeq("1S 9S KS 7H QH 10D 8C JC") {
		card, _ := ParseCard(sign)
		due |= card.Set()
	}
	vector := &deals{shuffle: game.Shuffle{Seed: "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f", Entropy: []string{"Zoë", ""}}}
	require.Equal(t, "[JC 8C 10D 7H QH 1S KS 9S]", fmt.Sprint(vector.refills(1).order(2, due)))
}
