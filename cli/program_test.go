package cli_test

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/domain/arena"
	"cardroom/domain/game"
	"cardroom/domain/game/audit"
	"cardroom/domain/games"
)

// pythonBot writes a program that runs a statement on each line with legal moves, and returns its command.
func pythonBot(t *testing.T, c *clitest.Computer, statement string) string {
	return "python3 " + write(t, c, "bot.py", `import json, sys
for text in sys.stdin:
    line = json.loads(text)
    if line["legalMoves"]:
        `+statement+`
        print(line["legalMoves"][0], flush=True)
`)
}

func reportOf(t *testing.T, p *clitest.Process) (report arena.Report) {
	require.NoError(t, json.Unmarshal([]byte(p.Succeeds().Output()), &report))
	return report
}

func TestEachStarterBotBeatsEasyAndPlaysAlikeInBothLanguages(t *testing.T) {
	for name, args := range map[string][]string{
		"eights": {"crazy-eights", "--games", "80", "--preset", "mau-mau"},
		"trumps": {"top-trumps", "--games", "20"},
	} {
		var pairs []arena.Pair
		for runner, suffix := range map[string]string{"python3": ".py", "node": ".mjs"} {
			starter := "exec:" + runner + " '" + absolute("../docs/examples/"+name+suffix) + "'"
			p := clitest.NewComputer(t).Run("", slices.Concat([]string{"arena", "--json"}, args, []string{starter, "easy"})...)
			pair := reportOf(t, p).Pairs[0]
			require.True(t, pair.Significant && pair.Lead > 0, "%+v", pair)
			require.Empty(t, p.Errors())
			pair.Level = ""
			pairs = append(pairs, pair)
		}
		require.Equal(t, pairs[0], pairs[1])
	}
}

func TestTheManualTakesAReaderToBeatingEasy(t *testing.T) {
	c, manual := clitest.NewComputer(t), read(t, "../docs/programs.md")
	starter := read(t, "../docs/examples/eights.py")
	require.Contains(t, manual, "```python\n"+starter+"```")
	require.Contains(t, manual, `cardroom arena crazy-eights "exec:python3 bot.py" easy easy easy`)
	p := c.Run("", "arena", "crazy-eights", "exec:python3 "+write(t, c, "bot.py", starter), "easy", "easy", "easy", "--games", "120").Succeeds()
	p.Await(`"python3 bot.py" wins more than easy, by more than chance.`, "from 30 deals")
}

func TestAnIllegalMoveEndsTheContestWithARecordAndLinesThatReproduceIt(t *testing.T) {
	c := clitest.NewComputer(t)
	bot := pythonBot(t, c, `if line["version"] > 5: line["legalMoves"] = [line["board"]["top"] + "X"]; print("oops", file=sys.stderr)`)
	p := c.Run("", "arena", "crazy-eights", "exec:"+bot, "medium", "--save", "out")
	require.Equal(t, 1, p.Status())
	require.Empty(t, p.Output())
	told := regexp.MustCompile(`^oops
cardroom: the program "python3 bot.py" failed at move (\d+) of game 1, in seat (\d), so the contest has no result
  It answered "(\w+X)", which is not a legal move.
  .*
  Legal moves: (.*)
  The game up to there: cardroom replay (out/.*)
  To send it the same lines again: (.*)
$`).FindStringSubmatch(p.Errors())
	require.NotNil(t, told)

	match := must(readRecord(t, c.Dir, told[5]).Final(games.All))
	require.Equal(t, told[1:3], []string{string(game.JSON(len(match.Moves) + 1)), string(game.JSON(match.Position.Turn()))})
	require.Equal(t, told[4], strings.Join(match.Position.LegalMoves(), ", "))
	again := exec.CommandContext(t.Context(), "sh", "-c", told[6])
	again.Dir = c.Dir
	require.True(t, strings.HasSuffix(string(must(again.Output())), "\n"+told[3]+"\n"))
}

func TestAMoveThatTheRulesRefuseIsToldWhy(t *testing.T) {
	c := clitest.NewComputer(t)
	bot := pythonBot(t, c, `line["legalMoves"] = [line["board"]["top"] + ":S" * (line["board"]["top"][0] == "8")]`)
	p := c.Run("", "arena", "crazy-eights", "exec:"+bot, "medium", "--save", ".")
	require.Equal(t, 1, p.Status())
	require.Contains(t, p.Errors(), "  The rules say: ")
}

func TestNoProcessOutlivesTheArenaHoweverItEnds(t *testing.T) {
	for name, c := range map[string]struct {
		then string
		end  func(*clitest.Process)
	}{
		"Ctrl-C":     {"wait", (*clitest.Process).Interrupt},
		"killed":     {"wait", (*clitest.Process).Kill},
		"a crash":    {"exit 1", nil},
		"rubbish":    {"echo rubbish; wait", nil},
		"the finish": {"exec python3 bot.py", nil},
	} {
		t.Run(name, func(t *testing.T) {
			computer := clitest.NewComputer(t)
			pythonBot(t, computer, "pass")
			// The program and its child hold this pipe open for as long as they live.
			alive := filepath.Join(computer.Dir, "alive")
			require.NoError(t, syscall.Mkfifo(alive, 0o600))
			stubborn := `exec:sh -c 'trap "" HUP INT TERM; exec 3>alive; sleep 1000 & echo >&3; ` + c.then + `'`
			p := computer.Start("arena", "crazy-eights", stubborn, "easy", "--games", "1", "--move-time", "0", "--save", ".")
			held := must(os.Open(alive))
			defer held.Close()
			must(held.Read(make([]byte, 1)))
			if c.end != nil {
				c.end(p)
			}
			require.Equal(t, name == "the finish", p.Status() == 0)
			require.Empty(t, must(io.ReadAll(held)))
		})
	}
}

func TestTheArenaSavesTheChosenGamesAsRecordsThatVerify(t *testing.T) {
	c := clitest.NewComputer(t)
	args := []string{"arena", "crazy-eights", "exec:" + pythonBot(t, c, "pass"), "medium", "medium", "--games", "12"}
	var saved []string
	for _, only := range []string{"losses", "wins"} {
		p := c.Run("", append(args, "--save", only, "--only", only)...).Succeeds()
		files := must(filepath.Glob(filepath.Join(c.Dir, only, "*")))
		p.Await(string(game.JSON(len(files))) + " game")
		for _, file := range files {
			record := readRecord(t, file)
			must(audit.Check(games.All, record, audit.Memory{}))
			seat := game.Seat(slices.Index(record.Players, "python3 bot.py"))
			require.Equal(t, only == "wins", slices.Contains(must(record.Final(games.All)).Position.Outcome().Winners, seat))
			saved = append(saved, filepath.Base(file))
		}
	}
	slices.Sort(saved)
	require.Len(t, slices.Compact(saved), 12)
	require.Equal(t, "game-01.json", saved[0])
	refuses(t, c.Run("", append(args, "--save", "losses")...), 1, "losses holds games already")
	refuses(t, c.Run("", append(args, "--only", "losses")...), 1, "needs --save")
	refuses(t, c.Run("", "arena", "crazy-eights", "exec:no-such-bot", "easy"), 1, `"no-such-bot" cannot be started`)
}
