package trumps_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/deck"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

// forecastOf is that of cards called 0, 1, 2…, in categories called A, B, C…
func forecastOf(t *testing.T, count int, values func(card int) []int) game.Forecast {
	var categories []deck.Category
	for i := range values(0) {
		categories = append(categories, deck.Category{Name: string(rune('A' + i))})
	}
	cards := make([]deck.Card, count)
	for i := range cards {
		cards[i].Name = fmt.Sprint(i)
		for _, value := range values(i) {
			cards[i].Values = append(cards[i].Values, new(float64(value)))
		}
	}
	d, err := deck.New("", categories, cards)
	require.NoError(t, err)
	return trumps.Rules{RoundLimit: 2000, Deck: d}.Forecast()
}

func flaws(forecast game.Forecast) string {
	var texts []string
	for _, flaw := range forecast.Flaws {
		texts = append(texts, flaw.Text.String())
	}
	return strings.Join(texts, "\n")
}

func TestAForecastNamesTheCardOrCategoryThatSpoilsADeck(t *testing.T) {
	forecast := forecastOf(t, 12, func(card int) []int { return []int{card, 2 * card} })
	require.Contains(t, flaws(forecast), `"11" beats every other card in every category`)
	require.Equal(t, 11, *forecast.Flaws[0].Card)
	require.Contains(t, flaws(forecast), `"B" puts the cards in the same order as "A"`)

	// Two groups of six hold 30 of the 66 pairs.
	forecast = forecastOf(t, 12, func(card int) []int { return []int{card, card % 2, -card} })
	require.Contains(t, flaws(forecast), `In "B", 45% of pairs of cards tie`)
	require.Equal(t, 1, *forecast.Flaws[0].Category)
}

func TestAForecastSaysHowLongAGameLasts(t *testing.T) {
	forecast := forecastOf(t, 4, func(card int) []int { return []int{card} })
	require.Equal(t, "A game between 4 players is over in about 1 round.", forecast.Length.String())
	require.Contains(t, flaws(forecast), "With one category")

	// Each round moves three cards to the winner or from them, and mostly back again.
	forecast = forecastOf(t, 1000, func(card int) []int { return []int{card, -card} })
	require.Contains(t, forecast.Length.String(), "2,000 rounds")
}

func TestNothingSpoilsABuiltInDeck(t *testing.T) {
	for _, item := range shelf.BuiltInDecks() {
		require.Empty(t, flaws(trumps.Rules{RoundLimit: 2000, Deck: item.Deck}.Forecast()), item.ID)
	}
}
