package admin

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"cardroom/domain/game"
)

// A thing is something that can be shown and removed.
type thing struct {
	kind, id string
	// summary says in one line which it is.
	summary string
	// details prints what is in it, and what it leads to.
	details func() error
	// warning says what goes with it, and what stays.
	warning string
	remove  func() error
	// refusal is nil unless it cannot be removed, and says what to do instead.
	refusal error
}

func (t *thing) String() string { return fmt.Sprintf("%s %s  %s", t.kind, t.id, t.summary) }

// A kind of thing has two ways to find one.
type kind struct {
	name string
	// open returns nil if the id or code is that of none.
	open func(d *Desk, id string) (*thing, error)
	// search gives the ids of those whose words match. It is nil where there are no words.
	search func(d *Desk, matches func(string) bool, found func(id string)) error
}

func kinds() []kind {
	return []kind{
		{"player", (*Desk).player, (*Desk).searchPlayers},
		{"deck", (*Desk).deck, (*Desk).searchDecks},
		{"picture", (*Desk).picture, nil},
		{"message", (*Desk).message, (*Desk).searchMessages},
		{"table", (*Desk).table, nil},
		{"room", (*Desk).room, (*Desk).searchRooms},
	}
}

func kindNamed(name string) (kind, error) {
	all := kinds()
	if i := slices.IndexFunc(all, func(k kind) bool { return k.name == name }); i >= 0 {
		return all[i], nil
	}
	return kind{}, errors.New(game.Quote(name).String() + " is none of player, deck, picture, message, table and room")
}

// idIn takes the id or the code out of a pasted link, under any prefix. Other text is an id as it stands.
func idIn(pasted string) string {
	text := strings.TrimRight(strings.TrimLeft(pasted, " <"), " >.,\r\n")
	path, fragment, _ := strings.Cut(text, "#")
	path, _, _ = strings.Cut(path, "?")
	parts := strings.Split(strings.TrimRight(path, "/"), "/")
	if last := parts[len(parts)-1]; fragment != "" && (last == "join" || last == "code") {
		code, _ := url.PathUnescape(fragment) // What cannot be read is no code.
		return code
	}
	for i := len(parts) - 2; i >= 0; i-- {
		if slices.Contains([]string{"g", "d", "r", "pictures"}, parts[i]) {
			return strings.ToLower(parts[i+1])
		}
	}
	return strings.ToLower(text)
}

// list prints a line for each of some things of one kind that is still there.
func list[ID any](d *Desk, open func(*Desk, string) (*thing, error), ids ...ID) error {
	for _, id := range ids {
		t, err := open(d, fmt.Sprint(id))
		if err != nil {
			return err
		}
		if t != nil {
			say("  %s", t)
		}
	}
	return nil
}

// unlessMissing is for a store's answer that there is no such thing.
func unlessMissing(err error) error {
	if code := game.CodeOf(err); code == game.NotFound || code == game.Unauthenticated {
		return nil
	}
	return err
}
