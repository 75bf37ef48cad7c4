package words

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed */*.yaml
var shared embed.FS

// A catalogue is one language's wording of every key. docs/languages.md has its format.
type catalogue struct {
	tag   language.Tag
	files []file
	// entries reads the files when the language is first used.
	entries func() map[string]entry
}

type file struct {
	in   fs.FS
	path string
}

var catalogues = map[Language]*catalogue{Pseudo: {tag: language.English}}

func init() {
	catalogues[Pseudo].entries = sync.OnceValue(func() map[string]entry { return accented(catalogues[English].entries()) })
	Add(shared)
}

// An entry has a message's forms by name. One that is given as plain text is the form "other".
type entry map[string]form

// A form is text with the names of values between it.
type form []piece

type piece struct {
	text    string
	isValue bool
	// shape asks a value for one of its forms, such as a grammatical case.
	shape string
}

// Add takes the catalogue files LANGUAGE/*.yaml. It is for a package's init.
func Add(files fs.FS) {
	paths, _ := fs.Glob(files, "*/*.yaml")
	for _, path := range paths {
		folder, _, _ := strings.Cut(path, "/")
		l := Language(folder)
		if folder == English.Tag() {
			l = English
		}
		if catalogues[l] == nil {
			catalogues[l] = &catalogue{tag: language.MustParse(folder)}
		}
		c := catalogues[l]
		c.files = append(c.files, file{files, path})
		// Another package's init may have used the files so far.
		c.entries = sync.OnceValue(func() map[string]entry {
			entries, err := read(c.files)
			if err != nil {
				panic(err)
			}
			return entries
		})
	}
}

func read(files []file) (map[string]entry, error) {
	all := map[string]entry{}
	for _, f := range files {
		var entries map[string]entry
		text, err := fs.ReadFile(f.in, f.path)
		if err = errors.Join(err, yaml.Unmarshal(text, &entries)); err != nil {
			return nil, fmt.Errorf("the catalogue %s: %w", f.path, err)
		}
		for key, forms := range entries {
			if _, taken := all[key]; taken || forms["other"] == nil {
				return nil, fmt.Errorf(`the catalogue %s: %s is in another file too, or lacks the form "other"`, f.path, key)
			}
			all[key] = forms
		}
	}
	return all, nil
}

// vocabularies are read apart from the catalogues, which are too large for every start to read.
var vocabularies = sync.OnceValue(func() (all []map[string]entry) {
	for _, l := range Languages() {
		entries, err := read([]file{{shared, l.Tag() + "/vocabulary.yaml"}})
		if err != nil {
			panic(err)
		}
		all = append(all, entries)
	}
	return all
})

// InEveryLanguage words a message of vocabulary.yaml, whose values are plain text.
func (m Message) InEveryLanguage() (texts []string) {
	for _, entries := range vocabularies() {
		var text strings.Builder
		for _, piece := range entries[m.Key]["other"] {
			if piece.isValue {
				piece.text = fmt.Sprint(m.value(piece.text))
			}
			text.WriteString(piece.text)
		}
		texts = append(texts, text.String())
	}
	return texts
}

func accented(english map[string]entry) map[string]entry {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	marked := []rune("àƀćďēƒĝĥĩĴķĺḿńōƥǫŕśţũṽŵẋŷźÀƁĆĎĒƑĜĤĨĴĶĹḾŃŌƤǪŔŚŢŨṼŴẊŶŹ")
	accent := func(letter rune) rune {
		if at := strings.IndexRune(plain, letter); at >= 0 {
			return marked[at]
		}
		return letter
	}
	entries := map[string]entry{}
	for key, forms := range english {
		entries[key] = entry{}
		for name, pieces := range forms {
			pieces = slices.Clone(pieces)
			for i := range pieces {
				if !pieces[i].isValue {
					pieces[i].text = strings.Map(accent, pieces[i].text)
				}
			}
			entries[key][name] = pieces
		}
	}
	return entries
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
			name, shape, _ := strings.Cut(name, ":")
			pieces = append(pieces, piece{text: name, isValue: true, shape: shape})
		}
	}
	return pieces
}

var pluralNames = [...]string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

// form picks the wording that suits a message's count, and a shape: "you" if its player is the listener, or what another message asks for.
func (l Language) form(m Message, shape string) form {
	c := catalogues[l]
	forms, known := c.entries()[m.Key]
	switch {
	case !known && l != English:
		return English.form(m, shape)
	case !known:
		return form{{text: m.Key}}
	case len(forms) == 1:
		return forms["other"]
	}
	exact, category := "other", "other"
	if count := m.value("count"); count != nil {
		exact = fmt.Sprint("=", count)
		if n, ok := countOf(count); ok {
			category = pluralNames[plural.Cardinal.MatchPlural(c.tag, n, 0, 0, 0, 0)]
		}
	}
	if shape != "" {
		for _, name := range [...]string{shape + "-" + exact, shape + "-" + category, shape} {
			if chosen, ok := forms[name]; ok {
				return chosen
			}
		}
	}
	for _, name := range [...]string{exact, category} {
		if chosen, ok := forms[name]; ok {
			return chosen
		}
	}
	return forms["other"]
}

func countOf(value any) (int, bool) {
	if n, ok := value.(Number); ok {
		value = int(n)
	}
	n, ok := value.(int)
	return max(n, -n), ok
}
