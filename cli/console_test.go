package cli_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/cli/clitest"
	"cardroom/domain/eights"
	"cardroom/domain/eights/eightstest"
	"cardroom/domain/words"
)

const menu = `
Cardroom
  1  Show the statistics
  2  Play Top Trumps
  3  Play Crazy Eights
  q  Quit
Choose 1, 2, 3 or q.
`

func TestAWholeGameOfTopTrumpsReadsAsADialogue(t *testing.T) {
	t.Parallel()
	p := clitest.NewComputer(t).Run("play\n2\n7\nweight\n\n1\nPRICE\nq\n", "-c", "--rig", boats).Succeeds()
	const question = "Your move: choose a category, by number (1 to 3) or name.\n"
	want := menu + `> play
"play" is not on the menu.
Choose 1, 2, 3 or q.
> 2

Top Trumps against Bob and Cat (medium). Type help for the commands.
This game is rigged: its deals were chosen, and it counts in no statistics.
The deck is Boats. One player chooses the category until they lose a round, and then the next does. The last player with cards wins.
The cards are dealt, for you to choose first.

Round 1: You are the active player.
Your card: Dinghy
  1  Length  3 m
  2  Price   $10  (lowest wins)
  3  Table   1
` + question + `> 7
There is no category 7.
` + question + `> weight
There is no category "weight", only Length, Price and Table.
` + question + "> \n" + question + `> 1
You choose Length.
  Ann (you)  3 m  Dinghy  now has 1 card
  Bob        9 m  Sloop   now has 1 card
  Cat        9 m  Ketch   now has 1 card
Round 1 is a draw. The communal pile has 3 cards.

Round 2: You are the active player.
Your card: Canoe
  1  Length  4 m
  2  Price   $5   (lowest wins)
  3  Table   1
` + question + `> PRICE
You choose Price (lowest wins).
  Ann (you)  $5   Canoe  now has 6 cards
  Bob        $90  Barge  now has 0 cards
  Cat        $60  Yawl   now has 0 cards
You win round 2.
The winning card: Canoe
  1  Length  4 m
  2  Price   $5   (lowest wins)
  3  Table   1
Bob has no cards left and is out.
Cat has no cards left and is out.

Final scores
  Ann (you)  1 round won   6 cards
  Bob        0 rounds won  0 cards
  Cat        0 rounds won  0 cards
Best card: Canoe won round 2 for you.
The last player with cards wins, after 2 rounds.
You win the game.
` + menu + "> q\n"
	if diff := cmp.Diff(want, p.Output()); diff != "" {
		t.Error(diff)
	}
}

// Bob never has a choice: he has nothing that fits, and must play what he draws.
const forcedDeal = `{"hands": [["QH", "8S", "4C", "8D"], ["3S", "KD"]], "top": "5H", "stock": ["6S", "2C", "JC", "4D"]}`

