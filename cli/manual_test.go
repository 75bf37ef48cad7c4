package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/mattn/go-shellwords"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"cardroom/domain/games"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	codeSpan   = regexp.MustCompile("`([^`\n]+)`")
	// The arguments end at a comment, at the shell's own syntax, or where a synopsis becomes optional.
	invocation = regexp.MustCompile(`(?m)(?:^|[|;] |sudo |time |exec cardroom |^\w+=\S+ )cardroom( [^#<>&|)\[…\n]+)`)
)

// invocations returns the arguments of each cardroom command in the code that a pattern finds.
func invocations(t *testing.T, code *regexp.Regexp, page string) (all [][]string) {
	for _, found := range code.FindAllStringSubmatch(page, -1) {
		for _, command := range invocation.FindAllStringSubmatch(found[1], -1) {
			args, err := shellwords.Parse(command[1])
			require.NoError(t, err, command[0])
			all = append(all, args)
		}
	}
	return all
}

func TestEveryCommandLineInTheManualParses(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	require.NoError(t, err)
	var whole, mentioned int
	for _, page := range append(pages, "../README.md", "../CHANGELOG.md") {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, args := range invocations(t, shellBlock, string(text)) {
			_, err := newParser(&commandLine{}, games.All, "").Parse(args)
			assert.NoError(t, err, "%s: %q", page, args)
			whole++
		}
		// A sentence may name a command without the arguments that it needs.
		for _, args := range invocations(t, codeSpan, string(text)) {
			trace, err := kong.Trace(newParser(&commandLine{}, games.All, ""), args)
			require.NoError(t, err)
			assert.NoError(t, trace.Error, "%s: %q", page, args)
			mentioned++
		}
	}
	require.NotZero(t, whole)
	require.NotZero(t, mentioned)
}
