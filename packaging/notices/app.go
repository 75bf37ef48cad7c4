package main

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var fontFace = regexp.MustCompile(`@font-face\s*\{[^}]*?font-family:\s*["']?([^;"'}]+)`)

// appNotices covers the packages that the bundler found in the built app, and the fonts in its style sheets.
func appNotices(webui fs.FS) ([]notice, error) {
	bundled, err := fs.ReadFile(webui, "dist/licenses.md")
	if err != nil {
		return nil, err
	}
	var notices []notice
	var unsaid []string
	for _, section := range regexp.MustCompile(`(?m)^## (\S+) - .*$`).FindAllSubmatchIndex(bundled, -1) {
		text, _, _ := strings.Cut(string(bundled[section[1]:]), "\n## ")
		if strings.TrimSpace(text) == "" {
			unsaid = append(unsaid, string(bundled[section[2]:section[3]]))
		} else {
			notices = append(notices, notice{string(bundled[section[0]+len("## ") : section[1]]), text})
		}
	}
	fonts, err := fontsOf(webui)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Concat(unsaid, fonts, bundlers) {
		credit, found := credits[name]
		if !found {
			return nil, fmt.Errorf("the app has %s, which brings no licence: add it to packaging/notices/credits.go", name)
		}
		if credit.file != "" {
			text, err := fs.ReadFile(webui, "node_modules/"+credit.file)
			if err != nil {
				return nil, err
			}
			credit.text += string(text)
		}
		notices = append(notices, notice{name, credit.text})
	}
	return notices, nil
}

func fontsOf(webui fs.FS) ([]string, error) {
	sheets, err := fs.Glob(webui, "dist/assets/*.css")
	if err != nil {
		return nil, err
	}
	families := map[string]bool{}
	for _, sheet := range sheets {
		text, err := fs.ReadFile(webui, sheet)
		if err != nil {
			return nil, err
		}
		for _, face := range fontFace.FindAllSubmatch(text, -1) {
			families["the font "+string(face[1])] = true
		}
	}
	return slices.Sorted(maps.Keys(families)), nil
}
