package eights_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom/domain/eights"
	"cardroom/domain/eights/eightstest"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

var engine = eights.Engine(nil)

const (
	stackTwos = `"stackTwos": true`
	oneRound  = `"targetScore": 1`
)

func after(t *testing.T, options, deal, moves string) game.Match {
	t.Helper()
	return gametest.Play(t, gametest.Begin(t, engine, eightstest.Deal(options, deal), 0, 1), strings.Fields(moves)...)
}

// A ruling gives what a spectator is told of the last move, and who may then play what.
type ruling struct{ title, options, deal, moves, told, next string }

func TestRules(t *testing.T) {
	checkRulings(t, []ruling{
		{"a two turned up has no effect", ``, "3C 4H | 5S / 2C / 9D", "",
			"Round 1 is dealt with the 2C turned up, for Ann to lead.", "Ann: 3C draw"},
		{"a queen turned up has no effect", ``, "3C 4H | 5S | 6S / QC / 9D", "",
			"Round 1 is dealt with the QC turned up, for Ann to lead.", "Ann: 3C draw"},
		{"an ace turned up has no effect", ``, "3C 4H | 5S | 6S / 1C / 9D", "3C", "Ann plays the 3C.", "Bob: draw"},
		{"a leader who cannot play on an empty stock is passed over", ``, "4H | 5C 6S / KC /", "",
			"Round 1 is dealt with the KC turned up, for Ann to lead. Ann cannot play and is passed over.", "Bob: 5C"},
		{"the named suit counts, and not the eight's own", ``, "8H 4S | 5H 5D 8C / KC / 9D", "8H:D",
			"Ann plays the 8H, naming diamonds.", "Bob: 5D 8C:S 8C:H 8C:D 8C:C draw"},
		{"a miss closes the hand", ``, "3C 4H | 5S / KC / 9D 9H", "draw", "Ann draws a card.", "Ann: draw"},
		{"a third miss ends the turn", ``, "3C | 5C 5S / KC / 9D 9H 9S 7C", "draw draw draw",
			"Ann draws a card. Ann has drawn nothing that fits, so the turn ends.", "Bob: 5C draw"},
		{"a miss that empties the stock ends the turn", ``, "3C | 5C 5S / KC / 9D", "draw",
			"Ann draws a card. Ann has drawn nothing that fits, so the turn ends.", "Bob: 5C"},
		{"the stock's last card is played if it fits", ``, "3C | 5S / KC / KD", "draw", "Ann draws a card.", "Ann: KD"},
		{"a drawn queen skips", ``, "3H | 5S | 6C 6S / KC / QC 9D", "draw QC",
			"Ann plays the QC. Bob is skipped by the queen and misses a turn.", "Cat: 6C draw"},
		{"with two players a queen gives another turn", ``, "QC 3C | 5C / KC / 9D", "QC",
			"Ann plays the QC. Bob is skipped by the queen and misses a turn.", "Ann: 3C draw"},
		{"with two players the other follows an ace", ``, "1C 3C | 5C / KC / 9D", "1C",
			"Ann plays the 1C. The ace reverses the direction: play now goes right.", "Bob: 5C draw"},
		{"a second ace turns play back", ``, "1C 3H | 5C | 1H 6S / KC / 9D", "1C 1H",
			"Cat plays the 1H. The ace reverses the direction: play now goes left.", "Ann: 3H draw"},
		{"a queen skips to the right after an ace", ``, "1C 3H | 5C | 6C | QC 7S / KC / 9D", "1C QC",
			"Dan plays the QC. Cat is skipped by the queen and misses a turn.", "Bob: 5C draw"},

		{"only a card that leads on begins an answer", ``, "2C 3H | 4C 4D 9H JC 2S / KC / 9D", "2C",
			"Ann plays the 2C. Bob owes 2 cards.", "Bob: 2S 4C JC draw"},
		{"running out of cards does not complete an answer", ``, "2C 3H | 4C / KC / 9D", "2C",
			"Ann plays the 2C. Bob owes 2 cards.", "Bob: draw"},
		{"a two as the second card of an answer makes four", ``, "2C 3H | 8C 2H 9S | 5S / KC / 9D", "2C 8C:H 2H",
			"Bob plays the 2H. Cat owes 4 cards.", "Cat: draw"},
		{"a debt is never more than four", ``, "2C 3H | 2H 9S | 2S 5S / KC / 9D", "2C 2H 2S",
			"Cat plays the 2S. Ann owes 4 cards.", "Ann: draw"},
		{"three cards do not answer four", ``, "2C 3H 4H 5H 9S | 2H 9D / KC / 7D", "2C 2H",
			"Bob plays the 2H. Ann owes 4 cards.", "Ann: draw"},
		{"four cards answer four, and the debt is gone", ``, "2C 3H 4H 5H 5S 9C | 2H 9S / KC / 7D", "2C 2H 3H 4H 5H 5S",
			"Ann plays the 5S.", "Bob: 9S draw"},
		{"a two cuts an answer of four short", ``, "2C 3H 3S 2S 9C | 2H 9D / KC / 7D", "2C 2H 3H 3S 2S",
			"Ann plays the 2S. Bob owes 4 cards.", "Bob: draw"},
		{"a queen within an answer does not skip", ``, "2C 3H | QC 4C 9S | 5C / KC / 9D", "2C QC 4C", "Bob plays the 4C.", "Cat: 5C draw"},
		{"an ace within an answer does not reverse", ``, "2C 3H | 1C 4C 9S | 5C / KC / 9D", "2C 1C 4C", "Bob plays the 4C.", "Cat: 5C draw"},
		{"a queen that ends an answer skips", ``, "2C 3C | QC 4C 9S | 5C / KC / 9D", "2C 4C QC",
			"Bob plays the QC. Cat is skipped by the queen and misses a turn.", "Ann: 3C draw"},
		{"an ace that ends an answer reverses", ``, "2C 3C | 1C 4C 9S | 5C / KC / 9D", "2C 4C 1C",
			"Bob plays the 1C. The ace reverses the direction: play now goes right.", "Ann: 3C draw"},
		{"an eight that ends an answer names any suit", ``, "2C 3C | 4C 8H 9S / KC / 9D", "2C 4C",
			"Bob plays the 4C.", "Bob: 8H:S 8H:H 8H:D 8H:C"},
		{"cards taken need not be played", ``, "2C 3H | 4C / KC / 5C 6D 9D", "2C draw", "Bob takes 2 cards.", "Bob: 4C 5C draw"},
		{"a two drawn after taking the cards makes four", ``, "2C 3H | 4S / KC / 5D 6D 2D 9D", "2C draw draw 2D",
			"Bob plays the 2D. Ann owes 4 cards.", "Ann: draw"},
		{"a debt binds only the next player", ``, "2C 3H | 4S | 2S 7H / KC / 5D 6C 9D", "2C draw 6C", "Bob plays the 6C.", "Cat: draw"},
		{"a short stock pays what it has", ``, "2C 3C | 4S / KC / 5D", "2C draw",
			"Bob takes 1 card. Bob cannot play and is passed over.", "Ann: 3C"},
		{"a player who takes the last cards and can play must", ``, "2C 3C | 4S / KC / 5C", "2C draw", "Bob takes 1 card.", "Bob: 5C"},
		{"nothing is owed when the stock is empty", ``, "2C 3C | 4C 9S / KC /", "2C", "Ann plays the 2C.", "Bob: 4C"},

		{"only a two answers a stacked two", stackTwos, "2C 3H | 4C 5C 8D 2H / KC / 9D", "2C",
			"Ann plays the 2C. Bob owes 2 cards.", "Bob: 2H draw"},
		{"stacked twos have no cap", stackTwos, "2C 2S 3H | 2H 2D 4H / KC / 9D", "2C 2H 2S 2D",
			"Bob plays the 2D. Ann owes 8 cards.", "Ann: draw"},
		{"a stack starts again after the cards are taken", stackTwos, "2C 3H | 2H 4H / KC / 5D 6D 9D", "2C draw 2H",
			"Bob plays the 2H. Ann owes 2 cards.", "Ann: draw"},

		{"a skipped hand still counts against a block", ``, "QC 3H | 5C 9D | 6S / KC /", "QC",
			"Ann plays the QC. Bob is skipped by the queen and misses a turn. Cat cannot play and is passed over. Ann cannot play and is passed over.", "Bob: 5C"},
		{"a last card has no effect", oneRound, "2C | 5S / KC / 9D 9H", "2C",
			"Ann plays the 2C. Ann goes out and round 1 ends, with points of 0 to Ann and 5 to Bob. Ann wins the game.", ""},
		{"a tie for the lowest total is shared", oneRound, "3C KH | JS | 10D 1H / KC /", "3C",
			"Ann plays the 3C. Nobody can play, so round 1 is blocked, with points of 10 to Ann, 10 to Bob and 11 to Cat. The win is shared by Ann and Bob.", ""},
		{"a total of exactly the target ends the game", ``, "3C | 8S 8H / KC / 9D", "3C",
			"Ann plays the 3C. Ann goes out and round 1 ends, with points of 0 to Ann and 100 to Bob. Ann wins the game.", ""},
	})
}

