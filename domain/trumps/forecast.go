package trumps

import (
	"math"
	"slices"
	"strconv"
	"time"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

const (
	forecastGames, forecastSeats = 41, 4
	secondsARound                = 5
	// endless is more rounds than people would sit through, and bounds the work of timing a game.
	endless = 2000

	// Past these shares a deck is worse to play, by enough to notice in one evening.
	manyTies, manyLeftOut, seldomBest = 0.25, 0.15, 0.02
	// alike is the correlation at which a second category adds no choice.
	alike = 0.98
	// Below this many cards, chance explains any pattern.
	enoughToJudge = 10
)

// playOut plays the deck among players who name their strongest category, on the same deals each time.
// It returns the median length, and how many players of all the games never chose.
func (t Rules) playOut(seats int) (rounds, leftOut int) {
	cards, lengths := len(t.Deck.Cards), make([]int, forecastGames)
	for i := range lengths {
		var chose [MaxSeats]bool
		dealt := shuffledDeal(cards, seats, game.Shuffle{Seed: game.Seed(strconv.Itoa(i))}.Dice(1))
		piles := Piles{Rules: t, Seats: seats, Chooser: dealt.Leader, Leader: dealt.Leader}
		for copy(piles.Hands[:], dealt.Hands); piles.Chooser != game.NoSeat; {
			chose[piles.Chooser] = true
			strengths := t.Deck.Cards[piles.Hands[piles.Chooser][0]].Strengths
			piles.Play(slices.Index(strengths, slices.Max(strengths)))
		}
		lengths[i] = piles.Rounds
		for _, did := range chose[:seats] {
			if !did {
				leftOut++
			}
		}
	}
	slices.Sort(lengths)
	return lengths[forecastGames/2], leftOut
}

func lasts(rules game.Rules, seats int) (time.Duration, error) {
	played := rules.(Rules)
	played.RoundLimit = min(played.RoundLimit, endless)
	rounds, _ := played.playOut(seats)
	return time.Duration(rounds) * secondsARound * time.Second, nil
}

// Forecast says how the deck plays at a table of the usual size.
func (t Rules) Forecast() game.Forecast {
	cards := len(t.Deck.Cards)
	seats := min(forecastSeats, cards)
	rounds, leftOut := t.playOut(seats)
	forecast := game.Forecast{Length: lengthOf(rounds, seats), Flaws: slices.Concat(cardFlaws(t.Deck), categoryFlaws(t.Deck))}
	if rounds == t.RoundLimit {
		forecast.Length = words.Say("top-trumps.forecast.endless", "seats", seats, "count", words.Number(rounds))
	}
	if share := float64(leftOut) / float64(forecastGames*seats); share >= manyLeftOut && cards >= enoughToJudge {
		forecast.Flaws = append(forecast.Flaws, game.Flaw{Text: words.Say("top-trumps.forecast.left-out", "percent", percent(share))})
	}
	return forecast
}

func percent(share float64) int { return int(math.Round(100 * share)) }

func lengthOf(rounds, seats int) words.Message {
	minutes := rounds * secondsARound / 60
	if minutes < 2 {
		return words.Say("top-trumps.forecast.short", "seats", seats, "count", rounds)
	}
	return words.Say("top-trumps.forecast.length", "seats", seats, "count", words.Number(rounds), "minutes", minutes)
}

func cardFlaws(d *deck.Deck) (flaws []game.Flaw) {
	if len(d.Cards) < MaxSeats {
		flaws = append(flaws, game.Flaw{Text: words.Say("top-trumps.forecast.few-cards", "count", len(d.Cards))})
	}
	for i, card := range d.Cards {
		if slices.Min(card.Strengths) == 1 {
			flaws = append(flaws, game.Flaw{Text: words.Say("top-trumps.forecast.unbeatable", "name", game.Quote(card.Name)), Card: &i})
		}
	}
	return flaws
}

func categoryFlaws(d *deck.Deck) (flaws []game.Flaw) {
	if len(d.Categories) == 1 {
		flaws = append(flaws, game.Flaw{Text: words.Say("top-trumps.forecast.no-choice")})
	}
	for i, category := range d.Categories {
		best := 0
		for _, card := range d.Cards {
			if card.Strengths[i] == slices.Max(card.Strengths) {
				best++
			}
		}
		twin := 0
		for twin < i && correlation(d, twin, i) < alike {
			twin++
		}
		var text words.Message
		switch name := game.Quote(category.Name); {
		case category.TieRate >= manyTies:
			text = words.Say("top-trumps.forecast.ties", "name", name, "percent", percent(category.TieRate))
		case len(d.Cards) < enoughToJudge:
			continue
		case twin < i:
			text = words.Say("top-trumps.forecast.alike", "name", name, "other", game.Quote(d.Categories[twin].Name))
		case float64(best) < seldomBest*float64(len(d.Cards)):
			text = words.Say("top-trumps.forecast.seldom-best", "name", name)
		default:
			continue
		}
		flaws = append(flaws, game.Flaw{Text: text, Category: &i})
	}
	return flaws
}

// correlation is that of two categories' strengths about an even chance, and 0 if either is the same on every card.
func correlation(d *deck.Deck, a, b int) float64 {
	var both, ofA, ofB float64
	for _, card := range d.Cards {
		x, y := card.Strengths[a]-0.5, card.Strengths[b]-0.5
		both, ofA, ofB = both+x*y, ofA+x*x, ofB+y*y
	}
	if ofA*ofB == 0 {
		return 0
	}
	return both / math.Sqrt(ofA*ofB)
}
