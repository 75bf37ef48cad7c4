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

func TestOnlyADeletedPlayersNameIsTranslated(t *testing.T) {
	for stored, want := range map[string]string{
		"Former player": "Ex-Spieler", "Former player 12": "Ex-Spieler 12", "Former players": "Former players", "Former player Bo": "Former player Bo", "Ann": "Ann",
	} {
		require.Equal(t, want, words.Name(stored).In("de"))
	}
}

func TestASpanishConjunctionSuitsTheSoundThatFollowsIt(t *testing.T) {
	for name, want := range map[string]string{
		"Inés": "Ana e Inés", "Hilda": "Ana e Hilda", "Íñigo": "Ana e Íñigo", "Hielo": "Ana y Hielo", "Yago": "Ana y Yago", "Óscar": "Ana y Óscar",
	} {
		require.Contains(t, game.VoiceOf(game.NoSeat, []string{"Ana", name}).In("es").Word(game.Finished{Winners: []game.Seat{0, 1}}).String(), want)
	}
	for second, want := range map[string]string{"8.125": "1 u 8.125", "otro": "1 u otro", "hoja": "1 u hoja", "9.125": "1 o 9.125"} {
		require.Contains(t, words.Say("deckfile.lone-mark.point", "text", "a", "other", "b", "first", 1, "second", second).In("es"), want)
	}
	require.Equal(t, "y Inés", words.Say("terminal.refused", "reason", "y Inés").In("es"), "a user's text stays as it is")
}

func TestAQuotationHasTheLanguagesMarks(t *testing.T) {
	for language, want := range map[words.Language]string{words.English: `"a"`, "es": "«a»", "fr": "«\u00a0a\u00a0»", "de": "„a“"} {
		require.Equal(t, want, game.Quote("a").In(language))
	}
}
