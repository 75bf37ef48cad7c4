package eights_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/eights"
	"cardroom/domain/eights/eightstest"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
	"cardroom/domain/words"
)

const (
	otherRanks = `"wildRank": "J", "skipRank": "8", "reverseRank": "K", "debtRank": "7"`
	noRanks    = `"skipRank": "", "reverseRank": "", "debtRank": ""`
	mayKeep    = `"mayKeep": true`
	reshuffle  = `"reshuffle": true`
	calls      = `"lastCardCall": true`
)

func TestHouseRules(t *testing.T) {
	checkRulings(t, []ruling{
		{"another rank is wild", otherRanks, "JH 4S | 8H 5D JS / 3C / 9D", "JH:D", "Ann plays the JH, naming diamonds.", "Bob: JS:S JS:H JS:D JS:C 5D draw"},
		{"another rank skips", otherRanks, "8C 4S | 5C / 3C / 9D", "8C", "Ann plays the 8C. Bob is skipped by the eight and misses a turn.", "Ann: draw"},
		{"another rank reverses", otherRanks, "KC 4S | 5C | 6C / 3C / 9D", "KC", "Ann plays the KC. The king reverses the direction: play now goes right.", "Cat: 6C draw"},
		{"another rank completes an answer", otherRanks, "7C 4S | 7H 2C 9D / 3C / 4D", "7C", "Ann plays the 7C. Bob owes 2 cards.", "Bob: 7H draw"},
		{"with no special ranks all are plain", noRanks, "QC 1C 4S | 2C 5S | 6C 6S / 3C / 9D", "QC 2C 6C 1C", "Ann plays the 1C.", "Bob: draw"},
		{"with no skip rank a draw skips nobody", noRanks + `, "drawLimit": 1`, "4S | 5C | 6C / 3C / 9D 9H", "draw",
			"Ann draws a card. Ann has drawn nothing that fits, so the turn ends.", "Bob: 5C draw"},

		{"taking a debt can end the turn", `"debtEndsTurn": true`, "2C 3C | 4C / KC / 5C 6D 9D", "2C draw",
			"Bob takes 2 cards. Bob has taken the cards, so the turn ends.", "Ann: 3C draw"},
		{"with no answers a two is no way out", `"noAnswers": true`, "2C 3C | 2H 4C 4D / KC / 9D", "2C", "Ann plays the 2C. Bob owes 2 cards.", "Bob: draw"},
		{"five misses can be allowed", `"drawLimit": 5`, "4S | 5C / KC / 3D 4D 5D 6D 7D 9D", "draw draw draw draw", "Ann draws a card.", "Ann: draw"},
		{"drawing without a limit ends with the stock", `"drawLimit": 0`, "4S | 5C / KC / 3D 4D 5D 6D", "draw draw draw draw",
			"Ann draws a card. Ann has drawn nothing that fits, so the turn ends.", "Bob: 5C"},

		{"a drawn wild card may be kept", mayKeep, "4S | 5C / KC / 8D 9D", "draw", "Ann draws a card.", "Ann: 8D:S 8D:H 8D:D 8D:C pass"},
		{"a kept card has no effect", mayKeep, "4S | 5C / KC / QC 9D", "draw pass", "Ann plays no card, and the turn ends.", "Bob: 5C draw"},
		{"a miss is told as a kept card is", mayKeep + `, "drawLimit": 1`, "4S | 5C / KC / QD 9D", "draw",
			"Ann draws a card. Ann plays no card, and the turn ends.", "Bob: 5C draw"},
		{"a kept card must be played once the stock is empty", mayKeep, "4S | 5D / KC / 3C", "draw pass",
			"Ann plays no card, and the turn ends. Bob cannot play and is passed over.", "Ann: 3C"},

		{"a play refills an empty stock", reshuffle, "3C 4S | 5D / KC /", "3C",
			"Ann plays the 3C. The discards are shuffled into a new stock of 1 card.", "Bob: draw"},
		{"so a debt stands", reshuffle, "2C 4S | 5D / KC /", "2C",
			"Ann plays the 2C. The discards are shuffled into a new stock of 1 card. Bob owes 2 cards.", "Bob: draw"},
		{"a miss with the last card refills, and the turn goes on", reshuffle, "3C 4S | 5D / KC / 9D", "3C draw",
			"Bob draws a card. The discards are shuffled into a new stock of 1 card.", "Bob: draw"},
		{"a debt is taken from both stocks", reshuffle, "2C 4S | 5D / KC / 9D", "2C draw",
			"Bob takes 1 card. The discards are shuffled into a new stock of 1 card. Bob takes 1 card.", "Bob: KC"},
		{"with nothing under the top card the stock stays empty", reshuffle, "4S | 5C 6D / KC / 9D", "draw",
			"Ann draws a card. Ann has drawn nothing that fits, so the turn ends.", "Bob: 5C"},
		{"a last card refills nothing", reshuffle + ", " + oneRound, "3C | 5D / KC /", "3C",
			"Ann plays the 3C. Ann goes out and round 1 ends, with points of 0 to Ann and 5 to Bob. Ann wins the game.", ""},

		{"a call costs nothing", calls, "8C 4S | 5D / KC / 9D", "8C:D!", `Ann plays the 8C, naming diamonds, and calls "last card".`, "Bob: 5D draw"},
		{"a drawn card needs the call", calls, "4S | 5D / KC / 3C 9D", "draw", "Ann draws a card.", "Ann: 3C 3C!"},
		{"a card within an answer takes no call", calls, "2C 3H 4H | 4C 4D / KC / 9D", "2C", "Ann plays the 2C. Bob owes 2 cards.", "Bob: 4C draw"},
		{"the end of an answer does", calls, "2C 3H 4H | 4C 4D 9H / KC / 9D", "2C 4C", "Bob plays the 4C.", "Bob: 4D 4D!"},
		{"a stacked card does", calls + ", " + stackTwos, "2C 3H 4H | 2D 9H / KC / 9D", "2C", "Ann plays the 2C. Bob owes 2 cards.", "Bob: 2D 2D! draw"},
		{"the penalty comes before the effect, and may leave nothing to owe", calls, "2C 4S | 5C 6D / KC / 9D 9H", "2C",
			`Ann plays the 2C. Ann did not call "last card", and takes 2 cards.`, "Bob: 5C 5C!"},
		{"the penalty is what there is", calls + ", " + reshuffle, "3C 4S | 5C 6D / KC /", "3C",
			`Ann plays the 3C. The discards are shuffled into a new stock of 1 card. Ann did not call "last card", and takes 1 card.`, "Bob: 5C 5C!"},
	})
}

