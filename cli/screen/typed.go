package screen

import (
	"slices"
	"strings"

	"cardroom/domain/words"
)

// Word is what to type for something, whose entry in the catalogue lists the words for it.
func Word(key string) string { return strings.Fields(Text(key))[0] }

// Means says whether a text is one of an entry's words, in the player's language or in English.
func Means(text, key string) bool {
	listed := words.Message{Key: key}
	return slices.ContainsFunc(strings.Fields(listed.In(Language)+" "+listed.In(words.English)), func(word string) bool { return Alike(word, text) })
}

// Alike compares what was typed without regard to letter case or accents, and takes a space for a hyphen.
func Alike(a, b string) bool { return words.Plain(a) == words.Plain(b) }

// Begins is Alike for the beginning of a name.
func Begins(name, text string) bool { return strings.HasPrefix(words.Plain(name), words.Plain(text)) }

// Find returns the place of a text among names, or -1. One that is spelt as it was typed comes before one that is only Alike.
func Find(names []string, text string) int {
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, text) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(name string) bool { return Alike(name, text) })
}