func TestAWholeGameOfCrazyEightsReadsAsADialogue(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := write(t, c, "rig.json", eightsRig(`"targetScore": 19`, forcedDeal))
	p := c.Run("3\n4c\nqh\n8s\nx\nclubs\n4C\n8d\n", "-c", "--rig", rig).Succeeds()
	want := menu + `> 3

Crazy Eights against Bob (medium). Type help for the commands.
This game is rigged: its deals were chosen, and it counts in no statistics.
` + crazyEightsTo(19) + `

Round 1 is dealt with the 5H turned up, for you to lead.

Round 1: your turn. Play goes left, to Bob.
  Ann (you)  4 cards  0 points
  Bob        2 cards  0 points
  Special ranks:   8 wild, 2 take two, Q skip, 1 reverse
  Top card:        5H, hearts to follow
  Stock:           4 cards
  Your cards:      8S QH 8D 4C
  Cards that fit:  8S QH 8D
Your move: play a card that fits, or draw.
> 4c
The 4C is neither a five nor a heart.
Your move: play a card that fits, or draw.
> qh
You play the QH.
Bob is skipped by the queen and misses a turn.

Round 1: your turn. Play goes left, to Bob.
  Ann (you)  3 cards  0 points
  Bob        2 cards  0 points
  Special ranks:   8 wild, 2 take two, Q skip, 1 reverse
  Top card:        QH, hearts to follow
  Stock:           4 cards
  Your cards:      8S 8D 4C
  Cards that fit:  8S 8D
Your move: play a card that fits, or draw.
> 8s
Your move: name a suit for the 8S, one of S, H, D and C.
> x
"x" is not a suit: type its letter or its name, or another move.
Your move: name a suit for the 8S, one of S, H, D and C.
> clubs
You play the 8S, naming clubs.
Bob is next: 8S on top, clubs to follow, 4 in the stock.
Bob draws a card.
Bob draws a card.
Bob plays the 2C.
You owe 2 cards.

Round 1: your turn. Play goes left, to Bob.
  Ann (you)  2 cards  0 points
  Bob        3 cards  0 points
  Special ranks:   8 wild, 2 take two, Q skip, 1 reverse
  Top card:        2C, clubs to follow
  Stock:           2 cards
  Owed:            2 cards, by you
  Your cards:      8D 4C
  Cards that fit:  8D 4C
Your move: answer with a card that fits, or draw the 2 that you owe.
> 4C
You play the 4C.

Round 1: your turn. Play goes left, to Bob.
  Ann (you)  1 card   0 points
  Bob        3 cards  0 points
  Special ranks:   8 wild, 2 take two, Q skip, 1 reverse
  Top card:        4C, clubs to follow
  Stock:           2 cards
  Owed:            1 card, by you
  Your cards:      8D
  Cards that fit:  8D
Your move: finish your answer, with 1 more card or a two.
> 8d
You play the 8D, naming diamonds.
You go out and round 1 ends, with points of 0 to you and 19 to Bob.
             Points  Total  Cards left
  Ann (you)       0      0  none
  Bob            19     19  3S 6S KD

Final scores
  Ann (you)  0 points
  Bob        19 points
Winning card: You went out with the 8D.
The lowest score wins: 0 points to 19.
You win the game.
` + menu
	if diff := cmp.Diff(want, p.Output()); diff != "" {
		t.Error(diff)
	}
}

func TestAnEightIsUnderstoodHoweverItsSuitIsTyped(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := write(t, c, "rig.json", eightsRig("", forcedDeal))
	forms := []string{"8S:C", " 8s c ", "8s : Clubs", "8S\r\nc\r", "8D\n8s club", "8s\n\nC"}
	p := c.Run("\ufeff3\n"+strings.Join(forms, "\nq\n3\n")+"\n", "-c", "--rig", rig).Succeeds()
	if got := strings.Count(p.Output(), "You play the 8S, naming clubs."); got != len(forms) {
		t.Errorf("%d of %d forms were understood", got, len(forms))
	}
}

func TestEnterMakesTheOnlyMoveAndEachDrawnCardIsShown(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := write(t, c, "rig.json", eightsRig("", `{"hands": [["4C"], ["3S"]], "top": "5H", "stock": ["6S", "9H", "JC"]}`))
	c.Run("3\n\n4C\n\n\n", "-c", "--rig", rig).Succeeds().Await(
		"Cards that fit:  none", "nothing fits, so draw", "You draw the 6S.", "draw again",
		"Once you have drawn you cannot go back to your hand", "You draw the 9H.", "the 9H fits", "You play the 9H.")
}

func TestHelpAndTheTableTellTheHouseRules(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := write(t, c, "rig.json", eightsRig("", `{"hands": [["JS", "8H", "9C"], ["7D"]], "top": "9H", "stock": ["KH", "KC"]}`))
	p := c.Run("3\nhelp\nrules\n8H\njs!\nclubs\n", "-c", "--rig", rig, "--preset", "mau-mau").Succeeds()
	p.Await("Special ranks:   J wild, 7 take two, 8 skip\n", "add ! to the play", "play a jack and name a suit", "keep a drawn card",
		"> rules", "Jacks are wild", "Bob is skipped by the eight", `You play the JS, naming clubs, and call "last card".`)
	if got := strings.Count(p.Output(), "add ! to the play"); got != 1 {
		t.Errorf("the call is taught %d times", got)
	}
}

