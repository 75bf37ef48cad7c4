package bot

import (
	"testing"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

// couldBe says whether each card of a hand can be given a slot of its own.
func couldBe(slots []eights.Cards, hand eights.Cards) bool {
	d := dealing{count: len(slots), unseen: hand, free: hand, random: gametest.Random(1)}
	for i, possible := range slots {
		d.slots[i].possible = possible & hand
		if !d.fill(i, new(eights.Cards)) {
			return false
		}
	}
	return d.free == 0
}

// beginSomePreset goes through the presets and the numbers of seats.
func beginSomePreset(t *testing.T, seed int) game.Match {
	preset, seats := engine.Presets[seed%len(engine.Presets)], 2+seed%5
	if preset.Key == "mau-mau" {
		seats = min(seats, 5)
	}
	return gametest.Begin(t, engine, game.Setup{Options: []byte(preset.Options)}, seats, seed)
}

func TestAReadingNeverRulesOutTheHandOfAPlayerWhoHasItsHabit(t *testing.T) {
	for h, choose := range map[habit]gametest.Chooser{lawful: gametest.AnyMove(1), eager: gametest.Level(Player{}, game.Easy, 1)} {
		for seed := range 10 {
			begun := beginSomePreset(t, seed)
			// A habit's reading guesses which slot a card came from, which long runs of draws can prove wrong.
			if h != lawful {
				begun = gametest.Begin(t, engine, game.Setup{}, 2+seed%5, seed)
			}
			for match := range gametest.Course(t, begun, choose) {
				if match.Over() || len(match.Moves) > 400 {
					break
				}
				for _, o := range believe(gametest.Turn(match)).opponents {
					held := match.Position.Hand(o.seat).(eights.Hand).Held
					if r := o.readings[h]; r.refuted || !couldBe(r.slots, held) {
						t.Fatalf("habit %d, seed %d, move %d: seat %d holds %v against %+v", h, seed, len(match.Moves), o.seat, held.List(), r)
					}
				}
			}
		}
	}
}

func TestAnImaginedWorldAgreesWithAllThatWasSeen(t *testing.T) {
	random := gametest.Random(1)
	for seed := range 10 {
		for match := range gametest.Course(t, beginSomePreset(t, seed), gametest.AnyMove(seed)) {
			if match.Over() || len(match.Moves) > 400 {
				break
			}
			sight := gametest.Turn(match)
			w := believe(sight).imagine(random)
			all := sight.Board.(eights.Board).Discards | eights.SetOf(w.Stock[:w.StockCount]...)
			for seat, standing := range sight.Standings {
				if all |= w.Hands[seat]; w.Hands[seat].Count() != standing.CardCount {
					t.Fatalf("seat %d is given %v for %d cards", seat, w.Hands[seat].List(), standing.CardCount)
				}
			}
			if all != w.Pack || w.Hands[sight.Seat] != sight.Hand.(eights.Hand).Held {
				t.Fatalf("the world %+v does not fit %+v", w, sight.View)
			}
		}
	}
}

// everHeld gathers the cards that seat 1 is given in many worlds.
func everHeld(match game.Match) (held eights.Cards) {
	b, random := believe(gametest.Turn(match)), gametest.Random(1)
	for range 500 {
		held |= b.imagine(random).Hands[1]
	}
	return held
}

func TestAPlayerWhoDrewOrPassedIsGivenNothingThatFitted(t *testing.T) {
	fitted := eights.Clubs.Cards() | eights.Rank(11).Cards() | eights.Rank(8).Cards()
	for deal, moves := range map[string]string{"JC 9C 4H | 9H / KC / 3S 4S 5S 6S": "JC draw draw draw", "JC 9C 4H | 9H / KC /": "JC"} {
		// Of the 39 cards of the other suits, three are jacks, three eights and one Ann's.
		if held := everHeld(after(t, ``, deal, moves)); held&fitted != 0 || held.Count() != 39-3-3-1 {
			t.Errorf("after %s, Bob is given %v", moves, held.List())
		}
	}
}

func TestAfterARefillAPlayerIsGivenItsCardsOnlyIfTheyDrewSince(t *testing.T) {
	const reshuffle, deal = `"reshuffle": true, "drawLimit": 1`, "3C 5C 7H 7S | 4C 9H / KC / JD"
	refill := eights.SetOf(eights.NewCard(13, eights.Clubs), eights.NewCard(3, eights.Clubs), eights.NewCard(4, eights.Clubs))
	if held := everHeld(after(t, reshuffle, deal, "3C 4C 5C draw")); held&refill != 0 {
		t.Errorf("Bob drew before the refill, and is given %v", held.List())
	}
	// Bob takes the last card of the stock, and one of the refill.
	match := after(t, reshuffle+`, "debtEndsTurn": true`, "3C 2C 7H 7S | 4C 9H / KC / JD", "3C 4C 2C draw")
	b, random := believe(gametest.Turn(match)), gametest.Random(1)
	for range 100 {
		if held := b.imagine(random).Hands[1]; (held & refill).Count() != 1 {
			t.Fatalf("Bob is given %v", held.List())
		}
	}
}

func TestAPlayerWhoStoppedDrawingEarlyIsGivenACardThatFitted(t *testing.T) {
	match := after(t, `"mayKeep": true`, "JC 9C 4H | 9H / KC / 3C 4S", "JC draw pass")
	b, random := believe(gametest.Turn(match)), gametest.Random(1)
	for range 100 {
		if w := b.imagine(random); w.Hands[1]&w.Fitting(w.Top, w.Suit) == 0 {
			t.Fatalf("Bob is given %v", w.Hands[1].List())
		}
	}
}

func TestAPlayerSeenToDrawByChoiceIsNotTakenAtTheirWord(t *testing.T) {
	match := after(t, ``, "JC 9C 6C 4H | 3C 4C / KC / 7C 4S 5S", "JC draw 7C 9C 3C")
	if held := everHeld(match); held&eights.Clubs.Cards() == 0 {
		t.Errorf("Bob is given only %v", held.List())
	}
}

func TestCarefulAndCarelessOpponentsAreToldApart(t *testing.T) {
	for level, careful := range map[game.Level]bool{game.Easy: false, game.Medium: true} {
		sum, count := 0.0, 0.0
		long := gametest.Begin(t, engine, game.Setup{Options: []byte(`{"targetScore": 500}`)}, 4, 1)
		for match := range gametest.Course(t, long, gametest.Level(Player{}, level, 1)) {
			if !match.Over() {
				sum, count = sum+believe(gametest.Turn(match)).opponents[0].care, count+1
			}
		}
		if mean := sum / count; careful && mean < 0.75 || !careful && mean > 0.25 {
			t.Errorf("%s is thought careful with a mean chance of %.2f", level, mean)
		}
	}
}
