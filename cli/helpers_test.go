package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/cli/clitest"
	"cardroom/domain/game"
)

var (
	twoRounds = absolute("../docs/examples/two-rounds.json")
	boats     = absolute("testdata/trumps.json")
)

func absolute(path string) string { return must(filepath.Abs(path)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// write puts a file in the computer's working folder, and returns its name.
func write(t *testing.T, c *clitest.Computer, name, text string) string {
	t.Helper()
	if err := os.WriteFile(filepath.Join(c.Dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func readRecord(t *testing.T, path ...string) game.Record {
	t.Helper()
	record, err := game.ReadRecord([]byte(read(t, path...)))
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// eightsRig is a rig of one deal for Ann and Bob.
func eightsRig(options, deal string) string {
	return `{"format": 1, "game": "crazy-eights", "players": ["Ann", "Bob"], "options": {` + options + `}, "deals": [` + deal + `]}`
}

func lacks(t *testing.T, output string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(output, text) {
			t.Errorf("the output holds %q", text)
		}
	}
}

// refuses checks for a failure that is one line on standard error.
func refuses(t *testing.T, p *clitest.Process, status int, reason string) {
	t.Helper()
	if got := p.Status(); got != status {
		t.Errorf("the exit status is %d, want %d", got, status)
	}
	if got := p.Errors(); !strings.Contains(got, reason) || strings.Count(got, "\n") != 1 {
		t.Errorf("standard error is %q, want one line with %q", got, reason)
	}
}
