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

	"cardroom/domain/table"
	"cardroom/graph/generated"
)

// Everyone at a table is sent the same board, and most seats and hands are as
// they were a move ago. So the JSON that gqlgen makes of these parts is kept.
// A public part is found by the table.Shared that holds it, and a hand by its own value, so
// none can be stale or reach anyone who was not about to be sent that very thing.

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

// memoable says whether an operation's selections mean the same whatever its
// variables are: within the parts, only @skip and @include can read one.
func memoable(op *graphql.OperationContext) bool {
	return !slices.ContainsFunc(op.Operation.VariableDefinitions, func(v *ast.VariableDefinition) bool { return v.Type.Name() == "Boolean" })
}

// render returns the JSON of a field of Game, or nil if the field is not one of the parts.
func (b *bill) render(ctx context.Context, field *graphql.FieldContext, value any) *rendered {
	if field.Object != "Game" || value == nil {
		return nil
	}
	// In a list of games, the parent is an element and has no View.
	view, ok := field.Parent.Result.(*table.Game)
	if !ok {
		return nil
	}
	now, selections := view.Shared, field.Field.Selections
	switch field.Field.Name {
	case "board":
		return recall(ctx, b, selections, now, func() graphql.Marshaler { return generated.PartsOf(ctx).Board(ctx, selections, view.Board) })
	case "seats":
		return recall(ctx, b, selections, now, func() graphql.Marshaler { return recallEach(ctx, b, selections, view.Seats, generated.Parts.Seat) })
	case "hand":
		return recall(ctx, b, selections, value, func() graphql.Marshaler { return generated.PartsOf(ctx).Hand(ctx, selections, view.Hand) })
	case "legalMoves":
		if len(view.LegalMoves) > 0 {
			return jsonOf(recallEach(ctx, b, selections, view.LegalMoves, generated.Parts.LegalMove))
		}
	}
	return nil
}

func jsonOf(executed graphql.Marshaler) *rendered {
	json := bytes.NewBuffer(make([]byte, 0, 128))
	executed.MarshalGQL(json)
	return &rendered{json: json.Bytes()}
}

func recall[Key comparable](ctx context.Context, b *bill, selections ast.SelectionSet, key Key, execute func() graphql.Marshaler) *rendered {
	m := b.memo
	slot := &m.slots[(maphash.Comparable(m.seed, key)^maphash.Comparable(m.seed, selections[0]))%memoSlots]
	if kept := slot.Load(); kept != nil && kept.key == any(key) && slices.Equal(kept.selections, selections) {
		return kept
	}
	made := jsonOf(execute())
	// A response that is refused, or whose caller has gone, has its lists emptied.
	if len(made.json) <= mostMemoBytes && !b.refused() && ctx.Err() == nil {
		made.selections, made.key = selections, key
		slot.Store(made)
		if m.expiring.CompareAndSwap(false, true) {
			time.AfterFunc(memoLife, m.expire)
		}
	}
	return made
}

func recallEach[T comparable](ctx context.Context, b *bill, selections ast.SelectionSet, values []T,
	execute func(generated.Parts, context.Context, ast.SelectionSet, T) graphql.Marshaler,
) graphql.Array {
	list := make(graphql.Array, len(values))
	for i, value := range values {
		list[i] = recall(ctx, b, selections, value, func() graphql.Marshaler { return execute(generated.PartsOf(ctx), ctx, selections, value) })
	}
	return list
}
