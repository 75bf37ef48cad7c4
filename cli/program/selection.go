package program

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"cardroom/domain/game"
	"cardroom/graph"
)

// A selection is what the lines of one game hold, in GraphQL. It is read off the schema,
// so a new game or field needs nothing here.
type selection struct {
	// game and rules are fields of a Game, and event those of an Event.
	game, rules, event string
	eventTypes         []string
}

// subscription asks for what every line holds, and more fields of the game.
func (s selection) subscription(more string) string {
	return "subscription($id: ID!, $after: Int) {gameUpdated(id: $id, after: $after) {game {" + s.game + " " + more + "} events {" + s.event + "}}}"
}

// unsent are the fields that only a screen or a table has a use for. On cards they would be most of a line.
// An event's text is asked for apart.
var unsent = []string{"revision", "parts", "picture", "labels", "text"}

func selectionOf(kind game.Kind) selection {
	value := graph.Schema().Types["GameKind"].EnumValues.ForName(strings.ToUpper(strings.ReplaceAll(string(kind), "-", "_")))
	homes := []string{packageOf(value.Directives), packageOf(graph.Schema().Types["GameFinished"].Directives)}
	// Of a union or an interface, the game's own types are those that are bound to its package.
	own := func(abstract string) map[string]*ast.Definition {
		types := map[string]*ast.Definition{}
		for _, member := range graph.Schema().PossibleTypes[abstract] {
			if slices.Contains(homes, packageOf(member.Directives)) {
				types[member.Name] = member
			}
		}
		return types
	}
	return selection{
		game: "status mySeat version winners legalMoves {notation} seats {name cardCount score} " +
			"hand {" + fragments(own("Hand")) + "} board {" + fragments(own("Board")) + "}",
		rules: "rules {" + fragments(own("Rules")) + "}",
		event: fragments(own("Event")) + " text", eventTypes: slices.Collect(maps.Keys(own("Event"))),
	}
}

// isOwn is false of a table's events, such as chat, of which the arena knows nothing.
func (s selection) isOwn(eventType string) bool { return slices.Contains(s.eventTypes, eventType) }

// packageOf finds the Go package that a type or a value is bound to.
func packageOf(directives ast.DirectiveList) string {
	for _, directive := range directives {
		if strings.HasPrefix(directive.Name, "go") {
			bound := directive.Arguments[0].Value.Raw
			return strings.TrimSuffix(bound, path.Ext(bound))
		}
	}
	return ""
}

func fragments(types map[string]*ast.Definition) string {
	parts := []string{"__typename"}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		parts = append(parts, "... on "+name+fieldsOf(types[name]))
	}
	return strings.Join(parts, " ")
}

// fieldsOf is "" for a scalar or an enum.
func fieldsOf(object *ast.Definition) string {
	var fields []string
	for _, field := range object.Fields {
		if !slices.Contains(unsent, field.Name) && !resolved(field) {
			fields = append(fields, field.Name+fieldsOf(graph.Schema().Types[field.Type.Name()]))
		}
	}
	if fields == nil {
		return ""
	}
	return "{" + strings.Join(fields, " ") + "}"
}

// resolved says that a field is worked out by a server, as a deck's CSV file is.
func resolved(field *ast.FieldDefinition) bool {
	binding := field.Directives.ForName("goField")
	return binding != nil && binding.Arguments.ForName("forceResolver") != nil
}
