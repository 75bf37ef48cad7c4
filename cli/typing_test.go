package cli_test

import (
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
)

const (
	up, left, lineStart = "\x1b[A", "\x1b[D", "\x1b[1~"
	ctrlC, ctrlD        = "\x03", "\x04"
)

func TestALineIsEditedCompletedAndRecalled(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	p := c.StartTyped("-c", "--rig", write(t, c, "rig.json", eightsRig("", forcedDeal)))
	p.Type("3")
	p.Await("Your move")
	p.Type("ule" + lineStart + "r\x05s")
	p.Await("Eights are wild", "Your move")
	p.Type("", up)
	p.Await("Eights are wild", "Your move")
	p.Press("8\t")
	p.Await("8S  8D")
	p.Type("s\tc\t")
	p.Await("You play the", "naming clubs")
}

func TestNewsArrivesAboveAHalfTypedLine(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	ann := c.StartTyped("host", "--name", "Ann")
	link := linkOf(ann)
	ann.Await("Waiting for", "> ")
	ann.Press("say helo" + left)
	ann.Await("say helo")
	bob := join(c, link, "Bob")
	ann.Await("Bob sits down.", "> say helo")
	ann.Type("l")
	bob.Await("Ann says: hello\n")
}

func TestTheTerminalIsLeftAsItWasFound(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*clitest.Process){
		"quit":    func(p *clitest.Process) { p.Type("q") },
		"Ctrl-C":  func(p *clitest.Process) { p.Press("half a li" + ctrlC) },
		"Ctrl-D":  func(p *clitest.Process) { p.Press(ctrlD) },
		"SIGTERM": func(p *clitest.Process) { require.NoError(t, syscall.Kill(p.Pid(), syscall.SIGTERM)) },
	} {
		p := clitest.NewComputer(t).StartTyped("-c")
		p.Await("or q.", "> ")
		require.False(t, p.Echoes(), name)
		end(p)
		require.True(t, p.Succeeds().Echoes(), name)
	}

	c := clitest.NewComputer(t)
	_, server := c.Serve()
	failing := c.StartTyped("player", "sign-in", server)
	failing.Await("Type the code", "> ")
	failing.Type("CCCCC-DDDDD")
	require.Equal(t, 1, failing.Status())
	require.True(t, failing.Echoes())
	lacks(t, failing.Output(), "CCCCC")
}

func TestVerifyFindsWhatTheTerminalSawAndSent(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	ann := c.StartTyped("host", "--name", "Ann", "--game", "top-trumps", "--seats", "2", "--round-limit", "1", "--save", "game.json")
	short := ann.Match(`Shuffle (\w+),`)[1]
	bob := join(clitest.NewComputer(t), linkOf(ann), "Bob")
	bob.Type("1")
	if ann.Match(`Your move|Final scores`)[0] == "Your move" {
		ann.Type("1")
	}
	ann.Await("The record is in game.json.")
	record, text := readRecord(t, c.Dir, "game.json"), read(t, c.Dir, "game.json")
	require.Equal(t, record.Commitment[:12], short)
	lacks(t, ann.Output(), record.Commitment, record.Entropy[0])

	c.Run("", "verify", "game.json").Succeeds().Await("the commitment that you saw, and your entropy was used")
	refuses(t, c.Run("", "verify", write(t, c, "other.json", strings.Replace(text, record.Entropy[0], "theirs", 1))), 1, "the entropy that you sent is not in the record")
	elsewhere := clitest.NewComputer(t)
	elsewhere.Run("", "verify", write(t, elsewhere, "game.json", text)).Succeeds().Await("agrees with itself")
}

func TestTheMenuSetsAGameUpAndRemembersIt(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	p := c.StartTyped("-c")
	p.Type("3", "1", "99", "1", "level", "ha\t", "3", "Switch", "4", "30", "5", "Wild cards", "kings", "j", "Reshuffle", "", "")
	p.Await("Cannot play against 99 bots", "Your own", "against Bolt (hard)")
	p.Match(`(?s)your 7 cards.*Jacks\s+are\s+wild.*30\s+points.*Your move`)
	p.Type("quit", "3", "")
	p.Await("is not stored", "against Bolt (hard)", "Your move")

	p.Type("quit", "2", "deck", "missing.csv", write(t, c, "few.csv", "Name,Size\nRex,9\nMoa,3\nDodo,1"), "", "1", "2", "")
	p.Await("missing.csv", "A deck of 3 cards is too small for 5 players.", "against Bolt and Cog (medium)")
	p.Match(`Your card: \S*(Rex|Moa|Dodo)`)
}
