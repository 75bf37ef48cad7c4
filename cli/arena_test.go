package cli_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/creack/pty"

	"cardroom/cli/clitest"
	"cardroom/domain/arena"
)

func TestTheArenaPrintsWinRatesWithIntervalsAndNoBarIntoAPipe(t *testing.T) {
	p := clitest.NewComputer(t).Run("", "arena", "top-trumps", "medium", "easy", "easy", "--games", "30", "--seed", "7").Succeeds()
	p.Await("Top Trumps: 30 games, seed 7.")
	p.Match(`medium +1 +[\d.]+% +[\d.]+% to [\d.]+%\n +easy +2 `)
	p.Match(`Medium finishes ahead of easy [\d.]+% of the time \(\+\d+ Elo\)`)
	if p.Errors() != "" {
		t.Errorf("standard error is %q", p.Errors())
	}
}

func TestTheArenaTakesADeckAndOptionsAndPrintsJSON(t *testing.T) {
	c := clitest.NewComputer(t)
	// Whoever chooses, the first round is a draw, and with a limit of one the win is shared.
	deck := write(t, c, "twins.txt", "name size\na 1\nb 1\nc 1\nd 1\n")
	p := c.Run("", "arena", "top-trumps", "hard", "largest", "--deck", deck, "--round-limit", "1", "--games", "5", "--json").Succeeds()
	var report arena.Report
	if err := json.Unmarshal([]byte(p.Output()), &report); err != nil {
		t.Fatal(err)
	}
	if report.Games != 5 || report.Standings[0].WinRate != 0.5 || report.Standings[1].Level != "largest" || report.Pairs[0].Elo != 0 {
		t.Errorf("the report is %+v", report)
	}
}

func TestTheArenaRefusesWhatItCannotPlay(t *testing.T) {
	c := clitest.NewComputer(t)
	refuses(t, c.Run("", "arena", "snap", "easy", "easy"), 1, `there is no game called "snap"`)
	refuses(t, c.Run("", "arena", "crazy-eights", "easy", "best"), 1, `no level "best"`)
}

func TestTheArenaShowsProgressOnATerminalAndStopsOnCtrlC(t *testing.T) {
	display, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer display.Close()
	command := exec.CommandContext(t.Context(), clitest.Binary(t), "arena", "crazy-eights", "easy", "easy", "--games", "100000000")
	command.Stderr = terminal
	if err := errors.Join(command.Start(), terminal.Close()); err != nil {
		t.Fatal(err)
	}
	shown := bufio.NewReader(display)
	if bar := must(shown.ReadString('%')); !regexp.MustCompile(`^\r\[ +\] +0%$`).MatchString(bar) {
		t.Errorf("the bar is %q", bar)
	}
	if err := command.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if last := must(shown.ReadString('\n')); !strings.Contains(last, " \rcardroom: the arena was stopped") || command.Wait() == nil {
		t.Errorf("the arena ends with %q and %v", last, command.ProcessState)
	}
}

func TestTheExampleBotPlaysThroughTheAPIAsAComputer(t *testing.T) {
	// The long delay would show if the server's bots paused.
	_, url := clitest.NewComputer(t).Serve("--bot-delay", "1h")
	output, err := exec.CommandContext(t.Context(), "node", "../docs/examples/bot.mjs", url, "3").CombinedOutput()
	if err != nil || !regexp.MustCompile(`^Win rate against easy bots: [\d.]+% of 3 played.\n$`).Match(output) {
		t.Fatalf("the example printed %q: %v", output, err)
	}
	response, err := http.Post(url+"/graphql", "application/json", strings.NewReader(`{"query": "{stats(kind: CRAZY_EIGHTS) {gamesPlayed humanWins}}"}`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if got, want := string(must(io.ReadAll(response.Body))), `{"data":{"stats":{"gamesPlayed":3,"humanWins":0}}}`; strings.TrimSpace(got) != want {
		t.Errorf("the statistics are %s, want %s", got, want)
	}
}
