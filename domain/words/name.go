package words

import (
	"regexp"
	"strings"
)

// FormerName is stored where a deleted player's name was, with a number if a table has several.
const FormerName = "Former player"

var nameNumber = regexp.MustCompile(`^( \d+)?$`)

// A Name is a player's, as it is stored. Only that of a deleted player depends on the language.
type Name string

// In words the name.
func (n Name) In(l Language) string {
	if number, former := strings.CutPrefix(string(n), FormerName); former && nameNumber.MatchString(number) {
		return Say("words.former-player").In(l) + number
	}
	return string(n)
}

// Names makes a List of players' names.
func Names(names []string) List {
	list := make(List, len(names))
	for i, name := range names {
		list[i] = Name(name)
	}
	return list
}