func TestACategoryComesBeforeACommandOfItsName(t *testing.T) {
	t.Parallel()
	clitest.NewComputer(t).Run("2\n/table\ntable\n", "-c", "--rig", boats).Succeeds().
		Await("> /table", "The communal pile has 0 cards.", "> table\nYou choose Table.")
}

func TestAHintNamesALegalMove(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := write(t, c, "rig.json", eightsRig("", forcedDeal))
	c.Run("3\nhint\n", "-c", "--rig", rig, "--level", "hard").Succeeds().Match(`(?s)against Bob \(hard\).*Hint: (QH|8[SD]:[SHDC]|draw)\. \w`)
}

func TestALineOfAnyLengthIsRefusedAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	p := clitest.NewComputer(t).Run("\x1b[2J"+strings.Repeat("x", 1<<20)+"\n1\n", "-c").Succeeds()
	p.Await("is not on the menu.", "Games played")
	lacks(t, p.Output(), "\x1b")
}

// playTrumps chooses the first category until the game is over.
func playTrumps(p *clitest.Process) {
	for p.Match(`Your move|Final scores`)[0] == "Your move" {
		p.Type("1")
	}
}

func TestTheStatisticsCountAFinishedGameAndNoOther(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	c.Run("2\n1\n2\n", "-c", "--rig", boats).Succeeds().Await("You win the game.")
	c.Run("3\nquit\n3\n", "-c").Succeeds().Await("is not stored", "Choose 1, 2, 3 or q.", "is not stored")
	interrupted := c.Start("-c")
	interrupted.Type("3")
	interrupted.Await("Your move")
	interrupted.Interrupt()
	if interrupted.Succeeds().Errors() != "" {
		t.Error("Ctrl-C printed an error")
	}

	p := c.Start("-c", "--round-limit", "7", "--save", "game.json")
	p.Type("2")
	p.Await("Top Trumps against Bolt, Cog, Dot and Echo")
	playTrumps(p)
	p.Type("1", "q")
	p.Succeeds()

	// Everyone is dealt eight cards, so the game lasts all seven rounds.
	final := replayed(t, c, "game.json")
	human := 0
	if slices.Contains(final.Winners, 0) {
		human = 1
	}
	p.Await("Crazy Eights statistics\n  Games played   0\n", fmt.Sprintf(`Top Trumps statistics
  Games played   1
  Computer wins  %d
  Human wins     %d
  Average draws  %d.00
  Most rounds    7
`, min(len(final.Winners)-human, 1), human, final.Draws))
}

func TestOnceTheUserIsOutTheRestPlaysWithoutInputOrDelay(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := strings.Replace(read(t, boats), "[[0, 3], [1, 4], [2, 5]]", "[[0], [4, 1], [5, 2, 3]]", 1)
	p := c.StartTyped("-c", "--bot-delay", "1h", "--round-limit", "30", "--rig", write(t, c, "rig.json", rig))
	p.Type("2", "1")
	p.Await("You have no cards left and are out.", "Round 2", "Final scores", "Choose 1, 2, 3 or q.")
}

func TestFlagsComeBeforeTheRigsOptionsAndName(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := write(t, c, "rig.json", eightsRig(`"targetScore": 19, "stackTwos": true`, forcedDeal))
	c.Run("3\n", "-c", "--rig", rig, "--target-score", "50", "--name", "Bob").Succeeds().
		Await("against Bob 2", "passes the debt on", "someone has 50 points.", "Bob (you)")
}

func TestSingleFlagsChangeAPresetWhichReplacesARigsRules(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	rig := write(t, c, "rig.json", eightsRig(`"targetScore": 19, "noAnswers": true`, forcedDeal))
	c.Run("3\n", "-c", "--rig", rig, "--preset", "Switch", "--wild-rank", "j", "--skip-rank", "a", "--reverse-rank", "none", "--debt-rank", "king").Succeeds().
		Await("your 7 cards", "Jacks are wild", "Aces make the next player miss", "Kings make the next player take", "someone has 19 points.")
	refuses(t, c.Run("", "-c", "--preset", "uno"), 1, `has no preset "uno"`)
	refuses(t, c.Run("", "arena", "top-trumps", "easy", "easy", "--preset", "switch"), 1, `Top Trumps has no preset "switch", only classic, `)
	refuses(t, c.Run("", "arena", "crazy-eights", "easy", "easy", "--wild-rank", "t"), 1, `the wild rank must be one of "1", `)
}

