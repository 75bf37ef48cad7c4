package game_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/deck"
	"cardroom/domain/game"
)

const unseen = "\u200b\u2060\u00ad\u200f\ufe0f\u3164\u2800\u200d\u034f\u115f\uffa0\ufeff\u180e\U000e0041\U0001d159"

func TestNamesThatLookAlikeAreNumbered(t *testing.T) {
	alike := []string{"\u0410nn", "\u0391nn", "Ａｎｎ", "𝖠𝗇𝗇"}
	for _, r := range unseen {
		alike = append(alike, "Ann"+string(r), string(r)+"Ann", "A"+string(r)+"nn")
	}
	for _, name := range alike {
		require.Equal(t, name+" 2", game.FreeName(name, []string{"Ann"}), "%+q", name)
		require.Equal(t, "Ann 2", game.FreeName("Ann", []string{name}), "%+q", name)
		require.Equal(t, "Ann 3", game.FreeName("Ann", []string{"Ann", name + " 2"}), "%+q", name)
	}
	require.Equal(t, "Zoe\u200b\u0308 2", game.FreeName("Zoe\u200b\u0308", []string{"Zoë"}))
	require.Equal(t, "Cog", game.BotName([]string{"Bolt\u200b"}))
}

func TestNamesThatLookDifferentAreKeptWithTheirJoiners(t *testing.T) {
	var taken []string
	for _, name := range []string{
		"Ann", "ann", "Änn", "Anna", "Анна", "👩\u200d🚀", "👩\u200d🚒", "❤\ufe0f", "👍", "👍🏽", "1\ufe0f\u20e3",
		"🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "علی\u200cرضا", "ශ්\u200dරී", "민준", "⠁⠝⠝",
	} {
		clean, err := game.CleanName(name)
		require.NoError(t, err)
		require.Equal(t, name, game.FreeName(clean, taken))
		taken = append(taken, name)
	}
}

func TestALineThatLooksBlankIsRefused(t *testing.T) {
	for _, r := range unseen {
		for _, line := range []string{string(r), string(r) + " \u2800", string(r) + "\u0301"} {
			_, err := game.CleanName(line)
			require.EqualError(t, err, "a name may not be blank", "%+q", line)
		}
	}
	require.Equal(t, "Player 2", game.FreeName("\u3164", []string{"Player"}))
}

func TestWhatWasStoredKeepsNamesThatAreNowRefusedOrNumbered(t *testing.T) {
	record, err := game.ReadRecord([]byte(`{"format": 1, "game": "top-trumps", "players": ["Ann", "Ann\u200b", "\u3164"],
		"deck": {"name": "\u2800", "categories": [{"name": "\u3164"}], "cards": [{"name": "\u2800", "values": [1]}, {"name": "B", "values": [2]}]}}`))
	require.NoError(t, err)
	require.Equal(t, []string{"Ann", "Ann\u200b", "\u3164"}, record.Players)
	stored, err := deck.FromJSON(record.Deck)
	require.NoError(t, err)
	require.Equal(t, "\u2800", stored.Cards[0].Name)
	require.Equal(t, "Bolt 2", game.FreeSpelling("Bolt", []string{"Bolt", "Bolt 2\u200b"}))
}
