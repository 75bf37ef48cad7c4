package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
)

// example returns the first block of some language in a page of the manual.
func example(t *testing.T, page, language string) string {
	manual, err := os.ReadFile(filepath.Join("../docs", page))
	require.NoError(t, err)
	block := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindSubmatch(manual)
	require.NotNil(t, block)
	return string(block[1])
}

func TestTheManualsWorkedExamplePlaysAGameThatVerifies(t *testing.T) {
	s, computer := serve(t), clitest.NewComputer(t)
	script := exec.CommandContext(t.Context(), "sh", "-e", "-c", example(t, "api.md", "sh"))
	script.Dir, script.Env = computer.Dir, append(os.Environ(), "URL="+s.URL, "TOKEN=")
	output, err := script.CombinedOutput()
	require.NoError(t, err, string(output))
	require.NotContains(t, string(output), "errors")
	computer.Run("", "verify", "game.json").Succeeds()
}
