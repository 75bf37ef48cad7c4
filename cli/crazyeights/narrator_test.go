package crazyeights

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/eights"
	"cardroom/domain/game"
)

func TestThePromptCountsOnlyWhatTheStockCanPay(t *testing.T) {
	question := func(owed, stock int, moves ...string) string {
		board := eights.Board{Owed: owed, StockCount: stock}
		return new(narrator).Question(view.Scene{View: game.View{Board: board, Hand: eights.Hand{}, LegalMoves: moves}})
	}
	require.Equal(t, "draw the 4 cards that you owe (Enter).", question(4, 9, "draw"))
	require.Equal(t, "draw the 3 cards that you owe (Enter).", question(4, 3, "draw"))
	require.Equal(t, "draw the 1 card that you owe (Enter).", question(2, 1, "draw"))
	require.Equal(t, "answer with a card that fits, or draw the 3 that you owe.", question(4, 3, "2H", "draw"))
}

func TestANameThatLooksLikeACardIsNotColoured(t *testing.T) {
	scene := view.Scene{View: game.View{Seat: game.NoSeat}, Names: []string{"KD"}}
	played := eights.CardPlayed{Card: eights.NewCard(5, eights.Hearts), Suit: eights.Hearts}
	require.Equal(t, "KD plays the "+screen.Red("5H")+".", paint(scene.Word(played)))
}

func TestAnUpdateThatContradictsItselfIsRefused(t *testing.T) {
	const update = `{"events": [{"__typename": "RoundScored", "result": {"hands": [[]], "points": [0], "totals": [0]}}],
		"game": {"status": "PLAYING", "turn": 0, "seats": [{}], "legalMoves": [{"notation": "draw"}], "hand": {"cards": ["4C"]}, "board": {"next": 0}}}`
	_, err := Game.Reader.Update([]byte(update))
	require.NoError(t, err)
	for part, wrong := range map[string]string{
		`"next": 0`: `"next": 1`, `"points": [0]`: `"points": []`, `"4C"`: `"4X"`, `"hand":`: `"hund":`, `"PLAYING"`: `"WAITING"`,
	} {
		_, err := Game.Reader.Update([]byte(strings.Replace(update, part, wrong, 1)))
		require.ErrorIs(t, err, api.ErrNonsense, wrong)
	}
}
