package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/cli/program"
	"cardroom/domain/arena"
	"cardroom/domain/game"
	"cardroom/domain/games"
	"cardroom/graph/apitest"
)

// tableWith seats a person, a program and a bot, and starts the game.
func tableWith(t *testing.T, c *clitest.Computer, url, command string, input apitest.Vars) (p *clitest.Process, host apitest.Client, id string) {
	input["seats"] = 3
	g, players, err := apitest.Client{URL: url}.Seat(t.Context(), input, 1)
	require.NoError(t, err)
	p = c.Start("join", url+"/g/"+g.ID, "--program", command, "--save", "game.json")
	p.Await("Program sits down.")
	must(players[0].Fill(t.Context(), g.ID, "EASY"))
	return p, players[0], g.ID
}

// arenaLines are those that the arena would have sent to a seat in a recorded game.
func arenaLines(t *testing.T, record game.Record, seat game.Seat) (lines []string) {
	scribe, told := must(program.NewScribe(record.Game)), 0
	for match, err := range record.Replay(games.All) {
		require.NoError(t, err)
		if match.Over() || match.Position.Turn() == seat {
			line := must(scribe.Line(t.Context(), arena.NewsOf(match, record.Players, seat, told)))
			lines, told = append(lines, string(must(line.Text()))), len(match.Facts)
		}
	}
	return lines
}

func TestAProgramAtALiveTableIsSentTheLinesThatTheArenaWouldSend(t *testing.T) {
	_, url := clitest.NewComputer(t).Serve("--no-rate-limits")
	for _, input := range []apitest.Vars{
		{"kind": "CRAZY_EIGHTS", "targetScore": 50, "lastCardCall": true, "mayKeep": true},
		{"kind": "TOP_TRUMPS", "turnsEach": 3},
	} {
		c := clitest.NewComputer(t)
		p, host, id := tableWith(t, c, url, "sh -c 'tee lines | "+pythonBot(t, c, "pass")+"'", input)
		require.NoError(t, host.Do(t.Context(), `mutation($id:ID!){sendMessage(gameId:$id,message:"good luck"){id}}`, apitest.Vars{"id": id}, new(any)))
		must(host.PlayOut(t.Context(), id))
		p.Succeeds().Await("good luck")

		want, got := arenaLines(t, readRecord(t, c.Dir, "game.json"), 1), strings.Split(strings.TrimSpace(read(t, c.Dir, "lines")), "\n")
		require.Len(t, got, len(want))
		for i := range want {
			require.JSONEq(t, want[i], got[i])
			require.Equal(t, i == 0, strings.Contains(got[i], `"rules":`))
			require.Equal(t, i == len(want)-1, strings.Contains(got[i], `"over":true`))
		}
		var seen struct{ Seats []struct{ Bot bool } }
		require.NoError(t, host.Do(t.Context(), `query($id:ID!){game(id:$id){seats{bot}}}`, apitest.Vars{"id": id}, &seen))
		require.True(t, seen.Seats[1].Bot)
	}
}

func TestAProgramThatFailsAtALiveTableIsReportedAndKeepsNobodyWaiting(t *testing.T) {
	c := clitest.NewComputer(t)
	c.Env = []string{"TMPDIR=" + c.Dir}
	_, url := c.Serve("--no-rate-limits")
	p, host, id := tableWith(t, c, url, pythonBot(t, c, `line["legalMoves"] = ["rubbish"]`), apitest.Vars{"kind": "TOP_TRUMPS", "turnsEach": 2, "turnSeconds": 0})
	must(host.PlayOut(t.Context(), id))
	require.Equal(t, 1, p.Status())
	p.Await("given its seat up")
	require.Regexp(t, `^cardroom: the program "python3 bot.py" failed at move [123] of http\S+/g/`+id+`
  It answered "rubbish", which is not a legal move.
  .*
  Legal moves: .*
  To send it the same lines again: python3 bot.py < .*lines.jsonl
$`, p.Errors())
}
