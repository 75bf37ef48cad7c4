package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

const mostDepth = 100

// ReadPart reads part of a record, which may be absent, and refuses bad JSON
// in words that name the place.
//
// It also refuses what encoding/json would take but another reader would take
// differently, since a record could then pass a check as one game and be shown
// as another: a key given twice, a known key in another letter case, a null in
// a list, and broken Unicode. webui/src/replay/json.ts follows the same rules.
func ReadPart(what string, part json.RawMessage, into any) error {
	if len(part) == 0 {
		return nil
	}
	return readJSON(what, part, into, math.MaxInt)
}

func readJSON(what string, part []byte, into any, structure int) error {
	v := vetting{what: what, part: part, tokens: jsontext.NewDecoder(bytes.NewBuffer(part)), structureLeft: structure}
	if err := v.value("", shapeOf(reflect.TypeOf(into))); err != nil && json.Valid(part) {
		return err
	}
	err := json.Unmarshal(part, into)
	if err == nil {
		return nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Refuse(BadInput, "%s is not valid JSON: line %d: %s", what, v.line(syntax.Offset), syntax)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return v.mustBe(wrong.Field[strings.LastIndex(wrong.Field, ".")+1:], jsonKind(wrong.Type), wrong.Value)
	}
	return Refuse(BadInput, "%s: %s", what, err)
}

func jsonKind(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "a list"
	case reflect.Struct:
		return "an object"
	default:
		return "text"
	}
}

// A shape is what a Go type takes from JSON. The zero shape says nothing: its
// value is ignored, or is read and checked later.
type shape struct {
	kind   string
	fields map[string]shape
	item   *shape
}

func shapeOf(t reflect.Type) shape {
	if t == reflect.TypeFor[json.RawMessage]() {
		return shape{}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return shapeOf(t.Elem())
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
		return shape{kind: "a number"}
	case reflect.Bool, reflect.String:
		return shape{kind: jsonKind(t)}
	default:
		return shape{}
	}
}

// A vetting walks JSON beside the shape that it will be read into.
type vetting struct {
	what          string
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
		if item.kind != "" && v.tokens.PeekKind() == 'n' {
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
				return Refuse(BadInput, "the key %s in %s must be written %q", Quote(key), v.what, known)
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
			return token, Refuse(BadInput, "%s has the key %s twice, on line %d", v.what, Quote(fault.JSONPointer.LastToken()), line)
		}
		return token, Refuse(BadInput, "%s is not valid Unicode on line %d: save it as UTF-8", v.what, line)
	}
	if kind := token.Kind(); kind == '[' || kind == '{' {
		v.structureLeft--
	}
	switch {
	case v.structureLeft < 0:
		return token, Refuse(BadInput, "%s may have at most 100,000 keys, lists and objects", v.what)
	case v.tokens.StackDepth() > mostDepth:
		return token, Refuse(BadInput, "%s may be nested at most %d deep", v.what, mostDepth)
	}
	return token, err
}

func (v *vetting) line(offset int64) int { return 1 + bytes.Count(v.part[:offset], []byte("\n")) }

func (v *vetting) mustBe(key, kind, found string) error {
	place := v.what
	if key != "" {
		place = fmt.Sprintf("%q in %s", key, v.what)
	}
	return Refuse(BadInput, "%s must be %s, not a JSON %s", place, kind, found)
}
