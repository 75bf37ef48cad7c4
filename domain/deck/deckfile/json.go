package deckfile

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

const maxJSONDepth = 20

var (
	startsAsJSON = regexp.MustCompile(`^\s*(//.*\s*)*(\[\s*[\[{\]]|\{\s*["}])`).MatchString
	errTooDeep   = errors.New("it is nested too deeply")
)

// A node is a JSON value whose keys keep their order, and whose numbers keep their digits.
type node struct {
	key, text string
	kind      jsontext.Kind
	source    string
	children  []node
}

func parseNode(d *jsontext.Decoder, text string) (n node, err error) {
	token, err := d.ReadToken()
	if n.kind = token.Kind(); err != nil || n.kind == 'n' {
		return n, err
	}
	if n.kind != '{' && n.kind != '[' {
		n.text = token.String()
		return n, nil
	}
	if d.StackDepth() > maxJSONDepth {
		return n, errTooDeep
	}
	start := d.InputOffset() - 1
	for d.PeekKind() != '}' && d.PeekKind() != ']' {
		var key, child node
		if n.kind == '{' {
			if key, err = parseNode(d, text); err != nil {
				return n, err
			}
		}
		if child, err = parseNode(d, text); err != nil {
			return n, err
		}
		// A null among cards is no card.
		if child.key = key.text; child.kind != 'n' || len(n.children) == 0 || n.kind == '{' || n.children[0].kind != '{' {
			n.children = append(n.children, child)
		}
	}
	_, err = d.ReadToken()
	n.source = text[start:d.InputOffset()]
	return n, err
}

func (n node) get(key string) node {
	if i := slices.IndexFunc(n.children, func(child node) bool { return child.key == key }); i >= 0 {
		return n.children[i]
	}
	return node{}
}

func (n node) holdsOnly(kind jsontext.Kind) bool {
	return len(n.children) > 0 && !slices.ContainsFunc(n.children, func(child node) bool { return child.kind != kind })
}

// isDeck recognises a record's "deck".
func (n node) isDeck() bool {
	cards := n.get("cards")
	return n.get("categories").holdsOnly('{') && cards.holdsOnly('{') && cards.children[0].get("values").kind == '['
}

func (r *reader) readJSON(text string) bool {
	// A file may have a card on each line, and no list round them.
	root, d := node{kind: '['}, jsontext.NewDecoder(strings.NewReader(text))
	for {
		value, err := parseNode(d, text)
		if errors.Is(err, io.EOF) {
			break
		}
		if offset := d.InputOffset(); err != nil {
			if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
				offset, err = syntax.ByteOffset, syntax.Err
			}
			return r.refuse(lineAt(text, min(int(offset), len(strings.TrimRight(text, "\n")))), words.Say("deckfile.bad-json", "reason", game.Printable(err.Error())))
		}
		root.children = append(root.children, value)
	}
	if len(root.children) == 1 {
		root = root.children[0]
	}
	r.writesPoint = true
	for _, n := range []node{root, root.get("deck")} {
		if n.isDeck() {
			return r.addDeck(n.source)
		}
	}
	lists := root.lists()
	if len(lists) == 0 {
		return r.refuse(0, words.Say("deckfile.no-list"))
	}
	if lists[0].key == "" {
		return r.addList(lists[0])
	}
	r.Name = cmp.Or(deckName(root.get("title").text), deckName(root.get("name").text), r.Name)
	slices.SortStableFunc(lists, func(a, b node) int { return len(b.children) - len(a.children) })
	var keys []string
	for _, list := range lists {
		keys = append(keys, list.key)
	}
	return r.chooseSheet(keys, func(sheet int) bool { return r.addList(lists[sheet]) })
}

func (r *reader) addDeck(text string) bool {
	d, err := deck.FromJSON([]byte(text))
	if err != nil {
		return r.refuse(0, words.Say("deckfile.bad-deck", "rule", err))
	}
	r.Name = cmp.Or(d.Name, r.Name)
	r.source.DecimalMark = cmp.Or(r.source.DecimalMark, new(Point))
	return r.addAll(cellsOf(d))
}

