package words_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

func TestAMessageTakesTheFormThatSuitsItsListenerAndItsCount(t *testing.T) {
	voice := game.VoiceOf(0, []string{"Ann", "Bo"})
	for want, event := range map[string]eights.CardsDrawn{
		"You take 1 card.":  {Seat: 0, Count: 1, Debt: true},
		"You take 4 cards.": {Seat: 0, Count: 4, Debt: true},
		"Bo takes 1 card.":  {Seat: 1, Count: 1, Debt: true},
		"Bo takes 2 cards.": {Seat: 1, Count: 2, Debt: true},
	} {
		require.Equal(t, want, voice.Word(event).String())
	}
	require.Equal(t, "The win is shared by you, Bo and Bo.", voice.Word(game.Finished{Winners: []game.Seat{0, 1, 1}}).String())
}

func TestOnlyACardIsACardHoweverAPlayerIsNamed(t *testing.T) {
	card, _ := eights.ParseCard("10H")
	require.Equal(t, words.Sentence{
		{Text: "the 5S {card}", Seat: new(0)}, {Text: " plays the "}, {Text: "10H", Card: new("10H")}, {Text: "."},
	}, game.VoiceOf(game.NoSeat, []string{"the 5S {card}"}).Word(eights.CardPlayed{Card: card}))
}

func TestACatalogueThatRepeatsAKeyOrLacksAFormIsRefused(t *testing.T) {
	for _, text := range []string{"words.you: thou", "test.key: {one: a card}"} {
		require.ErrorContains(t, words.ReadWith(fstest.MapFS{"en/broken.yaml": {Data: []byte(text)}}, "en/broken.yaml"), "in another file too, or lacks", text)
	}
}
