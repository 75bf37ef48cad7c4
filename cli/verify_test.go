package cli_test

import (
	"strings"
	"testing"

	"cardroom/cli/clitest"
	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

func TestVerifyPassesAnHonestRecordAndSaysWhatDiffersInAnother(t *testing.T) {
	record := game.Record{Game: eights.Kind, Players: gametest.Names[:2], Shuffle: game.Shuffle{Seed: "5eed", Entropy: []string{"", "mine"}}}
	record = gametest.Finish(t, must(record.Begin(game.Engines{eights.Engine(nil)})), gametest.AnyMove(1)).Record(record.Players)
	c, text := clitest.NewComputer(t), string(game.JSON(record))
	honest := write(t, c, "honest.json", text)

	c.Run("", "verify", honest).Succeeds().Await("The shuffle checks out.", record.Commitment, "Bob", "agrees with itself")
	c.Run("", "verify", honest, "--commitment", record.Commitment, "--entropy", "mine").Succeeds().Await("your entropy was used")

	refuses(t, c.Run("", "verify", honest, "--commitment", "00"), 1, "not the one that you saw")
	refuses(t, c.Run("", "verify", honest, "--entropy", "other"), 1, "the entropy that you sent is not in the record")
	refuses(t, c.Run("", "verify", write(t, c, "changed.json", strings.Replace(text, "mine", "theirs", 1))), 1, "changed.json: deal 1 is not the one")
	refuses(t, c.Run("", "verify", twoRounds), 1, "the game was rigged")
	refuses(t, c.Run("", "verify", "missing.json"), 1, "missing.json: no such file")
}
