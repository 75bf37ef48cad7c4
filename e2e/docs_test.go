package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
)

func pageText(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// example returns the first block of some language in a page of the manual.
func example(t *testing.T, page, language string) string {
	block := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(pageText(t, filepath.Join("../docs", page)))
	require.NotNil(t, block)
	return block[1]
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

// runOnExample gives a command a file that holds an example, and returns the JSON that it prints.
func runOnExample(t *testing.T, text string, command ...string) (printed map[string]any) {
	computer := clitest.NewComputer(t)
	require.NoError(t, os.WriteFile(filepath.Join(computer.Dir, "example"), []byte(text), 0o600))
	output := computer.Run("", append(command, "example", "--json")...).Succeeds().Output()
	require.NoError(t, json.Unmarshal([]byte(output), &printed))
	return printed
}

func TestTheManualsDeckIsReadWithoutQuestions(t *testing.T) {
	deck := runOnExample(t, example(t, "deck-files.md", "csv"), "deck", "check")
	require.Equal(t, "Garden visitors", deck["name"])
	require.Len(t, deck["cards"], 3)
	require.Len(t, deck["categories"], 3)
}

func TestTheManualsSmallestRecordReplays(t *testing.T) {
	position := runOnExample(t, example(t, "records.md", "json"), "replay")
	require.Equal(t, "8H", position["top"])
	require.Equal(t, "C", position["suit"])
}

var (
	fencedBlock  = regexp.MustCompile("(?s)```.*?```")
	relativeLink = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	pageHeading  = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor  = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func prose(t *testing.T, page string) string {
	return fencedBlock.ReplaceAllString(pageText(t, page), "")
}

// anchors are those that GitHub gives a page's headings.
func anchors(t *testing.T, page string) (all []string) {
	for _, heading := range pageHeading.FindAllStringSubmatch(prose(t, page), -1) {
		all = append(all, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return all
}

func TestEveryLinkInTheManualResolvesAndTheReadmeListsEveryPage(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, page := range pages {
		assert.Contains(t, prose(t, "../README.md"), "(docs/"+filepath.Base(page)+")")
	}
	for _, page := range append(pages, "../README.md", "../CHANGELOG.md") {
		for _, link := range relativeLink.FindAllStringSubmatch(prose(t, page), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); assert.NoError(t, err, page) && link[2] != "" {
				assert.Contains(t, anchors(t, target), link[2], "%s links to %s", page, target)
			}
		}
	}
}
