package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/domain/games"
)

// notSettings are about one file, one device or one removal, so a variable left in the environment would misapply them.
var notSettings = map[string][]string{
	"check":    {"name", "sheet", "sideways", "header", "every-row", "decimal", "role", "heading", "lower-wins", "odd-as-missing", "read", "csv"},
	"sign-out": {"device", "force"},
	"download": {"to"},
	"delete":   {"yes"},
	"remove":   {"yes"},
	"prune":    {"yes", "older-than"},
}

func TestEverySettingHasAnEnvironmentVariable(t *testing.T) {
	command := ""
	require.NoError(t, kong.Visit(newParser(&commandLine{}, games.All, "").Model, func(node kong.Visitable, next kong.Next) error {
		if parent, ok := node.(*kong.Node); ok {
			command = parent.Name
		}
		if flag, ok := node.(*kong.Flag); ok && flag.Name != "help" && flag.Name != "version" && !slices.Contains(notSettings[command], flag.Name) {
			require.Equal(t, []string{"CARDROOM_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))}, flag.Envs)
		}
		return next(nil)
	}))
}

func TestACommandsHelpHasOnlyTheSettingsThatMatterToIt(t *testing.T) {
	for command, want := range map[string][]string{
		"":           {"--db", "--deck", "--listen"},
		"host":       {"--db", "--deck", "--listen"},
		"arena":      {"--deck"},
		"admin find": {"--db", "--deck"},
		"verify":     nil,
	} {
		page := clitest.NewComputer(t).Run("", append(strings.Fields(command), "--help")...).Succeeds().Output()
		listed := slices.DeleteFunc([]string{"--db", "--deck", "--listen"}, func(flag string) bool { return !strings.Contains(page, flag+"=") })
		require.ElementsMatch(t, want, listed, command)
	}
}

func TestEveryGameHasAHome(t *testing.T) {
	require.Len(t, homes, len(games.All))
	for _, engine := range games.All {
		_, err := homeOf(engine.Kind)
		require.NoError(t, err)
	}
}
