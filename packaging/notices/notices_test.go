package main

import (
	"debug/buildinfo"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
)

func TestTheNoticesNameExactlyTheModulesInTheProgram(t *testing.T) {
	built, err := buildinfo.ReadFile(clitest.Binary(t))
	require.NoError(t, err)
	want := map[string]bool{"Go": true}
	for _, module := range built.Deps {
		want[module.Path+" "+module.Version] = true
	}
	notices, err := goNotices("../..", runtime.GOOS, runtime.GOARCH)
	require.NoError(t, err)
	got := map[string]bool{}
	for _, n := range notices {
		if module, _, isFile := strings.Cut(n.title, ": "); isFile {
			got[module] = true
		}
	}
	require.Equal(t, want, got)
}

func TestBorrowedCodeBringsItsOwnLicenceOnlyWhereItIsLinked(t *testing.T) {
	outside := t.TempDir()
	require.NoError(t, os.CopyFS(outside, fstest.MapFS{
		"LICENSE":                 {Data: []byte("another's")},
		"m/LICENSE.md":            {Data: []byte("the module's")},
		"m/borrowed/NOTICE":       {Data: []byte("the lender's")},
		"m/borrowed/p/license.go": {},
		"m/unused/COPYING":        {},
	}))
	texts, err := licencesAbove(filepath.Join(outside, "m/borrowed/p"), filepath.Join(outside, "m"))
	require.NoError(t, err)
	require.Equal(t, map[string]string{"LICENSE.md": "the module's", "borrowed/NOTICE": "the lender's"}, texts)
}

func TestEverythingInTheAppHasItsTerms(t *testing.T) {
	notices, err := appNotices(os.DirFS("../../webui"))
	require.NoError(t, err)
	texts := map[string]string{}
	for _, n := range notices {
		name, _, _ := strings.Cut(n.title, " - ")
		texts[name] = n.text
	}
	// Other credits point to these three texts.
	require.Contains(t, texts["react"], "Permission is hereby granted")
	require.Contains(t, texts["react-aria"], "TERMS AND CONDITIONS FOR USE")
	require.Contains(t, texts["the font Figtree"], "SIL OPEN FONT LICENSE Version 1.1")
}

func TestAFontOrAPackageWithNoTermsStopsARelease(t *testing.T) {
	for want, files := range map[string]fstest.MapFS{
		"left-pad":          {"dist/licenses.md": {Data: []byte("# Licenses\n\n## left-pad - 1.0.0 (MIT)\n\n## b - 1.0.0 (MIT)\n\nterms\n")}},
		"the font Old Hand": {"dist/licenses.md": {}, "dist/assets/a.css": {Data: []byte(`@font-face{font-style:normal;font-family:"Old Hand";src:url(a.woff2)}`)}},
	} {
		_, err := appNotices(files)
		require.ErrorContains(t, err, "the app has "+want+",")
	}
}
