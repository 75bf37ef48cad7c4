package deck_test

import (
	"bytes"
	"runtime"
	"testing"
	"weak"

	"github.com/stretchr/testify/require"

	"cardroom/domain/deck"
)

func TestADeckIsInMemoryOnceWhileItIsUsedAndThenNotAtAll(t *testing.T) {
	d := mustRead(t, "Name,Legs\nSpider,8\nHen,2")
	text := d.JSON()
	for spelling, same := range map[string]bool{
		string(text):       true,
		" " + string(text): true,
		string(bytes.Replace(text, []byte("8"), []byte("6"), 1)): false,
	} {
		read, err := deck.FromJSON([]byte(spelling))
		require.NoError(t, err)
		require.Equal(t, same, read == d, spelling)
	}

	unused := weak.Make(d)
	runtime.GC()
	require.Nil(t, unused.Value())
	again, err := deck.FromJSON(text)
	require.NoError(t, err)
	require.Equal(t, []deck.Value{new(8.0)}, again.Cards[0].Values)
}

func TestAMissingValueIsNullEvenInAWholeCategory(t *testing.T) {
	const text = `{"categories":[{"name":"Legs","lowerWins":false},{"name":"Age","lowerWins":true}],` +
		`"cards":[{"name":"Eel","values":[0,null]},{"name":"Fog","values":[null,null]}]}`
	d, err := deck.FromJSON([]byte(text))
	require.NoError(t, err)
	require.Equal(t, []string{"0", "–"}, d.Cards[0].Labels())
	require.Equal(t, text, string(d.JSON()))
}
