package graph

import (
	"context"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/lru"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/parser"

	"cardroom/domain/game"
	"cardroom/graph/limit"
	"cardroom/graph/transport"
)

// Validation takes time about quadratic in a document's size, so these are checked before it.
const (
	maxTokens = 2000
	// maxFields counts a fragment's fields each time that it is spread.
	maxFields = 500
	maxDepth  = 20

	// The cache counts entries, so it takes only short ones.
	cachedDocuments = 256
	maxCachedBytes  = 16 << 10
)

// documents refuses queries that are too large, and remembers those that passed validation.
type documents struct {
	*lru.LRU[*ast.QueryDocument]
	limits *limit.Limits
	faults *faults
}

func newDocuments(limits *limit.Limits, faults *faults) documents {
	return documents{LRU: lru.New[*ast.QueryDocument](cachedDocuments), limits: limits, faults: faults}
}

func (d documents) Add(ctx context.Context, query string, document *ast.QueryDocument) {
	if len(query) <= maxCachedBytes {
		d.LRU.Add(ctx, query, document)
	}
}

func (documents) ExtensionName() string { return "Documents" }

// Validate takes @defer out of the schema, since the transports send one response for a query.
func (documents) Validate(schema graphql.ExecutableSchema) error {
	delete(schema.Schema().Directives, "defer")
	return nil
}

func (d documents) MutateOperationParameters(ctx context.Context, params *graphql.RawParams) *gqlerror.Error {
	address := transport.CallerOf(ctx).Address
	if err := d.limits.Work.Check(address); err != nil {
		return d.faults.refuse(ctx, err)
	}
	if _, known := d.Get(ctx, params.Query); known {
		return nil
	}
	fields, err := measure(params.Query)
	d.limits.Work.Charge(address, resolverCost+len(params.Query)/bytesPerValue+fields*fields/10)
	if err != nil {
		return d.faults.refuse(ctx, err)
	}
	return nil
}

// measure counts a document's fields. It leaves syntax errors for gqlgen to report.
func measure(query string) (fields int, err error) {
	document, syntax := parser.ParseQueryWithTokenLimit(&ast.Source{Input: query}, maxTokens)
	if syntax != nil {
		if strings.Contains(syntax.Error(), "exceeded token limit") {
			err = game.Refuse(game.BadInput, "a query may have at most 2,000 tokens")
		}
		return 0, err
	}
	shape := shape{document: document, spread: map[string]bool{}}
	for _, operation := range document.Operations {
		if err := shape.walk(operation.SelectionSet, 1); err != nil {
			return 0, err
		}
	}
	for _, fragment := range document.Fragments {
		if !shape.spread[fragment.Name] || document.Fragments.ForName(fragment.Name) != fragment {
			if err := shape.walk(fragment.SelectionSet, 1); err != nil {
				return 0, err
			}
		}
	}
	return shape.fields, nil
}

type shape struct {
	document *ast.QueryDocument
	spread   map[string]bool
	// fields counts spreads too, so that a cycle of fragments runs into the limit.
	fields int
}

func (s *shape) walk(selections ast.SelectionSet, depth int) (err error) {
	for _, selection := range selections {
		if depth > maxDepth {
			return game.Refuse(game.BadInput, "a query may nest at most %d deep", maxDepth)
		}
		if s.fields++; s.fields > maxFields {
			return game.Refuse(game.BadInput, "a query may select at most %d fields, counting a fragment each time that it is spread", maxFields)
		}
		switch selection := selection.(type) {
		case *ast.Field:
			err = s.walk(selection.SelectionSet, depth+1)
		case *ast.InlineFragment:
			err = s.walk(selection.SelectionSet, depth)
		case *ast.FragmentSpread:
			if fragment := s.document.Fragments.ForName(selection.Name); fragment != nil {
				s.spread[selection.Name] = true
				err = s.walk(fragment.SelectionSet, depth)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
