package cli

import (
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/require"

	"cardroom/domain/games"
)

func TestEverySettingHasAnEnvironmentVariable(t *testing.T) {
	require.NoError(t, kong.Visit(newParser(&commandLine{}, games.All, "").Model, func(node kong.Visitable, next kong.Next) error {
		if flag, ok := node.(*kong.Flag); ok && flag.Name != "help" && flag.Tag.Get("env") != "-" {
			require.Equal(t, []string{"CARDROOM_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))}, flag.Envs)
		}
		return next(nil)
	}))
}

func TestEveryGameHasAHome(t *testing.T) {
	require.Len(t, homes, len(games.All))
	for _, engine := range games.All {
		_, err := homeOf(engine.Kind)
		require.NoError(t, err)
	}
}
