package cli_test

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"cardroom/cli/clitest"
)

func linkOf(host *clitest.Process) string { return host.Match(`(https?://\S+/g/[a-z2-7]{26})`)[1] }

// join returns once the player has sat down, so that seats are taken in order.
func join(c *clitest.Computer, link, name string) *clitest.Process {
	p := c.Start("join", link, "--name", name)
	p.Await(name + " sits down.")
	return p
}

func TestTheManualsWalkThroughPlaysAsItIsWritten(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	ann := c.Start("host", "--rig", twoRounds, "--turn-seconds", "0", "--save", "game.json")
	link := linkOf(ann)
	bob, cat := join(c, link, "Bob"), join(c, link, "Cat")
	ann.Type("QH", "4C", "8S", "C", "4C", "9D")
	bob.Type("", "", "", "2D", "9C")
	cat.Type("AH", "draw", "JD")
	for _, p := range []*clitest.Process{ann, bob, cat} {
		p.EndInput()
	}
	everything := ann.Succeeds().Output() + bob.Succeeds().Output() + cat.Succeeds().Output()
	// On a busy machine a player may take long enough to connect for it to be news.
	everything = regexp.MustCompile(`\w+ is (not )?connected.\n`).ReplaceAllString(everything, "")

	_, walk, _ := strings.Cut(read(t, "../docs/records.md"), "### A rigged game")
	walk, _, _ = strings.Cut(walk, "\n## ")
	screens := regexp.MustCompile("(?s)```text\n(.*?)```").FindAllStringSubmatch(walk, -1)
	if len(screens) == 0 {
		t.Fatal("the manual shows no screens")
	}
	for _, screen := range screens {
		if !strings.Contains(everything, screen[1]) {
			t.Errorf("nobody saw this screen:\n%s", screen[1])
		}
	}
	if got, want := readRecord(t, c.Dir, "game.json").Moves, readRecord(t, twoRounds).Moves; !slices.Equal(got, want) {
		t.Errorf("the moves were %v, want %v", got, want)
	}
	if !regexp.MustCompile(`(?s)rigged.*Bob sits down.*You are skipped by the queen.*You draw the 6S.*Ann wins the game`).MatchString(bob.Output()) {
		t.Error("Bob was not told of the rig before he joined, or of his skip, his card or the winner")
	}
	beforeScoring, _, _ := strings.Cut(cat.Output(), "round 1 ends")
	lacks(t, beforeScoring, "6S", "KD")
}

// playEights answers every question with something that it offers.
func playEights(p *clitest.Process) {
	for fit := ""; ; {
		match := p.TryMatch(`Cards that fit: +(\w+)|Your move: (.*)\n|Final scores`)
		switch {
		case match == nil || match[0] == "Final scores":
			return
		case match[1] != "":
			fit = match[1]
		case strings.Contains(match[2], "(Enter)"):
			p.Type("")
		case strings.Contains(match[2], "name a suit"):
			p.Type(string(match[2][len(match[2])-len("C.")]))
		default:
			p.Type(fit)
		}
	}
}

func TestFourTerminalsPlayCrazyEightsToOneHundred(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve("--no-rate-limits")
	ann := c.Start("host", server, "--name", "Ann", "--turn-seconds", "0", "--save", "game.json")
	link := linkOf(ann)
	players := []*clitest.Process{ann, join(c, link, "Bob"), join(c, link, "Cat"), join(c, link, "Dan")}
	var playing sync.WaitGroup
	for _, p := range players {
		playing.Go(func() { playEights(p) })
	}
	playing.Wait()
	ann.Succeeds()

	record, final := readRecord(t, c.Dir, "game.json"), replayed(t, c, "game.json")
	if !final.Over || slices.Max(final.Scores) < 100 || !slices.Equal(record.Players, []string{"Ann", "Bob", "Cat", "Dan"}) {
		t.Fatalf("%v ended with %+v", record.Players, final)
	}
	for seat, p := range players {
		p.Succeeds().Match(fmt.Sprintf(`%s \(you\) +%d points?\n`, record.Players[seat], final.Scores[seat]))
		if shuffle := "Commitment: " + record.Commitment + "\nYour entropy: " + record.Entropy[seat] + "\n"; !strings.Contains(p.Output(), shuffle) {
			t.Errorf("seat %d did not print the record's\n%s", seat, shuffle)
		}
	}
	c.Run("", "verify", "game.json", "--commitment", record.Commitment, "--entropy", record.Entropy[0]).Succeeds()
	// The console reads the same SQLite file while the server runs.
	c.Run("1\n", "-c").Succeeds().Await("Crazy Eights statistics\n  Games played   1\n  Computer wins  0\n  Human wins     1\n")
}

