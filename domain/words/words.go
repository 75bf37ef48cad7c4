// Package words turns messages into sentences. Code says what happened, as a key
// with values, and a catalogue says how that is worded.
package words

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/message"
)

// A Message is something to say, not yet in any language.
type Message struct {
	Key string
	// Values are a name, its value, the next name and so on. A value is text, which is shown as
	// it stands, an int, or one of Number, Card, Player, List, Wordy and Text.
	Values []any
}

// Say makes a message. The key is a literal, so that a test can hold it to the catalogue.
func Say(key string, values ...any) Message { return Message{Key: key, Values: values} }

// Message makes a message Wordy.
func (m Message) Message() Message { return m }

// String is the message in English, as for a log.
func (m Message) String() string { return m.In(English) }

func (m Message) value(name string) any {
	for i := 0; i+1 < len(m.Values); i += 2 {
		if m.Values[i] == name {
			return m.Values[i+1]
		}
	}
	return nil
}

type (
	// A Number is written with separators of thousands, which an int is not.
	Number int
	// A Card can be drawn, or spelt out, by a client that knows its notation.
	Card interface{ CardNotation() string }
	// A Player is whoever has a seat, and is "you" to themselves.
	Player interface{ SeatNumber() int }
	// A List is joined as in "a, b and c".
	List []any
	// Wordy is anything with a message of its own, such as an event or a refusal.
	Wordy interface{ Message() Message }
)

// ListOf makes a List.
func ListOf[T any](items []T) List {
	list := make(List, len(items))
	for i, item := range items {
		list[i] = item
	}
	return list
}

// String is the list in English.
func (l List) String() string { return Voice{Listener: -1}.list(nil, l, "").String() }

// A Part is a stretch of a sentence. At most one of Card and Seat is set.
type Part struct {
	Text string  `json:"text"`
	Card *string `json:"card"`
	Seat *int    `json:"seat"`
}

// A Sentence is a message in words.
type Sentence []Part

func (s Sentence) String() string {
	var text strings.Builder
	for _, part := range s {
		text.WriteString(part.Text)
	}
	return text.String()
}

func (s Sentence) withText(text string) Sentence {
	if last := len(s) - 1; last >= 0 && s[last].Card == nil && s[last].Seat == nil {
		s[last].Text += text
		return s
	}
	return append(s, Part{Text: text})
}

// A Voice words messages for one listener at a table.
type Voice struct {
	Names []string
	// Listener is a seat, or negative for a spectator.
	Listener int
	Language Language
}

// In returns the voice in a language.
func (v Voice) In(l Language) Voice {
	v.Language = l
	return v
}

// Word looks a message up in the catalogue, and fills in its values.
func (v Voice) Word(what Wordy) Sentence { return v.word(make(Sentence, 0, 4), what.Message(), "") }

func (v Voice) word(s Sentence, m Message, shape string) Sentence {
	if player, ok := m.value("player").(Player); ok && player.SeatNumber() == v.Listener {
		shape = "you"
	}
	pieces := v.Language.form(m, shape)
	for i, piece := range pieces {
		switch {
		case piece.isValue:
			s = v.fill(s, m.value(piece.text), piece.shape)
		case i+1 < len(pieces):
			s = s.withText(v.before(piece.text, m.value(pieces[i+1].text), pieces[i+1].shape))
		default:
			s = s.withText(piece.text)
		}
	}
	return s
}

// before suits the last word of a catalogue's text to the value that follows it.
func (v Voice) before(text string, value any, shape string) string {
	changes := catalogues[v.Language].entries()[Say("words.before").Key]
	if len(changes) <= 1 || !strings.HasSuffix(text, " ") {
		return text
	}
	start := strings.LastIndexByte(text[:len(text)-1], ' ') + 1
	word, longest, next := "="+text[start:], "", ""
	for name := range changes {
		if beginning, ok := strings.CutPrefix(name, word); ok && len(name) > len(longest) {
			if next == "" {
				next = Plain(v.fill(nil, value, shape).String())
			}
			if strings.HasPrefix(next, beginning) {
				longest = name
			}
		}
	}
	if longest == "" {
		return text
	}
	return text[:start] + changes[longest][0].text + " "
}

func (v Voice) fill(s Sentence, value any, shape string) Sentence {
	switch value := value.(type) {
	case string:
		return s.withText(value)
	case int:
		return s.withText(strconv.Itoa(value))
	case Number:
		return s.withText(message.NewPrinter(catalogues[v.Language].tag).Sprint(int(value)))
	case Card:
		notation := value.CardNotation()
		return append(s, Part{Text: notation, Card: &notation})
	case Player:
		seat := value.SeatNumber()
		if seat == v.Listener {
			return append(s, Part{Text: v.word(nil, Say("words.you"), shape).String(), Seat: &seat})
		}
		return append(s, Part{Text: Name(v.Names[seat]).In(v.Language), Seat: &seat})
	case List:
		return v.list(s, value, shape)
	case Wordy:
		return v.word(s, value.Message(), shape)
	case Text:
		return s.withText(value.In(v.Language))
	default:
		return s.withText(fmt.Sprint(value))
	}
}

func (v Voice) list(s Sentence, items List, shape string) Sentence {
	for i, item := range items {
		switch {
		case i == 0:
		case i < len(items)-1:
			s = v.word(s, Say("words.list-next"), "")
		default:
			s = s.withText(v.before(Say("words.list-last").In(v.Language), item, shape))
		}
		s = v.fill(s, item, shape)
	}
	return s
}
