package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/cli/clitest"
)

type finalPosition struct {
	Over          bool
	Winners       []int
	Scores        []int
	Rounds, Draws int
}

func replayed(t *testing.T, c *clitest.Computer, file string) (final finalPosition) {
	t.Helper()
	if err := json.Unmarshal([]byte(c.Run("", "replay", file, "--json").Succeeds().Output()), &final); err != nil {
		t.Fatal(err)
	}
	return final
}

func TestReplayPrintsOnlyTheFinalPositionAsJSON(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	for name, test := range map[string]struct{ record, want string }{
		"Crazy Eights over": {read(t, twoRounds), `{"over": true, "turn": null, "winners": [0], "legalMoves": [],
			"hands": [["5S"], [], ["QS", "8H", "3C", "KC"]], "round": 2, "scores": [5, 28, 133], "top": "9C", "suit": "C",
			"direction": "left", "owed": 0, "stock": 2}`},
		"Crazy Eights owing": {strings.Replace(read(t, twoRounds), `, "8S:C", "4C", "2D", "draw", "JD", "9D", "9C"]`, "]", 1),
			`{"over": false, "turn": 0, "winners": [], "legalMoves": ["8S:C", "draw"],
			"hands": [["8S", "4C"], ["3S", "6S", "9D", "KD"], ["KS", "8C"]], "round": 1, "scores": [0, 0, 0], "top": "2H", "suit": "H",
			"direction": "right", "owed": 2, "stock": 2}`},
		"Top Trumps over": {read(t, boats), `{"over": true, "turn": null, "winners": [0], "legalMoves": [],
			"hands": [[3, 4, 5, 0, 1, 2], [], []], "rounds": 2, "draws": 1, "roundsWon": [1, 0, 0], "communal": []}`},
		"Top Trumps drawn": {strings.Replace(read(t, boats), `, "Price"]`, "]", 1), `{"over": false, "turn": 0, "winners": [],
			"legalMoves": ["Length", "Price", "Table"], "hands": [[3], [4], [5]], "rounds": 1, "draws": 1, "roundsWon": [0, 0, 0], "communal": [0, 1, 2]}`},
	} {
		output := c.Run("", "replay", "--json", write(t, c, "record.json", test.record)).Succeeds().Output()
		var got, want any
		if json.Unmarshal([]byte(output), &got) != nil || json.Unmarshal([]byte(test.want), &want) != nil {
			t.Fatalf("%s: not JSON: %s", name, output)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestReplayTellsTheGameWithOpenHandsAndNeedsNoDatabase(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	notADatabase := write(t, c, "not.db", "plain text")
	c.Run("", "replay", twoRounds, "--db", notADatabase).Succeeds().Await(
		"Crazy Eights: Ann, Bob and Cat.", "Bob holds  3S 9D KD", "Bob is skipped", "Bob draws the 6S.", "Ann plays the 8S, naming clubs.",
		"Cat      60     60  KS 8C", "Round 2 is dealt", "Cat holds  QS 8H KC", "Cat  133 points", "Ann wins the game.")
	unfinished := write(t, c, "record.json", strings.Replace(read(t, boats), `, "Price"]`, "]", 1))
	c.Run("", "replay", unfinished).Succeeds().Await(
		"Ann holds  Dinghy, Canoe", "Round 1 is a draw.", "The record ends after 1 move", "Ann holds  Canoe", "Legal moves: Length, Price, Table")
}

func TestReplayNamesTheMoveThatIsIllegal(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	file := write(t, c, "record.json", strings.Replace(read(t, twoRounds), `["QH", "1H"`, `["QH", "KS"`, 1))
	const reason = `move 2 ("KS"): the KS is neither a queen nor a heart`
	told := c.Run("", "replay", file)
	refuses(t, told, 1, reason)
	told.Await("Ann plays the QH.")
	asJSON := c.Run("", "replay", file, "--json")
	if refuses(t, asJSON, 1, reason); asJSON.Output() != "" {
		t.Errorf("a position was printed: %s", asJSON.Output())
	}
}

func TestReplayRefusesWhatIsNotARecord(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	for reason, text := range map[string]string{
		"empty":                  "",
		"not valid JSON: line 2": "{\n,",
		"at most 4 MB":           strings.Repeat(" ", 5<<20),
		"no game called":         `{"format": 1, "game": "snap"}`,
		`"values" in the deck must be a number, not a JSON string`: strings.Replace(read(t, boats), "[3, 10, 1]", `[3, "-", 1]`, 1),
		`"hands" in the deals must be a number, not a JSON null`:   strings.Replace(read(t, boats), "[[0, 3]", "[[null, 3]", 1),
		"control characters": strings.Replace(read(t, twoRounds), "Ann", `\u001b[2J`, 1),
	} {
		p := c.Run("", "replay", write(t, c, "record.json", text))
		refuses(t, p, 1, reason)
		lacks(t, p.Output()+p.Errors(), "\x1b")
	}
}