// lists finds what may be cards: lists of objects or of rows, or else an object with a card under each name.
func (n node) lists() (found []node) {
	if n.kind == '[' && (n.holdsOnly('{') || n.holdsOnly('[')) {
		return []node{n}
	}
	for _, child := range n.children {
		found = append(found, child.lists()...)
	}
	if len(n.children) > 1 && n.holdsOnly('{') && (len(found) == 0 || len(found) >= len(n.children)) {
		return []node{n}
	}
	return found
}

// A field is one of a card's values, under the keys that lead to it.
type field struct{ path, heading, text string }

func (n node) fields(path, heading string) (all []field) {
	if n.kind != '{' && !n.holdsOnly('{') && !n.holdsOnly('0') {
		var texts []string
		for _, item := range n.children {
			texts = append(texts, item.text)
		}
		return []field{{path, heading, n.text + strings.Join(texts, ", ")}}
	}
	for i, child := range n.children {
		key := child.key
		if n.kind == '[' && child.kind == '0' {
			key = heading[:min(len(heading), 4*deck.MaxNameLength)] + " " + strconv.Itoa(i+1)
		} else if n.kind == '[' {
			// As in [{"name": "Speed", "value": 5}].
			key = cmp.Or(child.get("name").text, child.get("label").text, child.get("stat").get("name").text, child.get("stat").text)
			child.children = slices.DeleteFunc(slices.Clone(child.children), func(part node) bool { return part.text == key || part.key == "stat" })
		}
		if key == "value" && heading != "" {
			all = append(all, child.fields(path, heading)...)
		} else {
			// Long keys, copied for each value under them, would let a small file fill the memory.
			longer := strings.TrimSpace(path + " " + key)
			all = append(all, child.fields(longer[max(len(longer)-4*deck.MaxNameLength, 0):], key)...)
		}
	}
	return all
}

func (r *reader) addList(list node) bool {
	var columns []field
	grid, columnOf := [][]string{nil}, make(map[string]int)
	for _, card := range list.children[:min(len(list.children), maxRows)] {
		var texts []string
		if card.kind == '[' {
			for _, item := range card.children {
				texts = append(texts, item.text)
			}
			grid = append(grid, texts)
			continue
		}
		fields := card.fields("", "")
		if card.key != "" && card.get("name").kind == 0 {
			fields = slices.Insert(fields, 0, field{"Name", "Name", card.key})
		}
		for _, f := range fields {
			column, known := columnOf[strings.ToLower(f.path)]
			if !known {
				columnOf[strings.ToLower(f.path)] = len(columns)
				if column, columns = len(columns), append(columns, f); column == maxColumns {
					return r.refuse(0, words.Say("deckfile.too-many-columns", "categories", deck.MaxCategories, "most", maxColumns))
				}
			}
			texts = append(texts, make([]string, len(columns)-len(texts))...)
			if texts[column] != "" {
				// Several values under one key are no number to compare.
				f.text += ", …"
			}
			texts[column] = f.text
		}
		grid = append(grid, texts)
	}
	if len(columns) == 0 {
		return r.addAll(grid[1:])
	}
	for _, f := range columns {
		if count(columns, func(other field) bool { return strings.EqualFold(other.heading, f.heading) }) > 1 || isNameHeading(cell{text: f.heading}) {
			f.heading = f.path
		}
		grid[0] = append(grid[0], f.heading)
	}
	for i := range grid {
		grid[i] = append(grid[i], make([]string, len(columns)-len(grid[i]))...)
	}
	if r.source.Sideways == nil {
		r.source.HeaderRow, r.source.Sideways = cmp.Or(r.source.HeaderRow, new(0)), new(false)
	}
	return r.addAll(grid)
}
