package plan

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"cardroom/domain/words"
)

// A Host stands around the writing, as gqlgen's middleware does around its fields.
type Host interface {
	// Count is told of work before it is done, and says whether the response is still wanted.
	Count(ctx context.Context, values int) bool
	// Call calls a resolver.
	Call(ctx context.Context, field *graphql.FieldContext, resolver graphql.Resolver) (any, error)
	// Present says what a client is told of a field's error.
	Present(ctx context.Context, err error) *gqlerror.Error
}

// A Writer makes one response.
type Writer struct {
	// Resolvers is gqlgen's ResolverRoot.
	Resolvers any

	ctx    context.Context
	host   Host
	out    *bytes.Buffer
	errors gqlerror.List
	// uncounted is work that the host has yet to hear of.
	uncounted int
	stopped   bool
}

// A Write writes a value of a field. It returns false for null, and then what it wrote is dropped.
type Write[T any] func(w *Writer, f *Field, value T) bool

const (
	// The host hears of work in lots, since that takes longer than writing a field.
	lot             = 100
	mostPooledBytes = 64 << 10
)

var (
	buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	errNull = errors.New("a field that cannot be null is null")
)

// Respond makes the response for one value of a root field.
func Respond[T any](ctx context.Context, host Host, resolvers any, root *Field, value T, write Write[T]) *graphql.Response {
	w := &Writer{Resolvers: resolvers, ctx: ctx, host: host, out: buffers.Get().(*bytes.Buffer)}
	w.out.WriteByte('{')
	field(w, root, value, write)
	w.out.WriteByte('}')
	host.Count(ctx, w.uncounted)

	response := &graphql.Response{Data: w.out.Bytes(), Errors: w.errors}
	if w.out.Cap() <= mostPooledBytes {
		response.Data = bytes.Clone(response.Data)
		w.out.Reset()
		buffers.Put(w.out)
	}
	return response
}

func (w *Writer) count(values int) bool {
	if w.uncounted += values; w.uncounted >= lot && !w.stopped {
		w.stopped, w.uncounted = !w.host.Count(w.ctx, w.uncounted), 0
	}
	return !w.stopped
}

// Object writes an object, whose fields write tells apart by name.
func Object[T any](w *Writer, s *Selection, object T, write Write[T]) bool {
	if !w.count(s.cost) {
		return false
	}
	whole := true
	w.out.WriteByte('{')
	for i := range s.fields {
		whole = field(w, &s.fields[i], object, write) && whole
	}
	w.out.WriteByte('}')
	return whole
}

// field returns false if its object must be null.
func field[T any](w *Writer, f *Field, object T, write Write[T]) bool {
	w.out.WriteString(f.key)
	if f.Name == "__typename" {
		return true
	}
	at, known := w.out.Len(), len(w.errors)
	if f.badArgs != nil {
		w.errors = append(w.errors, new(*gqlerror.WrapIfUnwrapped(f.badArgs)))
	}
	allowed := f.badArgs == nil && write(w, f, object) || w.null(f, at, known, f.Definition.Type.NonNull)
	if len(w.errors) > known {
		w.within(known, ast.PathName(f.Alias))
	}
	return allowed
}

// List writes a list.
func List[T any](w *Writer, f *Field, elements []T, nonNull bool, write Write[*T]) bool {
	if !w.count(len(elements)) {
		return false
	}
	whole := true
	w.out.WriteByte('[')
	for i := 0; i < len(elements) && !w.stopped; i++ {
		if i > 0 {
			w.out.WriteByte(',')
		}
		at, known := w.out.Len(), len(w.errors)
		whole = (write(w, f, &elements[i]) || w.null(f, at, known, nonNull)) && whole
		if len(w.errors) > known {
			w.within(known, ast.PathIndex(i))
		}
	}
	w.out.WriteByte(']')
	return whole
}

// null replaces what was written from some point, and says whether null may stand there.
func (w *Writer) null(f *Field, at, known int, nonNull bool) bool {
	w.out.Truncate(at)
	w.out.WriteString("null")
	if nonNull && len(w.errors) == known {
		w.Fail(f, errNull)
	}
	return !nonNull
}

// within adds a step to the paths of new errors. Paths are made on the way out, so that they cost nothing until there is one.
func (w *Writer) within(known int, step ast.PathElement) {
	for _, err := range w.errors[known:] {
		err.Path = slices.Concat(ast.Path{step}, err.Path)
	}
}

// Fail notes a field's error, and returns false.
func (w *Writer) Fail(f *Field, err error) bool {
	if w.count(lot) {
		ctx, _ := w.enter(f)
		presented := w.host.Present(ctx, err)
		presented.Locations = []gqlerror.Location{{Line: f.Position.Line, Column: f.Position.Column}}
		w.errors = append(w.errors, presented)
	}
	return false
}

func (w *Writer) enter(f *Field) (context.Context, *graphql.FieldContext) {
	field := &graphql.FieldContext{Object: f.object, Field: f.CollectedField, Args: f.Args, IsMethod: true, IsResolver: true}
	return graphql.WithFieldContext(w.ctx, field), field
}

// Resolve calls a field's resolver.
func Resolve[T any](w *Writer, f *Field, resolver func(context.Context) (T, error)) (T, error) {
	ctx, field := w.enter(f)
	result, err := w.host.Call(ctx, field, func(ctx context.Context) (any, error) { return resolver(ctx) })
	value, _ := result.(T)
	return value, err
}

// String writes text.
func (w *Writer) String(text string) bool {
	if !w.count(len(text) / BytesPerValue) {
		return false
	}
	graphql.MarshalString(text).MarshalGQL(w.out)
	return true
}

// Text writes what depends on the reader's language. Every seat has one, and InContext's deeper calls would grow the stack for each update.
func (w *Writer) Text(text words.Text) bool { return w.String(text.In(words.LanguageOf(w.ctx))) }

// Int writes a number.
func (w *Writer) Int(n int) bool {
	w.out.Write(strconv.AppendInt(w.out.AvailableBuffer(), int64(n), 10))
	return true
}

// Boolean writes true or false.
func (w *Writer) Boolean(b bool) bool {
	w.out.WriteString(strconv.FormatBool(b))
	return true
}

// Scalar writes any other value that has no fields.
func (w *Writer) Scalar(value graphql.Marshaler) bool {
	if value == graphql.Null {
		return false
	}
	at := w.out.Len()
	value.MarshalGQL(w.out)
	return w.count((w.out.Len() - at) / BytesPerValue)
}

// InContext writes a value that depends on the caller, or may fail.
func (w *Writer) InContext(f *Field, value graphql.ContextMarshaler) bool {
	at := w.out.Len()
	if err := value.MarshalGQLContext(w.ctx, w.out); err != nil {
		return w.Fail(f, err)
	}
	return w.count((w.out.Len() - at) / BytesPerValue)
}

// Context is the response's.
func (w *Writer) Context() context.Context { return w.ctx }
