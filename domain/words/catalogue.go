package words

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed en
var shared embed.FS

var english = catalogue{language: language.English, entries: map[string]entry{}}

func init() { Add(shared) }

// A catalogue is one language's wording of every key. docs/architecture.md has its format.
type catalogue struct {
	language language.Tag
	entries  map[string]entry
}

// An entry has a message's forms by name. One that is given as plain text is the form "other".
type entry map[string]form

// A form is text with the names of values between it.
type form []piece

type piece struct {
	text    string
	isValue bool
}

// Add reads the catalogue files en/*.yaml. It is for a package's init, and panics at a broken file.
func Add(files fs.FS) {
	paths, _ := fs.Glob(files, "en/*.yaml")
	for _, path := range paths {
		if err := english.read(files, path); err != nil {
			panic(fmt.Errorf("the catalogue %s: %w", path, err))
		}
	}
}

func (c catalogue) read(files fs.FS, path string) error {
	text, err := fs.ReadFile(files, path)
	if err != nil {
		return err
	}
	var entries map[string]entry
	if err := yaml.Unmarshal(text, &entries); err != nil {
		return err
	}
	for key, forms := range entries {
		if _, taken := c.entries[key]; taken || forms["other"] == nil {
			return fmt.Errorf(`%s is in another file too, or lacks the form "other"`, key)
		}
		c.entries[key] = forms
	}
	return nil
}

func (e *entry) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*e = entry{"other": formOf(node.Value)}
		return nil
	}
	var texts map[string]string
	err := node.Decode(&texts)
	*e = entry{}
	for name, text := range texts {
		(*e)[name] = formOf(text)
	}
	return err
}

func formOf(text string) form {
	pieces := form{}
	for text != "" {
		var before, name string
		before, text, _ = strings.Cut(text, "{")
		name, text, _ = strings.Cut(text, "}")
		if before != "" {
			pieces = append(pieces, piece{text: before})
		}
		if name != "" {
			pieces = append(pieces, piece{text: name, isValue: true})
		}
	}
	return pieces
}

var pluralNames = [...]string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

// form picks the wording that suits a message's count, and whether its player is the listener.
func (c catalogue) form(m Message, you bool) form {
	forms, known := c.entries[m.Key]
	if !known {
		return form{{text: m.Key}}
	}
	exact, category := "other", "other"
	if count := m.value("count"); count != nil && len(forms) > 1 {
		exact = fmt.Sprint("=", count)
		if n, ok := countOf(count); ok {
			category = pluralNames[plural.Cardinal.MatchPlural(c.language, n, 0, 0, 0, 0)]
		}
	}
	names := []string{exact, category, "other"}
	if you {
		names = []string{"you-" + exact, "you-" + category, "you", exact, category, "other"}
	}
	for _, name := range names {
		if chosen, ok := forms[name]; ok {
			return chosen
		}
	}
	return nil
}

func countOf(value any) (int, bool) {
	if n, ok := value.(Number); ok {
		value = int(n)
	}
	n, ok := value.(int)
	return max(n, -n), ok
}
