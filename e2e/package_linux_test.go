package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
)

func printed(t *testing.T, program string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	require.NoError(t, err, "%s %q: %s", program, args, output)
	return strings.TrimSpace(string(output))
}

// debOf packs empty files as some version.
func debOf(t *testing.T, version string) string {
	archive, out := t.TempDir(), t.TempDir()
	require.NoError(t, os.CopyFS(archive, fstest.MapFS{"cardroom": {}, "README.md": {}, "CHANGELOG.md": {}, "NOTICES.txt": {}, "docs/deploying.md": {}}))
	printed(t, "../packaging/debian/build", archive, version, "amd64", out)
	made, _ := filepath.Glob(filepath.Join(out, "*.deb"))
	require.Len(t, made, 1)
	return made[0]
}

func TestDebianTakesEachLaterVersionForAnUpgrade(t *testing.T) {
	earlier := ""
	for _, described := range []string{"start-9-gfff", "start-10-g000", "v1.0.0-rc1", "v1.0.0", "v1.0.0-3-gabc-dirty", "v1.0.1"} {
		version := printed(t, "dpkg-deb", "--field", debOf(t, described), "Version")
		printed(t, "dpkg", "--compare-versions", earlier, "lt", version)
		earlier = version
	}
}

func TestThePackageKeepsTheSettingsPrivateAndOwnsNoData(t *testing.T) {
	deb := debOf(t, "v1.0.0")
	require.Equal(t, "/etc/cardroom/cardroom.conf", printed(t, "dpkg-deb", "--info", deb, "conffiles"))
	contents := printed(t, "dpkg-deb", "--contents", deb)
	require.Regexp(t, `-rw-r----- root/root .* \./etc/cardroom/cardroom.conf`, contents)
	require.NotContains(t, contents, "./var")
}

func TestEverySettingThatIsPackagedIsAFlag(t *testing.T) {
	help := clitest.NewComputer(t).Run("", "--help").Succeeds().Output()
	for _, file := range []string{"debian/cardroom.conf", "container/Containerfile", "container/compose.yaml", "container/compose.https.yaml"} {
		text, err := os.ReadFile(filepath.Join("../packaging", file))
		require.NoError(t, err)
		settings := regexp.MustCompile(`CARDROOM_[A-Z_]+`).FindAllString(string(text), -1)
		require.NotEmpty(t, settings, file)
		for _, setting := range settings {
			require.Contains(t, help, "($"+setting+")", file)
		}
	}
}
