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
