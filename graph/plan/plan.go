// Package plan writes a subscription's updates without gqlgen's executor, which reads the document
// again, and makes a context, for every field of every update. Here the document is read once, into a
// plan. The code that follows a plan through each Go type is made by graph/plangen, from gqlgen's own bindings.
package plan

import (
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// BytesPerValue is how much text costs as much as one value.
const BytesPerValue = 32

// A Field is one that the document selects, with its fragments merged and its directives decided.
// It never changes, so subscriptions can share it.
type Field struct {
	graphql.CollectedField
	Args map[string]any
	// Size counts this field and all that are below it.
	Size int

	object  string
	badArgs error
	// key is the JSON that comes before the value. For __typename it includes the value.
	key string
	// below has a selection for each type that the value may have.
	below []Selection
}

// A Selection is the fields of one type of object.
type Selection struct {
	typeName string
	fields   []Field
	cost     int
}

// Of returns what is selected of a value of some type.
func (f *Field) Of(typeName string) *Selection {
	for i := range f.below {
		if f.below[i].typeName == typeName {
			return &f.below[i]
		}
	}
	panic("plan: " + f.Name + " cannot be a " + typeName)
}

// A Planner plans for one operation, which has passed validation.
type Planner struct {
	Schema    *ast.Schema
	Document  *ast.QueryDocument
	Variables map[string]any
	// ReadArgs turns a field's arguments into Go values.
	ReadArgs func(object, field string, given map[string]any) (map[string]any, error)
}

// Plan returns the plan of a subscription's one root field, whose own arguments are no part of it.
func (p Planner) Plan(root graphql.CollectedField) *Field {
	// gqlgen keeps what it collects in the context, so this one is not the operation's.
	collecting := &graphql.OperationContext{Doc: p.Document, Variables: p.Variables}
	planned := p.field(collecting, p.Schema.Subscription, root)
	return &planned
}

func (p Planner) field(collecting *graphql.OperationContext, object *ast.Definition, collected graphql.CollectedField) Field {
	// Names need no escaping.
	f := Field{CollectedField: collected, Size: 1, object: object.Name, key: `"` + collected.Alias + `":`}
	if collected.Name == "__typename" {
		f.key += `"` + object.Name + `"`
		return f
	}
	// Through an interface, the document knows only the interface's field.
	definition := object.Fields.ForName(collected.Name)
	if len(definition.Arguments) > 0 && object != p.Schema.Subscription {
		f.Args, f.badArgs = p.ReadArgs(object.Name, collected.Name, collected.ArgumentMap(p.Variables))
	}
	if result := p.Schema.Types[definition.Type.Name()]; result.IsCompositeType() {
		for _, possible := range p.Schema.GetPossibleTypes(result) {
			selection := p.selection(collecting, possible, collected.Selections)
			for i := range selection.fields {
				f.Size += selection.fields[i].Size
			}
			f.below, f.Size = append(f.below, selection), f.Size+1
		}
	}
	return f
}

func (p Planner) selection(collecting *graphql.OperationContext, object *ast.Definition, selections ast.SelectionSet) Selection {
	satisfies := []string{object.Name}
	for _, abstract := range p.Schema.GetImplements(object) {
		satisfies = append(satisfies, abstract.Name)
	}
	all := graphql.CollectFields(collecting, selections, satisfies)
	s := Selection{typeName: object.Name, fields: make([]Field, 0, len(all))}
	for _, collected := range all {
		// gqlgen collects __typename twice if a union and its member both select it.
		if slices.ContainsFunc(s.fields, func(f Field) bool { return f.Alias == collected.Alias }) {
			continue
		}
		f := p.field(collecting, object, collected)
		if len(s.fields) > 0 {
			f.key = "," + f.key
		}
		s.fields, s.cost = append(s.fields, f), s.cost+NameCost(collected.Field)
	}
	return s
}

// NameCost is the work of a field, apart from that of its value.
func NameCost(field *ast.Field) int { return 1 + len(field.Alias)/BytesPerValue }
