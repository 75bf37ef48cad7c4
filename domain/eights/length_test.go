package eights_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/eights"
	"cardroom/domain/eights/bot"
	"cardroom/domain/game"
)

func TestAGameLastsLongerTheHigherItsTarget(t *testing.T) {
	engine := eights.Engine(bot.Player{})
	for _, preset := range engine.Presets {
		dealer, err := engine.Prepare(game.Setup{Options: []byte(preset.Options)})
		require.NoError(t, err)
		to := func(target int) time.Duration {
			rules := dealer.Rules().(eights.Rules)
			rules.TargetScore = target
			lasts, err := engine.Lasts(rules, 4)
			require.NoError(t, err)
			return lasts
		}
		t.Log(preset.Key, to(1), to(100))
		// Someone plays five cards, at three seconds each, and the round is scored in ten.
		require.Greater(t, to(1), 25*time.Second)
		require.Greater(t, to(100), 2*to(1))
		require.Equal(t, 100*to(100), to(10_000))
	}
}
