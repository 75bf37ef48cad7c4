package trumps_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
	"cardroom/domain/trumps"
	"cardroom/domain/trumps/trumpstest"
	"cardroom/domain/words"
)

var engine = trumps.Engine(nil)

func after(t *testing.T, options, deal, moves string) game.Match {
	t.Helper()
	return gametest.Play(t, gametest.Begin(t, engine, trumpstest.Deal(options, deal), 0, 1), strings.Fields(moves)...)
}

// layout writes the hands and the communal pile by the cards' names, and then who chooses.
func layout(match game.Match) string {
	names := func(cards []int) (written string) {
		for _, card := range cards {
			written += string(rune('A' + card))
		}
		return written
	}
	open := match.Position.Open().(trumps.Open)
	var hands []string
	for _, hand := range open.Hands {
		hands = append(hands, names(hand))
	}
	written := strings.Join(hands, "|") + "/" + names(open.Communal)
	if match.Over() {
		outcome := match.Position.Outcome()
		return fmt.Sprint(written, " winners ", outcome.Winners, " places ", outcome.Places)
	}
	return written + " " + gametest.Names[match.Position.Turn()]
}

func TestRules(t *testing.T) {
	for _, c := range []struct{ title, options, deal, moves, want string }{
		{"the winner takes their own card first, then round the table", ``, "1,1 1,1 | 2,1 1,1 | 9,1 1,1 | 3,1 1,1", "Speed", "B|D|FEGAC|H/ Bob"},
		{"the communal pile goes under last, oldest first", ``, "5,1 6,1 1,1 1,1 | 5,1 6,1 2,1 1,1", "Speed Speed Speed", "D|HGCAEBF/ Bob"},
		{"a tie below the best is no draw", ``, "3,1 1,1 | 3,1 1,1 | 4,1 1,1", "Speed", "B|D|FEAC/ Bob"},
		{"a tie between two others is a draw for all, and the chooser stays", ``, "1,1 1,1 | 4,1 1,1 | 4,1 1,1", "Speed", "B|D|F/ACE Ann"},
		{"a tie for the lowest is a draw where lower wins", ``, "1,2 1,1 | 4,2 1,1 | 9,7 1,1", "Price", "B|D|F/ACE Ann"},
		{"the choice passes over a player who has just gone out", ``, "1,1 1,1 | 2,1 | 3,1 1,1 | 9,1", "Speed", "B||E|FACD/ Cat"},
		{"a winner's last card keeps them in", ``, "9,1 | 2,1 1,1", "Speed", "AB|C/ Ann"},
		{"the choice goes round from the last seat", ``, "1,1 9,1 | 2,1 1,1 1,1", "Speed Speed", "BD|ECA/ Ann"},
		{"with winnerChooses a draw leaves the choice", `"winnerChooses": true`, "1,1 1,1 | 4,1 1,1 | 4,1 1,1", "Speed", "B|D|F/ACE Ann"},
		{"with winnerChooses a chooser who runs out in a draw hands on", `"winnerChooses": true`, "4,1 | 4,1 1,1 | 1,1 1,1", "Speed", "|C|E/ABD Bob"},
		{"those who lasted longer are placed higher", ``, "9,1 9,1 | 1,1 | 2,1 1,1", "Speed Speed", "ACDBE||/ winners [0] places [1 3 2]"},
		{"a draw counts toward the round limit, and a tie is shared", `"roundLimit": 1`, "4,1 1,1 | 4,1 1,1 | 1,1", "Speed", "B|D|/ACE winners [0 1] places [1 1 3]"},
		{"nobody wins at the round limit without cards", `"roundLimit": 1`, "4,1 | 4,1", "Speed", "|/AB winners [] places [1 1]"},
		{"cards that a rig does not name are out of play", ``, "9,1 | 2,1 / 5,5", "Speed", "AB|/ winners [0] places [1 2]"},
		{"six may play", ``, "1,1 1,1 | 2,1 | 3,1 | 4,1 | 5,1 | 6,1", "Speed", "B|||||GACDEF/ Fay"},

		{"a missing value loses to a negative number", ``, "null,1 1,1 | -5,1 1,1", "Speed", "B|DCA/ Bob"},
		{"a missing value loses where lower wins", ``, "1,900 1,1 | 1,null 1,1", "Price", "BAC|D/ Ann"},
		{"two missing values below a number are no draw", ``, "null,1 1,1 | null,1 1,1 | 0,1 1,1", "Speed", "B|D|FEAC/ Bob"},

		{"with turnsEach a chooser who wins hands on", `"turnsEach": 1`, "9,1 1,1 | 1,1 1,1", "Speed", "BAC|D/ Bob"},
		{"with turnsEach a draw leaves the choice", `"turnsEach": 1`, "4,1 1,1 | 4,1 1,1", "Speed", "B|D/AC Ann"},
		{"most cards wins after the last lap", `"turnsEach": 1`, "1,1 1,1 1,1 | 2,1 2,1 1,1", "Speed Speed", "C|FDAEB/ winners [1] places [2 1]"},
		{"a lap ends on passing a first chooser who is out", `"turnsEach": 1`, "1,1 | 9,1 1,1 1,1 | 2,1 5,1 2,1 1,1", "Speed Speed Speed", "|BEA|HFCGD/ winners [2] places [3 2 1]"},
		{"a first chooser who runs out in a draw ends no lap", `"turnsEach": 1`, "4,1 | 4,1 1,1 | 1,1 1,1", "Speed", "|C|E/ABD Bob"},
		{"a last chooser who runs out in a draw ends the lap", `"turnsEach": 1`, "9,1 9,1 4,1 | 1,1 1,1 1,1 1,1 | 1,1 1,1 4,1", "Speed Speed Speed", "ADHBEI|G|/CFJ winners [0] places [1 2 3]"},
		{"the round limit cuts the laps short", `"turnsEach": 5, "roundLimit": 1`, "9,1 1,1 | 1,1 1,1", "Speed", "BAC|D/ winners [0] places [1 2]"},
	} {
		t.Run(c.title, func(t *testing.T) {
			if got := layout(after(t, c.options, c.deal, c.moves)); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestTheBoardSaysWhichLapItIsAndWhoIsNext(t *testing.T) {
	turns := func(match game.Match) *trumps.Turns { return match.Position.Board().(trumps.Board).Turns }
	// Ann wins every round, and Bob is out after the first.
	const deal = "9,1 9,1 9,1 9,1 | 1,1 | 1,1 1,1 1,1 1,1 1,1"
	match := after(t, `"turnsEach": 2`, deal, "")
	for _, want := range []trumps.Turns{{Lap: 1, Next: 1}, {Lap: 1, Next: 0}, {Lap: 2, Next: 2}, {Lap: 2, Next: game.NoSeat}} {
		want.Laps = 2
		require.Equal(t, &want, turns(match))
		match = gametest.Play(t, match, "Speed")
		require.Equal(t, &want, match.Position.Board().(trumps.Board).LastRound.Turns)
	}
	require.True(t, match.Over())
	require.Equal(t, &trumps.Turns{Lap: 2, Laps: 2, Next: game.NoSeat}, turns(match))
	require.Equal(t, game.NoSeat, turns(after(t, `"turnsEach": 2, "roundLimit": 1`, deal, "")).Next)
	require.Nil(t, turns(after(t, ``, deal, "")))
}

func TestAGameIsToldToEachListener(t *testing.T) {
	match := after(t, ``, "5,9 1,8 | 5,9 1,3", "speed PRICE")
	for seat, want := range []string{
		"The cards are dealt, for you to choose first. You choose Speed in round 1, which is a draw: the communal pile has 2 cards. " +
			"You choose Price in round 2, which goes to Bob with D ($3). You have no cards left and are out. Bob wins the game.",
		"The cards are dealt, for Ann to choose first. Ann chooses Speed in round 1, which is a draw: the communal pile has 2 cards. " +
			"Ann chooses Price in round 2, which goes to you with D ($3). Ann has no cards left and is out. You win the game.",
	} {
		if got := gametest.Story(match.Facts, game.Seat(seat)); got != want {
			t.Errorf("seat %d is told %q\nwant %q", seat, got, want)
		}
	}
}

func TestTheFirstSeatsGetTheOddCards(t *testing.T) {
	standings := gametest.Begin(t, engine, trumpstest.Deck(``, 12, 2, 9), 5, 1).Position.Standings()
	for seat, want := range []int{3, 3, 2, 2, 2} {
		if got := standings[seat].CardCount; got != want {
			t.Errorf("seat %d has %d cards, want %d", seat, got, want)
		}
	}
}

func TestAGameThatCyclesStopsAtTwoThousandRounds(t *testing.T) {
	match := gametest.Prolong(t, after(t, ``, "1,1 2,2 | 3,3 4,4", ""), 3000)
	if rounds := match.Position.Outcome().Rounds; rounds != 2000 {
		t.Errorf("the game took %d rounds", rounds)
	}
}

func TestAnIllegalMoveIsRefusedInAPlayersWords(t *testing.T) {
	_, err := after(t, ``, "9,1 | 2,1", "").Play("Size")
	gametest.Refused(t, err, game.IllegalMove, `there is no category "Size", only Speed and Price`)
	_, _, err = after(t, ``, "9,1 | 2,1", "Speed").Position.Apply("Speed")
	gametest.Refused(t, err, game.IllegalMove, "the game is over")
}

func TestABadRigIsRefused(t *testing.T) {
	setup := trumpstest.Deck(``, 3, 2, 9)
	for deals, reason := range map[string]string{
		`[{"hands": [[0], [3]]}]`:                        "there is no card 3: the deck's cards are 0 to 2",
		`[{"hands": [[0], [-1]]}]`:                       "there is no card -1: the deck's cards are 0 to 2",
		`[{"hands": [[0], [1, 0]]}]`:                     "card 0 is named twice",
		`[{"hands": [[0], []]}]`:                         "every hand needs a card",
		`[{"hands": [[0], [1]], "leader": 2}]`:           "the leader must be a seat from 0 to 1",
		`[{"hands": [[0], [1]], "leader": -1}]`:          "the leader must be a seat from 0 to 1",
		`[{"leader": 0}]`:                                `the deal has no "hands"`,
		`[{"hands": [[0], [1]]}, {"hands": [[0], [1]]}]`: "Top Trumps has one deal, not 2",
		`[{"hands": [["Card 1"], [1]]}]`:                 `"hands" in the deals must be a whole number, not a JSON string`,
		`[{"hands": [[null], [1]]}]`:                     `"hands" in the deals must be a number, not a JSON null`,
	} {
		setup.Deals = []byte(deals)
		_, err := engine.Prepare(setup)
		gametest.Refused(t, err, game.BadInput, reason)
	}
}

func TestABadSetupIsRefused(t *testing.T) {
	for reason, setup := range map[string]game.Setup{
		`a game of Top Trumps needs a "deck"`:                     {},
		"the round limit must be from 1 to 10,000, not 0":         trumpstest.Deck(`"roundLimit": 0`, 9, 2, 9),
		"the round limit must be from 1 to 10,000, not 10001":     trumpstest.Deck(`"roundLimit": 10001`, 9, 2, 9),
		"the number of turns each must be from 0 to 100, not 101": trumpstest.Deck(`"turnsEach": 101`, 9, 2, 9),
		"a deck of 4 cards is too small for 5 players":            trumpstest.Deck(``, 4, 2, 9),
	} {
		dealer, err := engine.Prepare(setup)
		if err == nil {
			_, err = game.Begin(engine, dealer, 5, game.Shuffle{})
		}
		gametest.Refused(t, err, game.BadInput, reason)
	}
}

func TestTheWinnerCannotChooseWherePlayersTakeTurns(t *testing.T) {
	_, err := engine.Prepare(trumpstest.Deck(`"turnsEach": 1, "winnerChooses": true`, 9, 2, 9))
	require.Equal(t, game.BadInput, game.CodeOf(err))
	require.ErrorContains(t, err, "turnsEach")
}

func TestARecordIsOfFormat2OnlyIfAnOlderReaderWouldMisplayIt(t *testing.T) {
	for _, c := range []struct {
		options, deal string
		want          int
	}{
		{`"turnsEach": 0, "winnerChooses": true, "roundLimit": 9`, "1,1 | 2,1 | 3,1 | 4,1 | 5,1", 1},
		{`"turnsEach": 1`, "1,1 | 2,1", 2},
		{``, "1,1 | 2,1 / null,1", 2},
		{``, "1,1 | 2,1 | 3,1 | 4,1 | 5,1 | 6,1", 2},
	} {
		require.Equal(t, c.want, after(t, c.options, c.deal, "").Record(nil).Format, c)
	}
}

func TestTheRulesInForceAreTold(t *testing.T) {
	const turns = "The players take turns to choose the category, and after 5 turns each most cards wins."
	for _, c := range []struct{ options, deal, summary, sentences string }{
		{`"winnerChooses": true, "roundLimit": 7`, "1,1 | 2,1", "7 rounds, Winner chooses next",
			"A round's winner chooses next. The game lasts 7 rounds at most, and then most cards wins."},
		{`"turnsEach": 5`, "1,1 | 2,1", "5 turns each", turns},
		{`"turnsEach": 5, "roundLimit": 1`, "1,1 | 2,1", "1 round, 5 turns each", turns + " The game lasts 1 round at most, and then most cards wins."},
		{``, "1,1 | 2,null", "To the last card", "One player chooses the category until they lose a round, and then the next does. " +
			"The last player with cards wins. A dash on a card loses to any number."},
	} {
		rules := after(t, c.options, c.deal, "").Dealer.Rules()
		// The summary begins with the deck.
		require.Equal(t, c.summary, strings.Join(words.Paragraph(engine.Summary(rules)[1:]).Each(words.English), ", "))
		require.Equal(t, c.sentences, engine.Sentences(rules).In(words.English))
	}
}
