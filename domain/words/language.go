package words

import (
	"context"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// A Language is one that has a catalogue, by its tag, such as "de". The zero value is English.
type Language string

const (
	English Language = ""
	// Pseudo is English with accents, in which text that no catalogue has stands out. It must be asked for by its whole tag.
	Pseudo Language = "en-XA"

	// A longer list is nobody's real preference.
	mostOfPreference = 256
)

// Languages lists those that have catalogues, English first.
func Languages() []Language {
	all := []Language{English}
	for language := range catalogues {
		if language != English && language != Pseudo {
			all = append(all, language)
		}
	}
	slices.Sort(all)
	return all
}

// Tag is the language's name in BCP 47.
func (l Language) Tag() string {
	if l == English {
		return "en"
	}
	return string(l)
}

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range Languages() {
		tags = append(tags, catalogues[l].tag)
	}
	return language.NewMatcher(tags)
})

// Preferred returns the language that best suits an Accept-Language header, and otherwise English.
func Preferred(header string) Language {
	switch {
	case header == "":
		return English
	case strings.EqualFold(header, string(Pseudo)):
		return Pseudo
	case len(header) > mostOfPreference:
		header = header[:max(0, strings.LastIndexByte(header[:mostOfPreference], ','))]
	}
	wanted, _, _ := language.ParseAcceptLanguage(header)
	if _, at, confidence := matcher().Match(wanted...); confidence > language.Low {
		return Languages()[at]
	}
	return English
}

// PreferredBy is Preferred for the headers of a request.
func PreferredBy(headers interface{ Get(string) string }) Language {
	return Preferred(headers.Get("Accept-Language"))
}

type languageKey struct{}

// Speaking gives a context the language of whoever will read its answer.
func Speaking(ctx context.Context, l Language) context.Context {
	return context.WithValue(ctx, languageKey{}, l)
}

// LanguageOf is English unless the context was given another.
func LanguageOf(ctx context.Context) Language {
	l, _ := ctx.Value(languageKey{}).(Language)
	return l
}

// A Text is something to show, which depends on the reader's language.
type Text interface{ In(Language) string }

// In words a message for nobody in particular.
func (m Message) In(l Language) string { return Voice{Listener: -1, Language: l}.Word(m).String() }

// Verbatim is the same in every language.
type Verbatim string

// In returns the text.
func (v Verbatim) In(Language) string { return string(v) }

// A Decimal is a number as strconv writes it, which is shown with the language's decimal mark.
type Decimal string

// In words the number.
func (d Decimal) In(l Language) string {
	return strings.Replace(string(d), ".", Say("words.decimal-mark").In(l), 1)
}

// A Paragraph is whole sentences, one after another.
type Paragraph []Message

// Each words the sentences one by one.
func (p Paragraph) Each(l Language) []string {
	sentences := make([]string, len(p))
	for i, m := range p {
		sentences[i] = m.In(l)
	}
	return sentences
}

// In words the paragraph.
func (p Paragraph) In(l Language) string { return strings.Join(p.Each(l), " ") }

// A Term is a name that a language may have its own word for, under the key glossary.OF.TEXT. Any other stands as it is.
type Term struct{ Of, Text string }

// In looks the term up.
func (t Term) In(l Language) string {
	if key := "glossary." + t.Of + "." + t.Text; catalogues[l].entries()[key] != nil {
		return Message{Key: key}.In(l)
	}
	return t.Text
}
