package graph

import (
	"context"
	"iter"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

const (
	// Text that a field is given is checked or parsed, which is more work than writing it.
	argumentBytesPerValue = 8
	// A review takes seconds, so a query may have only a few.
	reviewCost = 100_000
	// tokenBytes is the memory of a parsed query, which a subscription keeps.
	tokenBytes = 128
)

// A quote is the work that an operation shows before it runs. One variable can
// be given to every alias of a field, so it counts each time.
type quote struct {
	variables     map[string]any
	text, reviews int
}

// spendOnQuote refuses an operation that is plainly too much before any of it is done.
func (b *bill) spendOnQuote(ctx context.Context, op *graphql.OperationContext) error {
	q := quote{variables: op.Variables}
	q.walk(op.Operation.SelectionSet)
	if q.text/argumentBytesPerValue+q.reviews*reviewCost > maxCost {
		return errTooCostly
	}
	var err error
	switch {
	case q.reviews > 0:
		err = b.job.SpendSeconds(ctx)
	case op.Operation.Operation == ast.Subscription:
		tokens, _ := countTokens(op.RawQuery)
		err = b.job.Subscribe(tokens * tokenBytes)
	}
	if err != nil {
		return err
	}
	return b.count(ctx, q.text/argumentBytesPerValue)
}

func (q *quote) walk(selections ast.SelectionSet) {
	for field := range fieldsOf(selections) {
		for _, argument := range field.Arguments {
			// gqlgen reports a value that cannot be read.
			value, _ := argument.Value.Value(q.variables)
			q.text += textIn(value)
		}
		if field.Name == "review" {
			q.reviews++
		}
		q.walk(field.SelectionSet)
	}
}

func textIn(value any) (bytes int) {
	switch value := value.(type) {
	case string:
		return len(value)
	case []any:
		for _, element := range value {
			bytes += argumentBytesPerValue + textIn(element)
		}
	case map[string]any:
		for _, element := range value {
			bytes += textIn(element)
		}
	}
	return bytes
}

// fieldsOf yields the fields of validated selections and of their fragments, whatever their types and directives.
func fieldsOf(selections ast.SelectionSet) iter.Seq[*ast.Field] {
	return func(yield func(*ast.Field) bool) { yieldFields(selections, yield) }
}

func yieldFields(selections ast.SelectionSet, yield func(*ast.Field) bool) bool {
	for _, selection := range selections {
		more := true
		switch selection := selection.(type) {
		case *ast.Field:
			more = yield(selection)
		case *ast.InlineFragment:
			more = yieldFields(selection.SelectionSet, yield)
		case *ast.FragmentSpread:
			more = yieldFields(selection.Definition.SelectionSet, yield)
		}
		if !more {
			return false
		}
	}
	return true
}

// anyBelow says whether selections have a field with one of these names, at any depth.
func anyBelow(selections ast.SelectionSet, names ...string) bool {
	for field := range fieldsOf(selections) {
		if slices.Contains(names, field.Name) || anyBelow(field.SelectionSet, names...) {
			return true
		}
	}
	return false
}
