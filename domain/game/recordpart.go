package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"

	"cardroom/domain/words"

	"github.com/go-json-experiment/json/jsontext"
)

const mostDepth = 100

// ReadPart reads part of a record, which may be absent, and refuses bad JSON
// in words that name the place.
//
// It also refuses what encoding/json would take but another reader would take
// differently, since a record could then pass a check as one game and be shown
// as another: a key given twice, a known key in another letter case, a null in
// a list that would be read as zero, and broken Unicode. webui/src/kit/record/json.ts follows the same rules.
func ReadPart(what words.Message, part json.RawMessage, into any) error {
	if len(part) == 0 {
		return nil
	}
	return readJSON(what, part, into, math.MaxInt)
}

func readJSON(what words.Message, part []byte, into any, structure int) error {
	v := vetting{what: what, part: part, tokens: jsontext.NewDecoder(bytes.NewBuffer(part)), structureLeft: structure}
	if err := v.value("", shapeOf(reflect.TypeOf(into))); err != nil && json.Valid(part) {
		return err
	}
	err := json.Unmarshal(part, into)
	if err == nil {
		return nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Refuse(BadInput, "record.bad-json", "what", what, "line", v.line(syntax.Offset), "reason", syntax)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return v.mustBe(wrong.Field[strings.LastIndex(wrong.Field, ".")+1:], jsonKind(wrong.Type), wrong.Value)
	}
	return Refuse(BadInput, "record.in-part", "what", what, "reason", err)
}

func jsonKind(t reflect.Type) words.Message {
	switch t.Kind() {
	case reflect.Bool:
		return words.Say("record.type.bool")
	case reflect.Int:
		return words.Say("record.type.int")
	case reflect.Float64:
		return words.Say("record.type.number")
	case reflect.Slice:
		return words.Say("record.type.list")
	case reflect.Struct:
		return words.Say("record.type.object")
	default:
		return words.Say("record.type.text")
	}
}

// A shape is what a Go type takes from JSON. The zero shape says nothing: its
// value is ignored, or is read and checked later.
type shape struct {
	kind     words.Message
	fields   map[string]shape
	item     *shape
	nullable bool
}

func shapeOf(t reflect.Type) shape {
	if t == reflect.TypeFor[json.RawMessage]() {
		return shape{}
	}
	switch t.Kind() {
	case reflect.Pointer:
		s := shapeOf(t.Elem())
		s.nullable = true
		return s
	case reflect.Slice:
		return shape{kind: jsonKind(t), item: new(shapeOf(t.Elem()))}
	case reflect.Struct:
		fields := make(map[string]shape)
		for _, field := range reflect.VisibleFields(t) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
				fields[key] = shapeOf(field.Type)
			}
		}
		return shape{kind: jsonKind(t), fields: fields}
	case reflect.Int, reflect.Float64:
		return shape{kind: words.Say("record.type.number")}
	case reflect.Bool, reflect.String:
		return shape{kind: jsonKind(t)}
	default:
		return shape{}
	}
}

// A vetting walks JSON beside the shape that it will be read into.
type vetting struct {
	what          words.Message
	part          []byte
	tokens        *jsontext.Decoder
	structureLeft int
}

// value vets the next value, which stands under a key.
func (v *vetting) value(key string, s shape) error {
	token, err := v.next()
	if err != nil {
		return err
	}
	switch token.Kind() {
	case '[':
		return v.list(key, *cmp.Or(s.item, &shape{}))
	case '{':
		return v.object(s.fields)
	}
	return nil
}

func (v *vetting) list(key string, item shape) error {
	for v.tokens.PeekKind() != ']' {
		if item.kind.Key != "" && !item.nullable && v.tokens.PeekKind() == 'n' {
			return v.mustBe(key, item.kind, "null")
		}
		if err := v.value(key, item); err != nil {
			return err
		}
	}
	_, err := v.next()
	return err
}

func (v *vetting) object(fields map[string]shape) error {
	for {
		token, err := v.next()
		if err != nil || token.Kind() == '}' {
			return err
		}
		v.structureLeft--
		key := token.String()
		for known := range fields {
			if key != known && strings.EqualFold(key, known) {
				return Refuse(BadInput, "record.key-case", "key", Quote(key), "what", v.what, "known", known)
			}
		}
		if err := v.value(key, fields[key]); err != nil {
			return err
		}
	}
}

// next reads a token. Its errors are worded for JSON that encoding/json finds valid.
func (v *vetting) next() (jsontext.Token, error) {
	token, err := v.tokens.ReadToken()
	if fault, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		line := v.line(fault.ByteOffset)
		if errors.Is(err, jsontext.ErrDuplicateName) {
			return token, Refuse(BadInput, "record.key-twice", "what", v.what, "key", Quote(fault.JSONPointer.LastToken()), "line", line)
		}
		return token, Refuse(BadInput, "record.bad-unicode", "what", v.what, "line", line)
	}
	if kind := token.Kind(); kind == '[' || kind == '{' {
		v.structureLeft--
	}
	switch {
	case v.structureLeft < 0:
		return token, Refuse(BadInput, "record.too-many", "what", v.what)
	case v.tokens.StackDepth() > mostDepth:
		return token, Refuse(BadInput, "record.too-deep", "what", v.what, "depth", mostDepth)
	}
	return token, err
}

func (v *vetting) line(offset int64) int { return 1 + bytes.Count(v.part[:offset], []byte("\n")) }

func (v *vetting) mustBe(key string, kind words.Message, found string) error {
	place := v.what
	if key != "" {
		place = words.Say("record.key-in", "key", key, "what", v.what)
	}
	return Refuse(BadInput, "record.wrong-type", "what", place, "wanted", kind, "found", found)
}