func TestTwoTerminalsAndABotPlayTopTrumpsWithTheHostsOwnDeck(t *testing.T) {
	t.Parallel()
	_, server := clitest.NewComputer(t).Serve("--passphrase", "open sesame")
	c := clitest.NewComputer(t)
	file := "description size speed\n"
	for i := range 21 {
		file += fmt.Sprintf("tractor%d %d %d\n", i, i%5, i)
	}
	host := []string{"host", server, "--game", "top-trumps", "--seats", "3", "--bots", "1", "--round-limit", "6", "--winner-chooses", "--deck", write(t, c, "farm.txt", file)}
	refuses(t, c.Run("", host...), 1, "--passphrase")
	refuses(t, c.Run("", append(host, "--passphrase", "wrong")...), 1, "passphrase")

	ann := c.Start(append(host, "--passphrase", "open sesame")...)
	bob := join(c, linkOf(ann), "Bob")
	for _, p := range []*clitest.Process{ann, bob} {
		p.Type(slices.Repeat([]string{"speed"}, 6)...)
	}
	ann.Succeeds().Await("A round's winner chooses next. The game lasts 6 rounds at most, and then most cards wins.")
	for _, p := range []*clitest.Process{ann, bob.Succeeds()} {
		for round := 1; round <= 6; round++ {
			p.Match(fmt.Sprintf(`(?s)Round %d: [^\n]* the active player.*?Your card: tractor.*?chooses? s`, round))
		}
		p.Await("Final scores", "Bolt", "Bob")
	}
}

func TestAClosedTerminalTakesItsSeatBackAndALiveOneKeepsIt(t *testing.T) {
	t.Parallel()
	_, server := clitest.NewComputer(t).Serve()
	c := clitest.NewComputer(t)
	ann := c.Start("host", server, "--rig", twoRounds, "--turn-seconds", "0")
	link := linkOf(ann)
	second := c.Start("join", link)
	second.Await("Player sits down.")
	third := c.Start("join", link)
	third.Await("Player 2 (you)")
	refuses(t, c.Run("", "join", link), 1, "--watch")

	third.Kill()
	ann.Await("Player 2 is not connected.")
	ann.Type("QH")
	third = c.Start("join", link)
	third.Await("Welcome back, Player 2.", "Your cards:      KS 1H 8C", "Your move")
	ann.Await("Player 2 is connected.")

	third.Interrupt()
	third.Succeeds().Await("Your seat is kept", "cardroom join "+link)
	second.Type("quit")
	second.Succeeds()
	refuses(t, c.Run("", "join", link), 1, `"Player" and "Player 2": say which is yours with --name`)
	c.Run("", "join", link, "--name", "Player 2").Succeeds().Await("Your cards:      KS 1H 8C")
	refuses(t, clitest.NewComputer(t).Run("", "join", link, "--name", "Player 2"), 1, "no seat for you")

	keys := 0
	err := filepath.WalkDir(filepath.Join(c.Dir, "cardroom", "seats"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && must(entry.Info()).Mode().Perm()&0o077 != 0 {
			t.Errorf("others can read %s", path)
		}
		keys += strings.Count(filepath.Ext(path), ".json")
		return err
	})
	if err != nil || keys != 3 {
		t.Errorf("found %d keys (%v), want 3", keys, err)
	}
}

