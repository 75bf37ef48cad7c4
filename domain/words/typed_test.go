package words_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"cardroom/cli/screen"
	"cardroom/domain/eights"
	"cardroom/domain/words"
)

func TestNoWordThatIsTypedHasTwoMeanings(t *testing.T) {
	// Each of these matches the keys of what can be typed at one prompt.
	prompts := []string{
		`^terminal\.typed\.command\.|\.terminal\.typed\.`, `^terminal\.typed\.(command|answer)\.`, `^terminal\.typed\.level\.`, `^terminal\.typed\.reaction\.`,
	}
	english := words.Entries(words.English)
	for _, language := range words.Languages() {
		entries := words.Entries(language)
		for _, prompt := range prompts {
			keys, meanings := regexp.MustCompile(prompt), map[string]string{}
			for key, forms := range entries {
				if !keys.MatchString(key) {
					continue
				}
				for word := range strings.FieldsSeq(forms["other"] + " " + english[key]["other"]) {
					_, isCard := eights.ParseCard(word)
					assert.False(t, isCard, "%s: %q for %s is a card", language.Tag(), word, key)
					for other, meaning := range meanings {
						assert.False(t, meaning != key && screen.Alike(word, other), "%s: %q is both %s and %s", language.Tag(), word, key, meaning)
					}
					meanings[word] = key
				}
			}
			assert.NotEmpty(t, meanings, prompt)
		}
	}
}
