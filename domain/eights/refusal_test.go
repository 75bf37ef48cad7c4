package eights_test

import (
	"strings"
	"testing"

	"cardroom/domain/eights/eightstest"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

func TestAnIllegalMoveIsRefusedInAPlayersWords(t *testing.T) {
	const plain = "5S 3C 8H | 9D / KC / 4D KD 6D"
	const owing = "2C 3H | 4C 4D JC 8S 9H / KC / 6D"
	const notAMove = " is not a move: play a card such as 10H, an eight with a suit such as 8H:D, or draw"
	for _, c := range []struct{ options, deal, moves, move, reason string }{
		{``, plain, "", "5S", "the 5S is neither a king nor a club"},
		{``, plain, "8H:S", "9D", "the 9D is neither an eight nor a spade"},
		{``, plain, "", "9D", "you do not hold the 9D"},
		{``, plain, "", "KD", "you do not hold the KD"},
		{``, plain, "draw", "3C", "once you have drawn you cannot go back to your hand, so draw again"},
		{``, plain, "draw draw", "3C", "the KD that you drew fits, so you must play it"},
		{``, plain, "draw draw", "draw", "the KD that you drew fits, so you must play it"},
		{``, plain, "", "8H", "an eight names the suit to follow, one of S, H, D and C, as in 8H:D"},
		{``, plain, "", "8H:X", "an eight names the suit to follow, one of S, H, D and C, as in 8H:D"},
		{``, plain, "", "8H:SH", "an eight names the suit to follow, one of S, H, D and C, as in 8H:D"},
		{``, plain, "", "3C:H", "only an eight names a suit, and the 3C is not one"},
		{``, plain, "", "pass", `"pass"` + notAMove},
		{``, plain, "", "11C", `"11C"` + notAMove},
		{``, plain, "", "C", `"C"` + notAMove},
		{``, plain, "", "", `""` + notAMove},
		{``, "3C 4C | 9D / KC /", "", "draw", "the stock is empty, so you must play a card"},
		{``, owing, "2C", "9H", "the 9H is neither a two nor a club"},
		{``, owing, "2C", "8S:S", "you could not finish your answer with spades to follow, so name another suit"},
		{``, owing, "2C 4C", "draw", "you have begun an answer, so you must finish it"},
		{``, "2C 3H | 4C 9H / KC / 6D", "2C", "4C", "after the 4C you could not finish the answer, which needs 1 more card or a two"},
		{stackTwos, owing + " 7D", "2C", "4C", "only a two passes the debt on: play one, or take the 2 cards"},
		{stackTwos, owing, "2C", "4C", "only a two passes the debt on: play one, or take the 1 card"},
		{otherRanks, plain, "", "8H:D", "only a jack names a suit, and the 8H is not one"},
		{otherRanks, plain, "", "JH", "a jack names the suit to follow, one of S, H, D and C, as in JH:D"},
		{`"wildRank": "10"`, plain, "", "x", `"x" is not a move: play a card such as 7H, a ten with a suit such as 10H:D, or draw`},
		{otherRanks + ", " + stackTwos, "7C 3H | 4C / KC / 6D 7D", "7C", "4C", "only a seven passes the debt on: play one, or take the 2 cards"},
		{`"noAnswers": true`, owing + " 7D", "2C", "4C", "a debt cannot be answered at this table, so take the 2 cards"},
		{mayKeep, plain, "draw", "pass", "you may pass only to keep a card that you have just drawn and that fits"},
		{mayKeep, plain, "draw draw", "3C", "the KD that you drew fits, so play it, or pass to keep it"},
		{``, "3C 4C | 9D / KC /", "", "3C!", "the last card is not called at this table"},
		{calls, plain, "", "3C!", `call "last card" only with a play that ends your turn and leaves you one card`},
		{calls, plain, "", "draw!", `"draw!"` + notAMove},
		{oneRound, "3C | 9D / KC / 4D", "3C", "draw", "the game is over"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			_, _, err := after(t, c.options, c.deal, c.moves).Position.Apply(c.move)
			gametest.Refused(t, err, game.IllegalMove, c.reason)
		})
	}
}

func TestAMoveMayBeTypedInAnyCase(t *testing.T) {
	dealer := after(t, ``, "3C | 9D / KC / 4D", "").Dealer
	for typed, want := range map[string]string{"ah": "1H", "1h": "1H", "Td": "10D", "10d": "10D", "qS": "QS", "8h:d": "8H:D", "DRAW": "draw"} {
		if got, err := dealer.Notation(typed); got != want || err != nil {
			t.Errorf("%q reads as %s, %v, want %s", typed, got, err, want)
		}
	}
}

func TestABadRigIsRefused(t *testing.T) {
	const good = `{"hands": [["3C"], ["9D"]], "top": "KC", "stock": ["4D"]}`
	for _, c := range []struct{ from, to, reason string }{
		{`"9D"`, `"3c"`, "deal 2: the 3C is named twice"},
		{`"4D"`, `"KC"`, "deal 2: the KC is named twice"},
		{`"KC"`, `"8C"`, "deal 2: an eight cannot be the top card"},
		{`"top": "KC",`, ``, `deal 2: there is no "top" card`},
		{`"hands"`, `"cards"`, `deal 2: there are no "hands"`},
		{`["9D"]`, `[]`, "deal 2: every hand needs a card"},
		{`["9D"]`, `["9D"], ["9H"]`, "deal 2: there are 3 hands, but 2 in the first deal"},
		{`"top"`, `"leader": 2, "top"`, "deal 2: the leader must be a seat from 0 to 1"},
		{`"top"`, `"leader": -1, "top"`, "deal 2: the leader must be a seat from 0 to 1"},
		{`"4D"`, `null`, "deal 2: null is not a card"},
		{`"4D"`, `"D4"`, `the deals: "D4" is not a card: write rank then suit, as in 10H`},
		{`"4D"`, `4`, `"stock" in the deals must be text, not a JSON number`},
		// Four letters are valid base64, which must not be read as three cards.
		{`["4D"]`, `"4D5D"`, `"stock" in the deals must be a list, not a JSON string`},
	} {
		_, err := engine.Prepare(game.Setup{Deals: []byte("[" + good + "," + strings.Replace(good, c.from, c.to, 1) + "]")})
		gametest.Refused(t, err, game.BadInput, c.reason)
	}
}

func TestARigForMorePlayersThanAPackServesIsRefused(t *testing.T) {
	dealer, err := engine.Prepare(eightstest.Deal(``, "1C | 2C | 3C | 4C | 5C | 6C | 7C / KC /"))
	if err == nil {
		_, err = game.Begin(engine, dealer, 7, game.Shuffle{})
	}
	gametest.Refused(t, err, game.BadInput, "Crazy Eights is for 2 to 6 players, not 7")
}

func TestBadOptionsAreRefused(t *testing.T) {
	for options, reason := range map[string]string{
		`{"targetScore": 0}`:     "the target score must be from 1 to 10,000, not 0",
		`{"targetScore": 10001}`: "the target score must be from 1 to 10,000, not 10001",
		`{"targetScore": 1.5}`:   `"targetScore" in the options must be a whole number, not a JSON number 1.5`,
		`{"stackTwos": "yes"}`:   `"stackTwos" in the options must be true or false, not a JSON string`,
	} {
		_, err := engine.Prepare(game.Setup{Options: []byte(options)})
		gametest.Refused(t, err, game.BadInput, reason)
	}
}
