// Plangen runs gqlgen, and from the same bindings makes the code that follows a plan through
// each type that a subscription can reach. See graph/plan.
package main

import (
	_ "embed"
	"log"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/api"
	"github.com/99designs/gqlgen/codegen"
	"github.com/99designs/gqlgen/codegen/config"
	"github.com/99designs/gqlgen/codegen/templates"
)

//go:embed plan.gotpl
var template string

func main() {
	cfg, err := config.LoadConfigFromDefaultLocations()
	if err == nil {
		err = api.Generate(cfg, api.AddPlugin(&reach{}))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// reach is what subscriptions can reach, by name.
type reach struct {
	*codegen.Data
	Reached map[string]*codegen.Object
	Values  map[string]*config.TypeReference
}

func (*reach) Name() string { return "plangen" }

func (r *reach) GenerateCode(data *codegen.Data) error {
	r.Data, r.Reached, r.Values = data, map[string]*codegen.Object{}, map[string]*config.TypeReference{}
	for _, field := range data.SubscriptionRoot.Fields {
		r.add(field.TypeReference)
	}
	return templates.Render(templates.Options{
		Template: template, Data: r, Packages: data.Config.Packages,
		PackageName: data.Config.Exec.Package, Filename: filepath.Join(data.Config.Exec.Dir(), "plan.generated.go"),
		GeneratedHeader: true, FileNotice: "// Its template is in graph/plangen.",
		Funcs: map[string]any{"writerOf": writerOf, "argsOf": argsOf, "direct": direct, "implementors": r.implementors},
	})
}

func (r *reach) add(value *config.TypeReference) {
	if r.Values[writerOf(value)] != nil {
		return
	}
	r.Values[writerOf(value)] = value
	if value.IsSlice() || value.IsPtrToSlice() || value.IsPtrToIntf() {
		r.add(value.Elem())
		return
	}
	for _, possible := range r.Schema.GetPossibleTypes(value.Definition) {
		if object := r.Objects.ByName(possible.Name); object != nil {
			r.Reached[object.Name] = object
			for _, field := range object.Fields {
				r.add(field.TypeReference)
			}
		}
	}
}

// implementors are in order, so that the code is the same each time.
func (r *reach) implementors(name string) []codegen.InterfaceImplementor {
	byType := map[string]codegen.InterfaceImplementor{}
	for _, implementor := range r.Interfaces[name].Implementors {
		byType[implementor.Type.String()] = implementor
	}
	var sorted []codegen.InterfaceImplementor
	for _, key := range slices.Sorted(maps.Keys(byType)) {
		sorted = append(sorted, byType[key])
	}
	return sorted
}

func writerOf(value *config.TypeReference) string { return "write" + value.UniquenessKey() }

func argsOf(field *codegen.Field) string {
	return strings.ReplaceAll(field.CallArgs(), "fc.Args", "f.Args")
}

// direct names the Writer's method that does the work of one of the commonest marshalers, which allocate.
func direct(value *config.TypeReference) string {
	const gqlgen = "github.com/99designs/gqlgen/graphql.Marshal"
	return map[string]string{
		gqlgen + "String": "String", gqlgen + "ID": "String", gqlgen + "Int": "Int", gqlgen + "Boolean": "Boolean",
		"cardroom/graph/model.MarshalText": "Text",
	}[value.Marshaler.FullName()]
}
