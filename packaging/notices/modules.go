package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^([a-z0-9]+-)?(licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.md|\.txt)?$`)

// Each line has a package's folder, its module's folder and that module's name. The standard library's module is Go.
const linked = `{{if .Standard}}{{.Dir}}	{{context.GOROOT}}	Go{{else if not .Module.Main}}{{.Dir}}	{{.Module.Dir}}	{{.Module.Path}} {{.Module.Version}}{{end}}`

// goNotices covers the packages that are linked into the program in a folder.
func goNotices(folder, goos, goarch string) ([]notice, error) {
	list := exec.Command("go", "list", "-deps", "-f", linked, ".")
	list.Dir, list.Env, list.Stderr = folder, append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0"), os.Stderr
	packages, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the packages: %w", err)
	}
	texts := map[string]string{}
	for line := range strings.Lines(string(packages)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		files, err := licencesAbove(fields[0], fields[1])
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file", fields[2])
		}
		for name, text := range files {
			texts[fields[2]+": "+name] = text
		}
	}
	var notices []notice
	for _, title := range slices.Sorted(maps.Keys(texts)) {
		notices = append(notices, notice{title, texts[title]})
	}
	return append(notices, dataInModules...), nil
}

// licencesAbove reads from a package's folder up to its module's, since borrowed code keeps its licence beside it.
func licencesAbove(folder, module string) (map[string]string, error) {
	texts := map[string]string{}
	for ; strings.HasPrefix(folder, module); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceFile.MatchString(entry.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			texts[path.Join(".", filepath.ToSlash(folder[len(module):]), entry.Name())] = string(text)
		}
	}
	return texts, nil
}
