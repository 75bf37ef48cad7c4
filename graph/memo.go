package graph

import (
	"bytes"
	"context"
	"hash/maphash"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"cardroom/domain/game"
	"cardroom/domain/table"
	"cardroom/graph/generated"
)

// Everyone at a table is sent the same board, and most seats and hands are as
// they were a move ago. So the JSON that gqlgen makes of these parts is kept.
// It is found by the value that it was made from, and so it cannot be stale, or
// reach anyone who was not about to be sent that very value.

const (
	memoSlots     = 4096
	mostMemoBytes = 2 << 10
	// An entry keeps its document and its deck alive, so none is kept for long.
	memoLife = time.Second
)

// A memo is a cache of fixed size, in which an entry replaces any other with the same hash.
type memo struct {
	seed  maphash.Seed
	slots [memoSlots]atomic.Pointer[rendered]
	// expiring says that the slots will be cleared.
	expiring atomic.Bool
}

func newMemo() *memo { return &memo{seed: maphash.MakeSeed()} }

func (m *memo) expire() {
	m.expiring.Store(false)
	for i := range m.slots {
		m.slots[i].Store(nil)
	}
}

type rendered struct {
	selections ast.SelectionSet
	key        any
	json       []byte
}

func (r *rendered) MarshalGQL(w io.Writer) { _, _ = w.Write(r.json) }

// boardAt stands for a board, which is not always of a type that can be compared.
type boardAt struct {
	game     game.ID
	revision int
}

// memoable says whether an operation's selections mean the same whatever its
// variables are: within the parts, only @skip and @include can read one.
func memoable(op *graphql.OperationContext) bool {
	return !slices.ContainsFunc(op.Operation.VariableDefinitions, func(v *ast.VariableDefinition) bool { return v.Type.Name() == "Boolean" })
}

// render returns the JSON of a field of Game with its size, or nil if the field is not one of the parts.
func (b *bill) render(ctx context.Context, field *graphql.FieldContext, value any) (graphql.Marshaler, int) {
	if field.Object != "Game" || value == nil {
		return nil, 0
	}
	switch selections := field.Field.Selections; field.Field.Name {
	case "seats":
		return recallEach(ctx, b, selections, value.([]table.Seat), generated.Parts.Seat)
	case "legalMoves":
		return recallEach(ctx, b, selections, value.([]table.LegalMove), generated.Parts.LegalMove)
	case "hand":
		return recall(ctx, b, selections, value, game.Hand(value), generated.Parts.Hand)
	case "board":
		// In a list of games, the parent is an element and has no View.
		if view, ok := field.Parent.Result.(*table.View); ok {
			return recall(ctx, b, selections, boardAt{view.ID, view.Revision}, game.Board(value), generated.Parts.Board)
		}
	}
	return nil, 0
}

type part[T any] func(generated.Parts, context.Context, ast.SelectionSet, T) graphql.Marshaler

func recall[Key comparable, T any](ctx context.Context, b *bill, selections ast.SelectionSet, key Key, value T, execute part[T]) (graphql.Marshaler, int) {
	m := b.memo
	slot := &m.slots[(maphash.Comparable(m.seed, key)^maphash.Comparable(m.seed, selections[0]))%memoSlots]
	if kept := slot.Load(); kept != nil && kept.key == any(key) && slices.Equal(kept.selections, selections) {
		return kept, len(kept.json)
	}
	executed := execute(generated.PartsOf(ctx), ctx, selections, value)
	if executed == graphql.Null {
		return executed, 0
	}
	json := bytes.NewBuffer(make([]byte, 0, 128))
	executed.MarshalGQL(json)
	made := &rendered{selections: selections, key: key, json: json.Bytes()}
	// A refused response has its lists emptied.
	if json.Len() <= mostMemoBytes && !b.refused() {
		slot.Store(made)
		if m.expiring.CompareAndSwap(false, true) {
			time.AfterFunc(memoLife, m.expire)
		}
	}
	return made, json.Len()
}

func recallEach[T comparable](ctx context.Context, b *bill, selections ast.SelectionSet, values []T, execute part[T]) (graphql.Marshaler, int) {
	list, size := make(graphql.Array, len(values)), 0
	for i, value := range values {
		element, bytes := recall(ctx, b, selections, value, value, execute)
		list[i], size = element, size+bytes
	}
	return list, size
}
