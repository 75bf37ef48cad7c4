// Package clitest runs the real program in tests.
package clitest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// Binary returns the path of the program: $CARDROOM_BIN, or else a build of
// this checkout, made once for all the tests of a package.
func Binary(t testing.TB) string {
	t.Helper()
	if path := os.Getenv("CARDROOM_BIN"); path != "" {
		return path
	}
	path, err := build()
	require.NoError(t, err)
	return path
}

// The build stays in the checkout's ignored .tools folder, so that Go links it
// again only when the source has changed.
var build = sync.OnceValues(func() (string, error) {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return "", fmt.Errorf("finding the module: %w", err)
	}
	// Each package has its own, since packages are tested at the same time.
	path := filepath.Join(strings.TrimSpace(string(root)), ".tools", filepath.Base(os.Args[0]), "cardroom.exe")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "cardroom").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the program: %w\n%s", err, output)
	}
	return path, nil
})
