package graph_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"cardroom/graph/generated"
)

var schema = generated.NewExecutableSchema(generated.Config{}).Schema()

func TestTheSchemaHoldsTheWholeContract(t *testing.T) {
	text, err := os.ReadFile("testdata/contract.graphqls")
	require.NoError(t, err)
	for name, promised := range gqlparser.MustLoadSchema(&ast.Source{Input: string(text)}).Types {
		ours := schema.Types[name]
		require.NotNil(t, ours, name)
		require.Equal(t, promised.Kind, ours.Kind, name)
		require.Subset(t, ours.Types, promised.Types, name)
		for _, value := range promised.EnumValues {
			require.NotNil(t, ours.EnumValues.ForName(value.Name), value.Name)
		}
		for _, field := range promised.Fields {
			requireSameField(t, name+"."+field.Name, field, ours.Fields.ForName(field.Name))
		}
		for _, added := range ours.Fields {
			if ours.Kind == ast.InputObject && promised.Fields.ForName(added.Name) == nil {
				require.False(t, added.Type.NonNull, "%s.%s must be optional", name, added.Name)
			}
		}
	}
}

func requireSameField(t *testing.T, name string, promised, ours *ast.FieldDefinition) {
	require.NotNil(t, ours, name)
	require.Equal(t, promised.Type.String(), ours.Type.String(), name)
	for _, argument := range promised.Arguments {
		require.NotNil(t, ours.Arguments.ForName(argument.Name), "%s(%s)", name, argument.Name)
	}
	for _, argument := range ours.Arguments {
		if same := promised.Arguments.ForName(argument.Name); same != nil {
			require.Equal(t, same.Type.String()+same.DefaultValue.String(), argument.Type.String()+argument.DefaultValue.String(), name)
		} else {
			require.True(t, !argument.Type.NonNull || argument.DefaultValue != nil, "%s(%s) must be optional", name, argument.Name)
		}
	}
}

func TestEveryTypeFieldAndValueIsDescribed(t *testing.T) {
	for name, definition := range schema.Types {
		if definition.BuiltIn {
			continue
		}
		require.NotEmpty(t, definition.Description, name)
		for _, field := range definition.Fields {
			require.True(t, field.Description != "" || strings.HasPrefix(field.Name, "__"), "%s.%s", name, field.Name)
		}
		for _, value := range definition.EnumValues {
			require.NotEmpty(t, value.Description, value.Name)
		}
	}
}

// selectAll selects every field under a type, apart from those with a required argument.
func selectAll(typeName string) string {
	definition := schema.Types[typeName]
	if definition.IsLeafType() {
		return ""
	}
	selections := []string{"__typename"}
	if definition.IsAbstractType() {
		for _, member := range schema.GetPossibleTypes(definition) {
			selections = append(selections, "... on "+member.Name+selectAll(member.Name))
		}
		return "{" + strings.Join(selections, " ") + "}"
	}
	for _, field := range definition.Fields {
		if required(field) == nil {
			// An alias keeps apart the fields of one name in different members.
			selections = append(selections, typeName+"_"+field.Name+":"+field.Name+selectAll(field.Type.Name()))
		}
	}
	return "{" + strings.Join(selections, " ") + "}"
}

func required(field *ast.FieldDefinition) (names []string) {
	for _, argument := range field.Arguments {
		if argument.Type.NonNull && argument.DefaultValue == nil {
			names = append(names, argument.Name)
		}
	}
	return names
}
