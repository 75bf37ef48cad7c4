package words_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/words"
)

var valueForm = regexp.MustCompile(`\{(\w*):([^}]*)\}`)

// valuesIn lists the values that an entry's forms use, and the shapes that they ask for.
func valuesIn(forms map[string]string) (names, shapes []string) {
	for _, text := range forms {
		for _, value := range valueForm.FindAllStringSubmatch(text, -1) {
			names, shapes = append(names, value[1]), append(shapes, value[2])
		}
	}
	slices.Sort(names)
	return slices.Compact(names), slices.DeleteFunc(shapes, func(shape string) bool { return shape == "" })
}

func TestEveryLanguageHasEveryMessageWithTheSameValues(t *testing.T) {
	english := words.Entries(words.English)
	formName := regexp.MustCompile(`^(?:(?:([a-z]+)-)?(?:zero|one|two|few|many|other|=.*)|([a-z]+))$`)
	for _, language := range words.Languages() {
		entries, asked, offered := words.Entries(language), map[string]bool{"you": true}, map[string]bool{"you": true}
		for key := range english {
			if entries[key] == nil {
				t.Errorf("%s lacks %s", language.Tag(), key)
			}
		}
		for key, forms := range entries {
			place := language.Tag() + ": " + key
			if english[key] == nil {
				t.Errorf("%s is not in English", place)
				continue
			}
			want, _ := valuesIn(english[key])
			names, shapes := valuesIn(forms)
			assert.Equal(t, want, names, "%s: its values", place)
			for _, shape := range shapes {
				asked[shape] = true
			}
			for name, text := range english[key] {
				// These forms say something else, and an empty one says that there is nothing to say.
				if strings.HasPrefix(name, "=") || name == "other" || name == "you" {
					assert.Contains(t, forms, name, place)
					assert.Equal(t, text == "", forms[name] == "", "%s: whether %s is empty", place, name)
				}
			}
			for name := range forms {
				if parts := formName.FindStringSubmatch(name); assert.NotNil(t, parts, "%s: the form %s", place, name) && parts[1]+parts[2] != "" {
					offered[parts[1]+parts[2]] = true
				}
			}
		}
		assert.Equal(t, asked, offered, "%s: the shapes that are asked for, and those that entries have", language.Tag())
	}
}

func TestTheGlossaryHasTheNamesOfTheBuiltInDecksAndKeepsThemApart(t *testing.T) {
	for _, language := range words.Languages() {
		entries := words.Entries(language)
		maps.DeleteFunc(entries, func(key string, _ map[string]string) bool { return !strings.HasPrefix(key, "glossary.") })
		for _, item := range shelf.BuiltInDecks() {
			prefix, names := "glossary."+item.Deck.Name+".", []string{item.Deck.Name}
			for _, category := range item.Deck.Categories {
				names = append(names, category.Name)
				delete(entries, prefix+category.Suffix)
			}
			for _, card := range item.Deck.Cards {
				names = append(names, card.Name)
			}
			shown := map[string]bool{}
			for _, name := range names {
				assert.Contains(t, entries, prefix+name, language.Tag())
				shown[strings.ToLower(entries[prefix+name]["other"])] = true
				delete(entries, prefix+name)
			}
			assert.Len(t, shown, len(names), "%s: two names in %s are shown alike", language.Tag(), item.ID)
		}
		assert.Empty(t, entries, "%s: no deck has these", language.Tag())
	}
}

func TestAnAcceptLanguageHeaderChoosesTheLanguage(t *testing.T) {
	for header, want := range map[string]string{
		"": "en", "*": "en", "ja": "en", "nonsense;;": "en", "en-GB,de;q=0.9": "en", "en-xa": "en-XA",
		strings.Repeat("x", 1000): "en",
	} {
		require.Equal(t, want, words.Preferred(header).Tag(), header)
	}
}