func TestTheHostRunsTheWaitingRoom(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	ann := c.Start("host", server, "--name", "Ann", "--seats", "5", "--turn-seconds", "0")
	link := linkOf(ann)
	ann.Await("Waiting for 4 more players.", "Type fill")
	bob, cat, dan := join(c, link, "Bob"), join(c, link, "Cat"), join(c, link, "Dan")

	bob.Type("start", "say hello, <b>all</b>", "say \x1b[2J", "react good game")
	bob.Match(`(?s)> start\n[^\n]*host.*control characters`)
	ann.Await("Bob says: hello, <b>all</b>\n")
	ann.Match(`Bob .*game`)
	ann.Type("remove Eve", "remove bob")
	ann.Await(`There is nobody called "Eve"`, "The host removes Bob.")
	refuses(t, bob, 1, "you no longer have a seat")

	ann.Type("leave")
	ann.Succeeds().Await("You have left the table.")
	cat.Await("Cat is now the host.", "Type fill")
	cat.Type("bot brutal", "bot easy", "start")
	cat.Await(`There is no level "brutal"`, "Bolt sits down.", "The game begins.")
	dan.Await("The game begins.", "Cat", "Dan (you)", "Bolt")

	watcher := c.Start("join", link, "--watch")
	watcher.Await("Top card:")
	dan.Type("leave")
	dan.Succeeds()
	watcher.Await("Dan leaves, and a bot takes the seat.")
	lacks(t, watcher.Output(), "Your cards")
	lacks(t, ann.Output()+bob.Output(), "\x1b", "Your seat is kept")
}

func TestFillingTheTableWithBotsStartsAGameWithHints(t *testing.T) {
	t.Parallel()
	p := clitest.NewComputer(t).Start("host", "--name", "Ann")
	p.Type("fill hard", "hint", "quit")
	p.Succeeds().Await("Dot sits down.", "Your move", "> hint", "Hint: ", "Your seat is kept", "The server stops.")
}

func TestTheClockPlaysForPlayersAndThenWaitsForThem(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := write(t, c, "rig.json", eightsRig("", `{"hands": [["4H", "6H", "7H", "9H"], ["3H", "10H", "JH", "KH"]], "top": "5H"}`))
	ann := c.Start("host", "--rig", rig, "--turn-seconds", "1")
	bob := join(c, linkOf(ann), "Bob")
	ann.Await("Time is up, so the turn is played for you.", "Time is up, so the turn is played for Bob.", "The game is paused until someone is back.")
	ann.Type("back")
	ann.Await("You are back.")
	bob.Await("Ann is back.")
}

func TestTheTimeLeftIsShownToEveryone(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	ann := c.Start("host", "--seats", "2", "--name", "Ann", "--turn-seconds", "1800")
	bob := join(c, linkOf(ann), "Bob")
	ann.Match(`your turn.*\[(30:00|2\d:\d\d) left\]`)
	bob.Match(`Ann's turn.*\[(30:00|2\d:\d\d) left\]`)
}

func TestAHostThatServesStaysUpForTheOthers(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := write(t, c, "rig.json", eightsRig(`"targetScore": 1`, `{"hands": [["4H", "9H"], ["3H"]], "top": "5H"}`))
	ann := c.Start("host", "--rig", rig, "--turn-seconds", "0")
	bob := join(c, linkOf(ann), "Bob")
	bob.Await("Top card:")
	ann.Type("4H", "leave")
	ann.Await("The server runs on until the other players have gone.")
	bob.Type("3H")
	bob.Succeeds().Await("You win the game.")
	ann.Succeeds()
}

func TestAPersonIsAskedBeforeJoiningARiggedTableAndCannotMoveOutOfTurn(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	ann := c.Start("host", "--rig", write(t, c, "rig.json", eightsRig("", forcedDeal)), "--turn-seconds", "0")
	link := linkOf(ann)
	wary := c.StartTyped("join", link, "--name", "Wary")
	wary.Await("This game is rigged", "Join this rigged game?")
	wary.Type("no")
	wary.Succeeds()

	bob := c.StartTyped("join", link, "--name", "Bob")
	bob.Type("yes")
	bob.Await("Top card:")
	bob.Type("draw")
	bob.Await("It is Ann's turn")
	bob.Press("\x04")
	bob.Succeeds().Await("Your seat is kept")
	lacks(t, ann.Output(), "Wary", "Bob draws")
}

func TestTheInvitationCarriesThePublicAddress(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve("--public-url", "https://cards.example/club/")
	link := linkOf(c.Start("host", server))
	if !strings.HasPrefix(link, "https://cards.example/club/g/") {
		t.Errorf("the link is %s", link)
	}
}

func TestADeadLinkOrServerIsOneClearLine(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	id := "/g/" + strings.Repeat("a", 26)
	refuses(t, c.Run("", "join", server+id), 1, "there is no game at")
	refuses(t, c.Run("", "host", server+id), 1, "cardroom join")
	proxy := newProxy(t, server)
	proxy.cut()
	refuses(t, c.Run("", "join", proxy.address+id), 1, "cannot reach the server")
}