func checkRulings(t *testing.T, rulings []ruling) {
	for _, c := range rulings {
		t.Run(c.title, func(t *testing.T) {
			match, told := after(t, c.options, c.deal, ""), 0
			for move := range strings.FieldsSeq(c.moves) {
				told = len(match.Facts)
				match = gametest.Play(t, match, move)
			}
			if got := gametest.Story(match.Facts[told:], game.NoSeat); got != c.told {
				t.Errorf("told %q\nwant %q", got, c.told)
			}
			if got := next(match); got != c.next {
				t.Errorf("next is %q, want %q", got, c.next)
			}
		})
	}
}

func next(match game.Match) string {
	if match.Over() {
		return ""
	}
	return gametest.Names[match.Position.Turn()] + ": " + strings.Join(match.Position.LegalMoves(), " ")
}

func TestAPlayerIsToldTheirOwnCardsAndNobodyElseIs(t *testing.T) {
	match := after(t, ``, "2C QD 3H | 4S / KC / 5D 6D 9D 2D 7S", "2C draw draw draw 2D draw QD")
	for seat, want := range []string{
		"Round 1 is dealt with the KC turned up, for you to lead. You play the 2C. Bob owes 2 cards. Bob takes 2 cards. Bob draws a card. " +
			"Bob draws a card. Bob plays the 2D. You owe 4 cards. You take the 7S. You play the QD. Bob is skipped by the queen and misses a turn. " +
			"You cannot play and are passed over.",
		"Round 1 is dealt with the KC turned up, for Ann to lead. Ann plays the 2C. You owe 2 cards. You take the 5D and 6D. You draw the 9D. " +
			"You draw the 2D. You play the 2D. Ann owes 4 cards. Ann takes 1 card. Ann plays the QD. You are skipped by the queen and miss a turn. " +
			"Ann cannot play and is passed over.",
	} {
		if got := gametest.Story(match.Facts, game.Seat(seat)); got != want {
			t.Errorf("seat %d is told %q\nwant %q", seat, got, want)
		}
	}
}

