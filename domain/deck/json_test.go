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
	require.Equal(t, []float64{8}, again.Cards[0].Values)
}
