package graph

import (
	"context"
	"maps"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/lru"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/lexer"
	"github.com/vektah/gqlparser/v2/parser"

	"cardroom/domain/game"
	"cardroom/domain/words"
	"cardroom/graph/limit"
)

// Validation takes time about quadratic in a document's size, so these are checked before it.
const (
	maxTokens = 2000
	// maxFields counts a fragment's fields each time that it is spread.
	maxFields = 500
	maxDepth  = 20
	// An unknown name is compared with every known one, and an alias is written for each element of a list.
	maxNameBytes = 128

	// The cache counts entries, so it takes only short ones.
	cachedDocuments = 256
	maxCachedBytes  = 16 << 10
)

// documents refuses queries that are too large, and remembers those that passed validation.
type documents struct {
	*lru.LRU[*ast.QueryDocument]
	faults *faults
}

func newDocuments(faults *faults) documents {
	return documents{LRU: lru.New[*ast.QueryDocument](cachedDocuments), faults: faults}
}

func (d documents) Add(ctx context.Context, query string, document *ast.QueryDocument) {
	if len(query) <= maxCachedBytes {
		d.LRU.Add(ctx, query, document)
	}
}

func (documents) ExtensionName() string { return "Documents" }

// Validate takes out of the schema the bindings to Go, and @defer, since the transports send one response for a query.
func (documents) Validate(schema graphql.ExecutableSchema) error {
	maps.DeleteFunc(schema.Schema().Directives, func(name string, _ *ast.DirectiveDefinition) bool {
		return name == "defer" || strings.HasPrefix(name, "go")
	})
	return nil
}

func (d documents) MutateOperationParameters(ctx context.Context, params *graphql.RawParams) *gqlerror.Error {
	if _, known := d.Get(ctx, params.Query); known {
		return nil
	}
	if err := spendOnDocument(ctx, params.Query); err != nil {
		return d.faults.refuse(ctx, err)
	}
	return nil
}

// spendOnDocument counts the parsing of a query, and then its validation. It leaves syntax errors for gqlgen to report.
func spendOnDocument(ctx context.Context, query string) error {
	job := limit.JobOf(ctx)
	if err := job.Spend(ctx, len(query)/argumentBytesPerValue); err != nil {
		return err
	}
	if _, err := countTokens(query); err != nil {
		return err
	}
	fields := 0
	if document, syntax := parser.ParseQuery(&ast.Source{Input: query}); syntax == nil {
		var err error
		if fields, err = countFields(document); err != nil {
			return err
		}
	}
	return job.Spend(ctx, resolverCost+fields*fields/10)
}

// countTokens counts as far as the query can be read.
func countTokens(query string) (tokens int, err error) {
	tokenizer := lexer.New(&ast.Source{Input: query})
	for token, unreadable := tokenizer.ReadToken(); unreadable == nil && token.Kind != lexer.EOF; token, unreadable = tokenizer.ReadToken() {
		if tokens++; tokens > maxTokens {
			return 0, game.Refuse(game.BadInput, "api.many-tokens", "count", words.Number(maxTokens))
		}
		if token.Kind == lexer.Name && len(token.Value) > maxNameBytes {
			return 0, game.Refuse(game.BadInput, "api.long-name", "count", maxNameBytes)
		}
	}
	return tokens, nil
}

func countFields(document *ast.QueryDocument) (int, error) {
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
			return game.Refuse(game.BadInput, "api.deep-query", "count", maxDepth)
		}
		if s.fields++; s.fields > maxFields {
			return game.Refuse(game.BadInput, "api.many-fields", "count", maxFields)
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