func TestCardsScoreByTheirRank(t *testing.T) {
	// A suit is 1 + (2+3+4+5+6+7) + 50 + 9 + four tens.
	if got := eightstest.Defaults().House().Points(eights.Pack); got != 4*127 {
		t.Errorf("the pack scores %d, want %d", got, 4*127)
	}
}

func TestTheNextRoundIsDealtAtOnceAndGoesLeftFromTheNextSeat(t *testing.T) {
	match := after(t, ``, "1C 3H | 8S KH QH JH 9H 10H | 4C / KC / 9D", "1C 4C")
	open := match.Position.Open().(eights.Open)
	got := fmt.Sprint(open.Round, open.Scores, open.Direction, match.Position.Turn(), len(slices.Concat(open.Hands...)), open.Stock)
	if want := "2 [3 99 0] left 1 15 36"; got != want {
		t.Errorf("the round, scores, direction, turn, cards in hand and stock are %s, want %s", got, want)
	}
}

func TestARiggedLeaderLeadsThatRoundAlone(t *testing.T) {
	const cards = `"hands": [["3C"], ["4C"], ["5C"]], "top": "KC", "stock": ["9D"]`
	match := gametest.Begin(t, engine, game.Setup{Deals: []byte(`[{` + cards + `, "leader": 2}, {` + cards + `}, {` + cards + `}]`)}, 0, 1)
	match = gametest.Play(t, match, "5C", "4C", "5C")
	if outcome := match.Position.Outcome(); match.Position.Turn() != 0 || !slices.Equal(outcome.RoundsWon, []int{0, 1, 2}) {
		t.Errorf("seat %d leads round 4, after %+v", match.Position.Turn(), outcome)
	}
}

func TestAGameThatIsBlockedAtTheDealEndsWithoutAMove(t *testing.T) {
	match := after(t, oneRound, "4H | 3S | 9D / KC /", "")
	if got, want := fmt.Sprintf("%+v", match.Position.Outcome()), "{Rounds:1 Draws:1 RoundsWon:[0 0 0] Winners:[1] Places:[2 1 3]}"; got != want {
		t.Errorf("the outcome is %s, want %s", got, want)
	}
}
