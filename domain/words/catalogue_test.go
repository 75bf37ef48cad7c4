package words_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "cardroom/cli" // Each game's folder there has a catalogue.
	"cardroom/domain/games"
	"cardroom/domain/words"
)

func inspectSource(t *testing.T, visit func(place string, node ast.Node)) {
	files := token.NewFileSet()
	require.NoError(t, filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if name := entry.Name(); name == "node_modules" || name == "generated" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			visit(files.Position(node.Pos()).String(), node)
		}
		return err
	}))
}

func literal(node ast.Node) string {
	if basic, ok := node.(*ast.BasicLit); ok {
		text, _ := strconv.Unquote(basic.Value)
		return text
	}
	return ""
}

// What is called with a key, and then names and values.
var (
	speakers = regexp.MustCompile(`^(Say|Refuse)$`)
	keyForm  = regexp.MustCompile(`^([a-z-]+)\.[\w.-]*$`)
)

func TestTheCodeAndTheCataloguesAgree(t *testing.T) {
	entries, areas := map[string][]string{}, map[string]bool{}
	for key, forms := range words.Entries(words.English) {
		if !strings.HasPrefix(key, "glossary.") {
			entries[key], _ = valuesIn(forms)
			areas[keyForm.FindStringSubmatch(key)[1]] = true
		}
	}
	unused := maps.Clone(entries)
	use := func(place string, key string, given ...string) {
		needed, known := entries[key]
		assert.True(t, known, "%s: %s is in no catalogue", place, key)
		assert.Subset(t, given, needed, "%s: %s lacks a value", place, key)
		delete(unused, key)
	}

	inspectSource(t, func(place string, node ast.Node) {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			// A key that ends in a value of some type, such as a suit.
			if prefix := literal(node.X); keyForm.MatchString(prefix) && strings.HasSuffix(prefix, ".") {
				maps.DeleteFunc(unused, func(key string, _ []string) bool { return strings.HasPrefix(key, prefix) })
			}
		case *ast.CallExpr:
			callee, _ := node.Fun.(*ast.SelectorExpr)
			at := slices.IndexFunc(node.Args, func(arg ast.Expr) bool {
				parts := keyForm.FindStringSubmatch(literal(arg))
				return parts != nil && (areas[parts[1]] || (callee != nil && speakers.MatchString(callee.Sel.Name)))
			})
			if at < 0 {
				return
			}
			given := []string{}
			for pair := range slices.Chunk(node.Args[at+1:], 2) {
				assert.Len(t, pair, 2, "%s: a name lacks its value", place)
				given = append(given, literal(pair[0]))
			}
			use(place, literal(node.Args[at]), given...)
		}
	})

	for _, engine := range games.All {
		kind := string(engine.Kind)
		use(kind, kind+".title")
		for _, preset := range engine.Presets {
			use(kind, kind+".preset."+preset.Key)
			use(kind, kind+".preset."+preset.Key+".description")
		}
		for _, option := range engine.Options {
			parts := []string{"label", "help", "summary"}
			if _, isSwitch := option.Default.(bool); !isSwitch {
				parts = append(parts, "noun", "choice", "meaning")
			}
			for _, part := range parts {
				use(kind, kind+"."+option.Name+"."+part, "count")
			}
		}
	}
	assert.Empty(t, slices.Sorted(maps.Keys(unused)), "nothing says these")
}
