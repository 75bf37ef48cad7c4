package program

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/require"
)

var (
	patient = Limits{Move: time.Minute}
	first   = Line{LegalMoves: []string{"8H:D", "draw"}, Rules: jsontext.Value(`{}`)}
	last    = Line{Over: true}
)

func shell(t *testing.T, script string, limits Limits) *Program {
	t.Helper()
	p, err := Start("sh -c '"+script+"'", limits)
	require.NoError(t, err)
	t.Cleanup(p.Stop)
	return p
}

func failureOf(t *testing.T, err error) *Failure {
	t.Helper()
	failure, failed := errors.AsType[*Failure](err)
	require.True(t, failed, "got %v", err)
	return failure
}

func TestAnAnswerMayHaveBlanksACarriageReturnAMarkOrOtherCapitals(t *testing.T) {
	for _, answer := range []string{`8H:D\n`, ` \t8H:D \r\n`, `\357\273\2778H:D\n`, `8h:d\n`, `8H:D`} {
		move, err := shell(t, `read line; printf "`+answer+`"`, patient).Send(t.Context(), first)
		require.NoError(t, err, answer)
		require.Equal(t, "8H:D", move)
	}
}

func TestEachWayOfNotMovingIsNamedWithItsLikelyCause(t *testing.T) {
	hasty := Limits{Move: 20 * time.Millisecond, Start: 30 * time.Millisecond}
	for _, c := range []struct {
		script       string
		limits       Limits
		what, advice string
	}{
		{`read line; echo 9S`, patient, `It answered "9S", which is not a legal move.`, "standard error"},
		{`read line; echo`, patient, `It answered "", which`, "standard error"},
		{`read line; printf "\033[2J\n"`, patient, `It answered "\x1b[2J", which`, "standard error"},
		{`read line; echo \"draw\"`, patient, `It answered ""draw"", which`, "not as JSON"},
		{`cat /dev/zero`, patient, "It printed more than 4096 bytes on one line.", "standard error"},
		{`read line; exit 3`, patient, "It ended (exit status 3).", "is above"},
		{`sleep 1000 & kill -s KILL $$`, patient, "It ended (signal: killed).", "is above"},
		{`true`, patient, "It ended (exit status 0).", "until its input ends"},
		{`read line; printf draw; sleep 1000`, hasty, "in 50ms.", ""},
	} {
		_, err := shell(t, c.script, c.limits).Send(t.Context(), first)
		failure := failureOf(t, err)
		require.Contains(t, failure.What, c.what, c.script)
		require.Contains(t, failure.Advice, c.advice, c.script)
		require.Equal(t, 1, strings.Count(string(failure.Lines), "\n"))
	}
}

func TestOnlyTheFirstAnswerHasTimeToStart(t *testing.T) {
	p := shell(t, `read line; echo draw; sleep 1000`, Limits{Move: 200 * time.Millisecond, Start: time.Minute})
	_, err := p.Send(t.Context(), first)
	require.NoError(t, err)
	_, err = p.Send(t.Context(), Line{LegalMoves: first.LegalMoves})
	require.EqualError(t, err, "It gave no answer in 200ms.")
	require.Contains(t, failureOf(t, err).Advice, "flush=True")
}

func TestAProgramThatDoesNotReadBlocksNothing(t *testing.T) {
	long := Line{Over: true, Rules: jsontext.Value(`"` + strings.Repeat("x", 1<<20) + `"`)}
	_, err := shell(t, `sleep 1000`, Limits{Move: 50 * time.Millisecond}).Send(t.Context(), long)
	require.EqualError(t, err, "It did not read its line in 50ms.")
}

func TestACrashOnAGamesLastLineComesWithThatGamesLines(t *testing.T) {
	p := shell(t, `for game in 1 2; do read line; echo draw; read line; done; exit 1`, patient)
	for _, line := range []Line{first, last, first, last} {
		_, err := p.Send(t.Context(), line)
		require.NoError(t, err)
	}
	_, err := p.Send(t.Context(), first)
	failure := failureOf(t, err)
	require.Contains(t, failure.Advice, "the last line of the game before")
	require.Equal(t, 3, strings.Count(string(failure.Lines), "\n"))
}

func TestAMoveThatWasNotAskedForIsAFailureAndAFarewellIsNot(t *testing.T) {
	for farewell, fails := range map[string]bool{"draw": true, "goodbye": false} {
		p := shell(t, `read line; echo draw; cat >/dev/null; echo `+farewell+`; exit 1`, patient)
		_, err := p.Send(t.Context(), first)
		require.NoError(t, err)
		if err := p.Finish(t.Context()); fails {
			require.EqualError(t, err, `It printed "draw" when no move was asked of it.`)
		} else {
			require.NoError(t, err)
		}
	}
}

func TestACommandIsSplitAsByAShellButRunByNone(t *testing.T) {
	p, err := Start(`MOVE=draw sh -c 'read line; echo $MOVE'`, patient)
	require.NoError(t, err)
	defer p.Stop()
	move, err := p.Send(t.Context(), first)
	require.NoError(t, err)
	require.Equal(t, "draw", move)

	for command, reason := range map[string]string{
		" ":            "it names nothing to run",
		`sh "bot`:      "a quotation mark is not closed",
		"sh bot | tee": "no shell reads it",
		"no-such-bot":  `"no-such-bot" is no command on the PATH`,
		"./no-such":    "no such file or directory",
		"./line.go":    "permission denied",
	} {
		require.ErrorContains(t, Check(command), reason)
	}
}