func TestOnlyItsHolderIsToldThatACardWasKept(t *testing.T) {
	match := after(t, mayKeep, "4S | 5C / KC / QC 9D", "draw pass")
	require.Equal(t, "You draw the QC. You keep the card, so the turn ends.", gametest.Story(match.Facts[1:], 0))
	require.Equal(t, "Ann draws a card. Ann plays no card, and the turn ends.", gametest.Story(match.Facts[1:], 1))
	require.False(t, match.Facts[2].SeenBy(1).(eights.TurnPassed).Kept)
}

func TestTheTenthRefillIsARoundsLast(t *testing.T) {
	// Each player draws the one card of the stock, which fits, and so makes the next.
	match := after(t, reshuffle+", "+oneRound, "4S | 5D / KC / 3C", strings.Repeat("draw 3C draw KC ", 5))
	require.Equal(t, "Bob plays the KC. The discards are shuffled into a new stock of 1 card, for the last time in this round.",
		gametest.Story(match.Facts[len(match.Facts)-2:], game.NoSeat))
	match = gametest.Play(t, match, "draw", "3C")
	require.True(t, match.Over())
	require.Contains(t, string(match.Position.Deals()), `"refills":[`+strings.Repeat(`["KC"],["3C"],`, 4)+`["KC"],["3C"]]`)
}

func TestWhatIsPayableCountsTheCardsOfARefill(t *testing.T) {
	for options, want := range map[string]int{stackTwos: 1, stackTwos + ", " + reshuffle: 3} {
		require.Equal(t, want, after(t, options, "2C 4S | 2D 5D / KC / 9D", "2C 2D").Position.Board().(eights.Board).Payable)
	}
}

func withRefills(options, refills string) game.Setup {
	return game.Setup{Options: []byte("{" + options + "}"), Deals: []byte(
		`[{"hands": [["7C", "9S"], ["10C", "9H"]], "top": "KC", "stock": ["JD"], "refills": ` + refills + `}]`)}
}

func TestAWrongRefillIsRefusedInARecordButShuffledAtATable(t *testing.T) {
	setup, moves := withRefills(reshuffle, `[["KC", "10C"], ["9S"]]`), []string{"7C", "10C", "draw"}
	_, err := game.Record{Game: eights.Kind, Players: gametest.Names[:2], Setup: setup, Moves: moves}.Final(game.Engines{engine})
	gametest.Refused(t, err, game.IllegalMove, `move 3 ("draw"): refill 1 of deal 1 must be the cards then under the top card, in any order: 7C and KC`)

	match := gametest.Play(t, gametest.Begin(t, engine, setup, 0, 1), moves...)
	require.Contains(t, gametest.Story(match.Facts, 0), "The rig lists other cards than were played, so the discards are shuffled into a new stock of 2 cards.")
	match = gametest.Finish(t, match, gametest.AnyMove(1))
	replayed, err := match.Record(gametest.Names[:2]).Final(game.Engines{engine})
	require.NoError(t, err, "its export lists the refills that were made")
	require.Equal(t, match.Position.Open(), replayed.Position.Open())
}

