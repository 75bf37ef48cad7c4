package bot

import (
	"strings"
	"testing"

	"cardroom/domain/eights"
	"cardroom/domain/eights/eightstest"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

var engine = eights.Engine(Player{})

// stock is long enough that no position here runs out of cards by accident.
const stock = "3D 4D 5D 6D 7D 9D 10D JD QD KD"

func after(t *testing.T, options, deal, moves string) game.Match {
	t.Helper()
	return gametest.Play(t, gametest.Begin(t, engine, eightstest.Deal(options, deal), 0, 1), strings.Fields(moves)...)
}

func TestEasyPlaysEveryFittingCardAndNeverDrawsByChoice(t *testing.T) {
	sight, played := gametest.Turn(after(t, ``, "3C KH 8S 4H | 9S / KC / "+stock, "")), map[string]bool{}
	for seed := range 200 {
		played[Player{}.Choose(game.Easy, sight, gametest.Random(seed))] = true
	}
	if played["draw"] || len(played) != 2+4 {
		t.Errorf("easy plays %v", played)
	}
}

func TestMediumFollowsItsRulesOfThumb(t *testing.T) {
	for title, c := range map[string]struct{ deal, want string }{
		"it sheds points":                         {"3C JC 4H | 9S 9H / KC /", "JC"},
		"it moves to its long suit":               {"JC KH 3H 4H | 9S 9H / KC /", "KH"},
		"it holds an eight":                       {"3C 8S 4H 5H | 9S 9H / KC /", "3C"},
		"it spends the eight against a last card": {"3C 8S 4H 5H | 9S / KC /", "8S:H"},
	} {
		if got := (Player{}).Choose(game.Medium, gametest.Turn(after(t, ``, c.deal+stock, "")), nil); got != c.want {
			t.Errorf("%s: got %s, want %s", title, got, c.want)
		}
	}
}

func TestHardPlaysForTheGameAndNotTheRound(t *testing.T) {
	// Round 1 leaves Ann 87, Bob 11 and Cat 0. Bob can then go out. To 88 points that
	// ends the game, with Cat ahead unless her one card is an eight.
	first := `{"hands": [["8S", "KS", "QS", "JS", "7S"], ["KH", "1H"], ["3C"]], "top": "KC", "stock": ["4D"], "leader": 2}`
	second := `{"hands": [["8S", "KS", "QS"], ["3C"], ["4H"]], "top": "KC", "stock": ["` + strings.ReplaceAll(stock, " ", `", "`) + `"]}`
	for target, want := range map[string]string{"88": "draw", "1000": "3C"} {
		setup := game.Setup{Options: []byte(`{"targetScore": ` + target + `}`), Deals: []byte("[" + first + "," + second + "]")}
		match := gametest.Play(t, gametest.Begin(t, engine, setup, 0, 1), "3C")
		if got := (Player{}).Choose(game.Hard, gametest.Turn(match), gametest.Random(1)); got != want {
			t.Errorf("to %s points, hard plays %s, want %s", target, got, want)
		}
	}
}

func TestHardReadsNoMoreOfALongGameThanItsLastRounds(t *testing.T) {
	var late game.Match
	long := gametest.Begin(t, engine, game.Setup{Options: []byte(`{"targetScore": 10000}`)}, 4, 1)
	for late = range gametest.Course(t, long, gametest.Level(Player{}, game.Medium, 1)) {
		if len(late.Facts) > 10_000 {
			break
		}
	}
	if read := gametest.EventsRead(late); read == 0 || read > 600 {
		t.Errorf("hard read %d of %d events", read, len(late.Facts))
	}
}

func TestAReasonStatesWhatIsTrueOfTheMove(t *testing.T) {
	for _, c := range []struct{ deal, moves, move, want string }{
		{"3C | 9S / KC /", "", "3C", "It is your last card, so you go out and score nothing."},
		{"3H 4H | 9S / KC /", "", "draw", "Nothing in your hand fits, so you must draw."},
		{"3H 4H | 9S / KC /", "draw", "draw", "Once you have drawn a card that does not fit, you can only draw again."},
		{"3H 4H | 9S / 3C /", "draw", "3D", "The card that you drew fits, so you must play it."},
		{"8H 4H | 9S / KC /", "", "draw", "Only an eight fits, and drawing saves it for when you need it more."},
		{"3C 4H | 9S / KC /", "", "3C", "It is the only card that you can play."},
		{"3C JC 4H | 9S / KC /", "", "JC", "It leaves clubs to follow while you still hold 1 club. It sheds 10 points, the most that you can."},
		{"3C 8S 4H | 9S / KC /", "", "3C", "It saves your eight for when nothing else fits."},
		{"3C 8S 4H | 9S / KC /", "", "8S:D", "It sheds 50 points as an opponent is down to 1 card."},
		{"2C 4H | 9S / KC /", "", "2C", "It makes the next player owe 2 cards."},
		{"QC 4H | 9S | 3S 4S 5S / KC /", "", "QC", "It skips a player with only 1 card."},
		{"1C 4H | 9S | 3S 4S 5S / KC /", "", "1C", "It turns play away from a player with only 1 card."},
		{"2C 4H | 2S 9H / KC /", "2C", "2S", "It spares you taking 2 cards. It makes the next player owe 4 cards."},
		{"2C 4H | 4C 4S 9H / KC /", "2C", "4C", "It begins an answer that you can finish."},
		{"2C 4H | 9H / KC /", "2C", "draw", "You cannot answer the two, so you must take the cards."},
		{"JC 9C 4H | 9H / KC / 3S 4S 5S", "JC draw draw draw", "9C", "It leaves clubs to a player who seems to have none."},
	} {
		move, err := eightstest.Defaults().House().ParseMove(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if got := believe(gametest.Turn(after(t, ``, c.deal+" "+stock, c.moves))).seen.reason(move).String(); got != c.want {
			t.Errorf("%s from %s:\ngot  %s\nwant %s", c.move, c.deal, got, c.want)
		}
	}
}

const calls = `"lastCardCall": true`

func TestOnlyEasyEverForgetsTheCall(t *testing.T) {
	sight := gametest.Turn(after(t, calls, "3C 4H | 9S 9H / KC / "+stock, ""))
	for level, bounds := range map[game.Level][2]int{game.Easy: {2, 20}, game.Medium: {0, 0}, game.Hard: {0, 0}} {
		forgotten := 0
		for seed := range 50 {
			if (Player{}).Choose(level, sight, gametest.Random(seed)) == "3C" {
				forgotten++
			}
		}
		if forgotten < bounds[0] || forgotten > bounds[1] {
			t.Errorf("%s forgets %d calls of 50", level, forgotten)
		}
	}
}

func TestAReviewRemarksOnAForgottenCallIfItCostCards(t *testing.T) {
	better, regret := Player{}.Review(gametest.Turn(after(t, calls, "3C 4H | 9S 9H / KC / "+stock, "")), "3C", gametest.Random(1))
	if regret <= 0 || better.Move != "3C!" || better.Reason.String() != `Calling "last card" would have spared you the penalty.` {
		t.Errorf("got %s, %q and a regret of %v", better.Move, better.Reason, regret)
	}
	if _, regret := (Player{}).Review(gametest.Turn(after(t, calls, "3C 4H | 9C 9H / KC /", "")), "3C", gametest.Random(1)); regret != 0 {
		t.Errorf("with no stock the regret is %v", regret)
	}
}

func TestAReasonFollowsTheHouseRules(t *testing.T) {
	for _, c := range []struct{ options, deal, moves, move, want string }{
		{calls, "2C 4H | 9S / KC /", "", "2C!", "It calls your last card. It makes the next player owe 2 cards."},
		{`"wildRank": "J"`, "JH 4H | 9S / KC /", "", "draw", "Only a jack fits, and drawing saves it for when you need it more."},
		{`"wildRank": "J"`, "3C JS 4H | 9S / KC /", "", "3C", "It saves your jack for when nothing else fits."},
		{`"debtRank": "7"`, "7C 4H | 9H / KC /", "7C", "draw", "You cannot answer the seven, so you must take the cards."},
		{`"noAnswers": true`, "2C 4H | 2H / KC /", "2C", "draw", "A debt cannot be answered at this table, so you must take the cards."},
		{`"debtEndsTurn": true`, "2C 4H | 2H 4S / KC /", "2C", "draw", "Taking the cards ends your turn, but saves those that an answer would spend."},
		{`"mayKeep": true`, "3H 4H | 9S / 3C /", "draw", "3D", "It is the only card that you can play."},
		{`"mayKeep": true`, "3H 4H | 9S / 3C / 8D", "draw", "pass", "You drew an eight, and keeping it saves it for when you need it more."},
	} {
		w := believe(gametest.Turn(after(t, c.options, c.deal+" "+stock, c.moves))).seen
		move, err := w.ParseMove(c.move)
		if got := w.reason(move).String(); err != nil || got != c.want {
			t.Errorf("%s from %s: %v\ngot  %s\nwant %s", c.move, c.deal, err, got, c.want)
		}
	}
}

func TestAReviewMarksABlunderAndNotAnEqualMove(t *testing.T) {
	for _, c := range []struct {
		title, deal, played string
		marked              bool
	}{
		{"drawing instead of going out", "8C | 9S | 9H / KC /", "draw", true},
		{"naming a suit that the last card does not have", "8C 3H | 9S 4S 5S | 9H 4H 5H / KC /", "8C:S", true},
		{"naming another suit with the last card", "8C | 9S | 9H / KC /", "8C:D", false},
		{"one of two cards that mirror each other", "KS KH | 9S 4S 5S | 9H 4H 5H / KC /", "KH", false},
		{"the other of the two", "KS KH | 9S 4S 5S | 9H 4H 5H / KC /", "KS", false},
	} {
		sight := gametest.Turn(after(t, `"targetScore": 1`, c.deal+stock, ""))
		for seed := range 5 {
			if better, regret := (Player{}).Review(sight, c.played, gametest.Random(seed)); regret > 0 != c.marked {
				t.Errorf("%s has a regret of %v against %s", c.title, regret, better.Move)
			}
		}
	}
}

func TestAReviewOfAForcedMoveNeitherThinksNorRemembers(t *testing.T) {
	sight := gametest.Turn(after(t, ``, "3H 4H | 9S / KC / "+stock, ""))
	sight.Past = nil
	if better, regret := (Player{}).Review(sight, "draw", nil); better.Move != "draw" || regret != 0 {
		t.Errorf("got %+v and a regret of %v", better, regret)
	}
}

func BenchmarkHardMove(b *testing.B) {
	var choices []game.Sight
	for seed := range 5 {
		for match := range gametest.Course(b, gametest.Begin(b, engine, game.Setup{}, 4, seed), gametest.Level(Player{}, game.Medium, seed)) {
			if len(match.Position.LegalMoves()) > 1 {
				choices = append(choices, gametest.Turn(match))
			}
		}
	}
	random := gametest.Random(1)
	for b.Loop() {
		Player{}.Choose(game.Hard, choices[random.IntN(len(choices))], random)
	}
}
