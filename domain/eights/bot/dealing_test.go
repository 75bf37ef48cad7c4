package bot

import (
	"math"
	"testing"

	"cardroom/domain/eights"
	"cardroom/domain/game/gametest"
)

var (
	threeOfClubs = eights.NewCard(3, eights.Clubs)
	fiveOfClubs  = eights.NewCard(5, eights.Clubs)
	fourOfHearts = eights.NewCard(4, eights.Hearts)
)

// chanceOfFive is how often an opponent who has shown the three of clubs is given
// the five, where their other card is that or the four of hearts.
func chanceOfFive(o opponent) (chance float64) {
	const worlds = 20_000
	o.reading.shown = threeOfClubs.Set()
	d, _ := deal([]opponent{o}, eights.SetOf(fiveOfClubs, fourOfHearts))
	random := gametest.Random(1)
	for range worlds {
		d.stir(swapsBetween, random)
		chance += oneIf(d.hands[0].held() == fiveOfClubs.Set()) / worlds
	}
	return chance
}

func TestAShownCardMayHaveBeenAnyThatItCouldBe(t *testing.T) {
	// The first card is no heart. So the two came as three and five, five and three, or three and four.
	slots := []eights.Cards{eights.Pack &^ eights.Hearts.Cards(), eights.Pack}
	if got := chanceOfFive(opponent{reading: reading{slots: slots}, before: stranger}); math.Abs(got-2.0/3) > 0.015 {
		t.Errorf("the five is held with a chance of %.3f, want 2 in 3", got)
	}
}

func TestAHandIsAsLikelyAsItMakesTheChoicesThatWereSeen(t *testing.T) {
	table := eights.Round{House: house, Seats: 2, Top: eights.NewCard(13, eights.Clubs), Suit: eights.Clubs}
	table.Hands[1] = anyCards(5)
	// With the four, the three was forced. With the five, only a whim plays it, and then half the time.
	for m, whim := range whims {
		o := opponent{
			reading: reading{slots: []eights.Cards{eights.Pack, eights.Pack}},
			choices: []choice{{table: world{Round: table}, move: eights.Play(threeOfClubs), slots: 2}},
		}
		o.before[m] = 1
		if got, want := chanceOfFive(o), whim/2/(1+whim/2); math.Abs(got-want) > 0.015 {
			t.Errorf("in manner %d the five is held with a chance of %.3f, want %.3f", m, got, want)
		}
	}
}

func TestAPlayerWhoNamedASuitIsThoughtToHoldIt(t *testing.T) {
	b, random := believe(gametest.Turn(after(t, ``, "JC 9C 4H | 8S 9H / KC / "+stock, "JC 8S:H"))), gametest.Random(1)
	const worlds = 1000
	hearts := 0
	for range worlds {
		hearts += (b.imagine(random).Hands[1] & eights.Hearts.Cards()).Count()
	}
	// By chance alone, one card in four is a heart.
	if hearts < worlds/2 {
		t.Errorf("Bob's last card is a heart in %d worlds of %d", hearts, worlds)
	}
}