func TestHouseRulesThatCannotBePlayedAreRefused(t *testing.T) {
	const short = `"shortPack": true, "debtRank": "7"`
	options := func(members string) game.Setup { return game.Setup{Options: []byte("{" + members + "}")} }
	for reason, setup := range map[string]game.Setup{
		"the size of a hand must be from 3 to 8, not 9":                                                            options(`"handSize": 9`),
		"the wild rank and the skip rank must differ, but each is a queen":                                         options(`"wildRank": "Q"`),
		"the debt rank cannot be a two, since the short pack has only seven to king and the ace":                   options(`"shortPack": true`),
		`"Stack debts" (stackTwos) and "No answers" (noAnswers) cannot be used together`:                           options(stackTwos + `, "noAnswers": true`),
		`the wild rank must be one of "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q" and "K", not ""`: options(`"wildRank": ""`),
		`"skipRank" in the options must be text, not a JSON number`:                                                options(`"skipRank": 7`),

		"deal 1: a jack cannot be the top card":                        eightstest.Deal(otherRanks, "3C | 4C / JC /"),
		"deal 1: the 4C is not in the short pack":                      eightstest.Deal(short, "9C | 4C / JC /"),
		`deal 1: there are "refills", but the option reshuffle is off`: withRefills(``, `[["KC"]]`),
		"deal 1: refill 2: the KC is named twice":                      withRefills(reshuffle, `[["KC"], ["KC", "kc"]]`),
		"deal 1: refill 1 has no cards":                                withRefills(reshuffle, `[[]]`),
		"deal 1: a round has at most 10 refills, not 11":               withRefills(reshuffle, `[`+strings.Repeat(`["KC"],`, 10)+`["KC"]]`),
	} {
		_, err := engine.Prepare(setup)
		gametest.Refused(t, err, game.BadInput, reason)
	}
}

func TestTheHandsMustLeaveFiveCards(t *testing.T) {
	dealer, err := engine.Prepare(game.Setup{Options: []byte(`{"handSize": 8}`)})
	require.NoError(t, err)
	_, err = game.Begin(engine, dealer, 6, game.Shuffle{})
	gametest.Refused(t, err, game.BadInput, "a pack of 52 cards deals 8 each to at most 5 players, not 6")
	match, err := game.Begin(engine, dealer, 5, game.Shuffle{})
	require.NoError(t, err)
	require.Equal(t, 52-5*8-1, match.Position.Board().(eights.Board).StockCount)
}

func rulesOf(t *testing.T, preset, more string) game.Rules {
	found, err := engine.FindPreset(preset)
	require.NoError(t, err)
	return gametest.Begin(t, engine, game.Setup{Options: []byte(strings.TrimSuffix(found.Options, "}") + more + "}")}, 2, 1).Dealer.Rules()
}

func TestTheSummaryNamesAPresetOrElseEachRuleThatIsChanged(t *testing.T) {
	for _, c := range []struct{ preset, more, want string }{
		{"cardroom", `"targetScore": 1000`, "To 1,000 points"},
		{"cardroom", oneRound + ", " + stackTwos, "One round; Twos stack"},
		{"cardroom", `"debtRank": "", "debtEndsTurn": true, ` + stackTwos, "To 100 points; No debts"},
		{"plain", ``, "To 100 points; Plain"},
		{"Switch", ``, "To 100 points; Switch"},
		{"MAU-MAU", ", " + oneRound, "One round; Mau-Mau"},
		{"mau-mau", `, "handSize": 6`, "To 100 points; 6 cards each; Jacks are wild; Eights skip; No reversing; Sevens cost two cards; Draw 1 card; " +
			"32 cards; Sevens stack; Drawn cards may be kept; Discards are reshuffled; Call the last card"},
	} {
		require.Equal(t, c.want, strings.Join(words.Paragraph(engine.Summary(rulesOf(t, c.preset, c.more))).Each(words.English), "; "))
	}
}

func TestTheSentencesAreEnoughToPlayFrom(t *testing.T) {
	require.Equal(t, []string{
		"The pack has 32 cards: seven to king, and the ace.",
		"Be first to play all your 5 cards: on your turn, match the top card's rank or suit, or draw.",
		"If you draw, take 1 card, which you may play if it fits.",
		"Jacks are wild: play one on any card, and name the suit to follow.",
		"Eights make the next player miss a turn.",
		"Sevens make the next player take two cards before playing.",
		"That player may play a seven instead, which passes the debt on with two cards more.",
		`Call "last card" as you play down to one card, or take two.`,
		"When the stock runs out, the discards are shuffled into a new one.",
		"Cards left in your hand score against you: a jack 50, and otherwise a picture card 10, an ace 1 and the rest their number.",
		"The lowest score wins, once someone has 100 points.",
	}, engine.Sentences(rulesOf(t, "mau-mau", ``)).Each(words.English))
	require.Contains(t, engine.Sentences(rulesOf(t, "mau-mau", ", "+oneRound)).Each(words.English), "The lowest score after one round wins.")
}

func TestARecordIsOfFormat2OnlyWithARuleThatFormat1Lacks(t *testing.T) {
	for options, format := range map[string]int{``: 1, stackTwos + ", " + oneRound: 1, `"handSize": 5`: 1, `"handSize": 6`: 2, `"skipRank": ""`: 2, calls: 2} {
		record := after(t, options, "3C | 4C / KC /", "").Record(gametest.Names[:2])
		require.Equal(t, format, record.Format, options)
		require.Equal(t, format == 1, slices.Contains([]string{`{"targetScore":100,"stackTwos":false}`, `{"targetScore":1,"stackTwos":true}`}, string(record.Options)))
	}
}
