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

// scene is the first seat's view of a rigged deal, after some moves.
func scene(t *testing.T, options, deal string, moves ...string) view.Scene {
	t.Helper()
	setup := game.Setup{Options: []byte("{" + options + "}"), Deals: []byte("[" + deal + "]")}
	record := game.Record{Game: eights.Kind, Players: []string{"Ann", "Bob"}, Setup: setup, Moves: moves}
	match, err := record.Final(game.Engines{eights.Engine(nil)})
	require.NoError(t, err)
	return view.SceneOf(match, record.Players, 0)
}

func TestThePromptCountsOnlyWhatTheStockCanPay(t *testing.T) {
	question := func(options, held, stock string) string {
		deal := `{"hands": [["9S", "9C", ` + held + `], ["2H", "3S"]], "top": "5H", "leader": 1, "stock": [` + stock + `]}`
		return new(narrator).Question(scene(t, options, deal, "2H"))
	}
	require.Equal(t, "Your move: draw the 2 cards that you owe (Enter).", question("", `"4C"`, `"4D", "5D", "6D"`))
	require.Equal(t, "Your move: draw the 1 card that you owe (Enter).", question("", `"4C"`, `"4D"`))
	require.Equal(t, "Your move: draw the 2 cards that you owe (Enter).", question(`"reshuffle": true`, `"4C"`, `"4D"`))
	require.Equal(t, "Your move: answer with a card that fits, or draw the 1 that you owe.", question("", `"2C"`, `"4D"`))
	require.Equal(t, "Your move: pass the debt on with a two, or draw 2 and end your turn.",
		question(`"stackTwos": true, "debtEndsTurn": true`, `"2C"`, `"4D", "5D"`))
}

func TestEnterNeverChoosesToKeepOrToCall(t *testing.T) {
	const deal = `{"hands": [["4C"], ["3S"]], "top": "5H", "stock": ["9H", "JC"]}`
	for options, want := range map[string]string{"": "9H", `"mayKeep": true`: "", `"lastCardCall": true`: ""} {
		sc := scene(t, options, deal, "draw")
		move, err := new(narrator).Read(sc, "")
		require.NoError(t, err)
		require.Equal(t, want, move, options)
		require.Equal(t, want != "", strings.Contains(new(narrator).Question(sc), "(Enter)"), options)
	}
}

func TestACallGoesWithAWildCardOnlyWhereItWasTyped(t *testing.T) {
	sc := scene(t, `"wildRank": "J", "lastCardCall": true`, `{"hands": [["JH", "8H"], ["3S"]], "top": "5H", "stock": ["9H"]}`)
	for typed, want := range map[string]string{
		"jh:d!": "JH:D!", "JH diamonds !": "JH:D!", "JH!\nd": "JH:D!", "JH\nd!": "JH:D!", "JH\nd": "JH:D", "JH!\n8H": "8H", "8H!": "8H!",
	} {
		n, move := new(narrator), ""
		for line := range strings.SplitSeq(typed, "\n") {
			require.Empty(t, move, typed)
			var err error
			move, err = n.Read(sc, line)
			require.NoError(t, err, typed)
		}
		require.Equal(t, want, move, typed)
	}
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
