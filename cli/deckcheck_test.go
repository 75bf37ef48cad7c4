package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/cli/clitest"
)

func checkDeck(t *testing.T, file string, flags ...string) (stdout, stderr string, err error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "garden birds.csv")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	var out, complaints strings.Builder
	command := exec.Command(clitest.Binary(t), append([]string{"deck", "check", path}, flags...)...)
	command.Stdout, command.Stderr = &out, &complaints
	err = command.Run()
	return out.String(), complaints.String(), err
}

const gardenBirds = "Bird;Weight;Song;Eggs\n;lower;;higher\nRobin;18,5 g;sweet;5\nWren;9 g;loud;5\nJay;160 g;harsh;4\n"

func TestDeckCheckShowsTheCardsAndEachCategorysRangeAndTies(t *testing.T) {
	stdout, _, err := checkDeck(t, gardenBirds)
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Join(strings.Fields(stdout), " ")
	for _, want := range []string{"Robin 18.5 g 5", "garden birds: 3 cards, 2 categories", "Weight lowest 9 g to 160 g 0.0%", "Eggs highest 4 to 5 33.3%"} {
		if !strings.Contains(words, want) {
			t.Errorf("%q is missing from\n%s", want, stdout)
		}
	}
}

func TestDeckCheckKeepsItsNotesOutOfTheJSON(t *testing.T) {
	stdout, stderr, err := checkDeck(t, gardenBirds, "--json")
	want := `{"name":"garden birds","categories":[{"name":"Weight","lowerWins":true,"suffix":"g"},{"name":"Eggs","lowerWins":false}],` +
		`"cards":[{"name":"Robin","values":[18.5,5]},{"name":"Wren","values":[9,5]},{"name":"Jay","values":[160,4]}]}` + "\n"
	if err != nil || stdout != want || !strings.Contains(stderr, `Column "Song": left out`) {
		t.Errorf("got %v\n%s%s", err, stdout, stderr)
	}
}

func TestDeckCheckNamesEveryProblemAndFails(t *testing.T) {
	stdout, stderr, err := checkDeck(t, gardenBirds+"Swan;11 lb;mute;many\n", "--json")
	if err == nil || stdout != "" || !strings.Contains(stderr, `Line 6, column "Weight": mixed units`) || !strings.Contains(stderr, `Line 6, column "Eggs": "many" is not a number`) {
		t.Errorf("got %v\n%s%s", err, stdout, stderr)
	}
}

func TestDeckCheckNamesTheFlagThatAnswersEachQuestion(t *testing.T) {
	const rivers = "River,Length,Flow\n,,lowr\nNile,\"6,650\",\"2,830\"\nAmazon,\"6,40\",\"209,000\"\nThames,346,slow\n"
	flags := []string{"--csv", "--heading", "flow=Water"}
	for _, answer := range []string{"--read 3:lowr=lower", "--decimal point", "--odd-as-missing 3", "--read 2:6,40=6.40"} {
		if _, stderr, err := checkDeck(t, rivers, flags...); err == nil || !strings.Contains(stderr, ": "+answer+"\n") {
			t.Fatalf("%s is not offered (%v):\n%s", answer, err, stderr)
		}
		flags = append(flags, strings.Fields(answer)...)
	}
	want := "garden birds\r\nName,Length,Water\r\n,higher,lower\r\nNile,\"6,650.00\",\"2,830\"\r\nAmazon,6.40,\"209,000\"\r\nThames,346.00,–\r\n"
	if stdout, stderr, err := checkDeck(t, rivers, flags...); err != nil || stdout != want {
		t.Errorf("got %v\n%s%s", err, stdout, stderr)
	}
	if _, stderr, err := checkDeck(t, rivers, "--role", "Depth=name"); err == nil || !strings.Contains(stderr, "a column's heading or number") {
		t.Errorf("an unknown column gave %v\n%s", err, stderr)
	}
}
