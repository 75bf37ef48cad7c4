package replay_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
	"cardroom/domain/replay"
	"cardroom/domain/trumps"
	"cardroom/domain/trumps/bot"
	"cardroom/domain/trumps/trumpstest"
	"cardroom/domain/words"
)

func TestAPageOfStepsIsTheGameWhereverItBegins(t *testing.T) {
	const rounds = 600
	engine := trumps.Engine(bot.Player{})
	match := gametest.Begin(t, engine, trumpstest.Deck(`"roundLimit":600`, 1000, 2, 100), 2, 1)
	names := []string{"Ann", "Bo"}
	opens, stories := []game.Open{match.Position.Open()}, []string{game.VoiceOf(game.NoSeat, names).Word(match.Facts[0].SeenBy(game.NoSeat)).String()}
	for round := range rounds {
		told := len(match.Facts)
		match = gametest.Play(t, match, match.Position.LegalMoves()[round%2])
		opens = append(opens, match.Position.Open())
		stories = append(stories, game.VoiceOf(game.NoSeat, names).Word(match.Facts[told].SeenBy(game.NoSeat)).String())
	}
	r, err := replay.New(game.Engines{engine}, string(game.JSON(match.Record(names))))
	require.NoError(t, err)
	require.Len(t, r.Progress, rounds+1)

	for _, from := range []int{0, 199, 200, 201, 599, 600, 601} {
		steps, err := r.Steps(from, 3, words.English)
		require.NoError(t, err)
		require.Len(t, steps, min(3, rounds+1-from))
		for i, step := range steps {
			version := from + i
			require.Equal(t, version, step.Version)
			require.Equal(t, opens[version], step.Open)
			require.Equal(t, stories[version], step.Story[0])
			if version > 0 {
				require.Equal(t, match.Moves[version-1], *step.Move)
			}
		}
	}
}