func TestAnOptionComesFromItsVariableOrItsFlagAndAnotherGamesIsIgnored(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	c.Env = []string{"CARDROOM_TARGET_SCORE=30"}
	rig := write(t, c, "rig.json", eightsRig(`"targetScore": 19, "stackTwos": true`, forcedDeal))
	c.Run("3\n", "-c", "--rig", rig, "--stack-twos=false", "--winner-chooses").Succeeds().Await("someone has 30 points.\n")
}

func TestANumberOfBotsThatSuitsOneGameIsRefusedForTheOther(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	c.Run("2\n3\n", "-c", "--bots", "5", "--deck", write(t, c, "few.csv", "Name,Size\nRex,9\nMoa,3\nDodo,1")).Succeeds().
		Await("A deck of 3 cards is too small for 6 players.", "Crazy Eights against Bolt, Cog, Dot, Echo and Flux")
}

func TestBadFlagsAreRefusedInOneLine(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	twice := write(t, c, "twice.json", eightsRig("", `{"hands": [["4C"], ["4c"]], "top": "5H"}`))
	undealt := write(t, c, "undealt.json", eightsRig("", ""))
	misspelt := write(t, c, "misspelt.json", eightsRig(`"stackTows": true`, forcedDeal))
	for _, test := range []struct {
		args   string
		status int
		reason string
	}{
		{"-c -o", 2, "can't be used together"},
		{"-t", 2, "-c"},
		{"-c --level brutal", 2, "easy"},
		{"-c --bots 0", 1, "cannot play against 0 bots"},
		{"-c --round-limit 0", 1, "the round limit must be from 1 to 10,000"},
		{"-c --name \x1b[2J", 1, "control characters"},
		{"-c --deck missing.txt", 1, "missing.txt"},
		{"-c --save missing/game.json", 1, "cannot save the record"},
		{"-c --rig missing.json", 1, "the rig missing.json: no such file"},
		{"-c --rig " + twice, 1, "the 4C is named twice"},
		{"-c --rig " + undealt, 1, `no "deals"`},
		{"-c --rig " + misspelt, 1, `there is no option "stackTows"`},
		{"host --rig " + misspelt, 1, `there is no option "stackTows"`},
		{"replay " + misspelt, 1, `there is no option "stackTows"`},
		{"host --game snap", 1, "only crazy-eights and top-trumps"},
		{"host --seats 7", 1, "2 to 6 players, not 7"},
		{"host --seats 3 --bots 3", 1, "room for 0 to 2 bots"},
		{"host --seats 3 --rig rig.json", 1, "the rig is for 2 players, not 3"},
		{"host --game top-trumps --rig rig.json", 1, "the rig is for crazy-eights"},
		{"join example", 1, "is not a game's link"},
	} {
		write(t, c, "rig.json", eightsRig("", forcedDeal))
		t.Run(test.args, func(t *testing.T) { refuses(t, c.Run("", strings.Fields(test.args)...), test.status, test.reason) })
	}
}

func TestColourAppearsOnATerminalUnlessItIsSwitchedOff(t *testing.T) {
	t.Parallel()
	output := func(env ...string) string {
		c := clitest.NewComputer(t)
		c.Env = env
		p := c.StartTyped("-c", "--rig", twoRounds)
		p.Type("3")
		p.Await("Your move")
		p.Press("\x04")
		return p.Succeeds().Output()
	}
	if coloured := output(); !strings.Contains(coloured, "\x1b[1;31m5H") {
		t.Errorf("the 5H is not red in %q", coloured)
	}
	lacks(t, output("NO_COLOR=1"), "\x1b")
}

// crazyEightsTo is the paragraph of the usual rules, whose words the engine's tests hold.
func crazyEightsTo(points int) string {
	rules := eightstest.Defaults()
	rules.TargetScore = points
	return eights.Engine(nil).Sentences(rules).In(words.English)
}
