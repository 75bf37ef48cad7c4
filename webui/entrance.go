package webui

import (
	"context"
	"encoding/json"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"cardroom/domain/words"
)

// lookingTime is how long a page waits to learn of its table. The app then asks by itself.
const lookingTime = time.Second

// An entrance is what a page carries for the address that it was asked for at.
type entrance struct {
	// Files are those that the app would ask for next.
	Files []string
	// Title and Description are for a chat to show.
	Title, Description words.Message
	// URL is where some chats send their readers, so it is "" unless the whole link is known.
	URL string
	// Private keeps search engines away.
	Private bool
	// Invitation is the answer to the app's query of that name.
	Invitation json.RawMessage
}

// entrances is written by tools/entrances.js.
type entrances struct {
	InvitationQuery string
	// Files is by the tag of a language.
	Files map[string]preloads
}

type preloads struct {
	App, Room, Waiting []string
	// Dealt is by the kind of game.
	Dealt map[string][]string
}

func readEntrances(dist fs.FS) (all entrances) {
	err := json.Unmarshal(must(fs.ReadFile(dist, "entrances.json")), &all)
	return must(all, err)
}

// filesFor are the English ones for a language that only the server speaks.
func (a app) filesFor(r *http.Request) preloads {
	if files, spoken := a.entrances.Files[words.PreferredBy(r.Header).Tag()]; spoken {
		return files
	}
	return a.entrances.Files[words.English.Tag()]
}

func (a app) routes() map[string]func(*http.Request) entrance {
	return map[string]func(*http.Request) entrance{
		"/": a.anywhere, "/g/{id}": a.atTable, "/join": a.atRoomDoor, "/r/{id}": a.inRoom, "/r/{id}/{page}": a.inRoom,
	}
}

func (a app) anywhere(r *http.Request) entrance {
	return entrance{Files: a.filesFor(r).App, Title: words.Say("preview.app"), Description: words.Say("preview.app-about")}
}

// atRoomDoor knows nothing of the room: its code is in the link's fragment, which nobody sends.
func (a app) atRoomDoor(r *http.Request) entrance {
	return entrance{Files: a.filesFor(r).Room, Title: words.Say("preview.room"), Description: words.Say("preview.room-about")}
}

// inRoom tells nothing either, since only members may see a room.
func (a app) inRoom(r *http.Request) entrance {
	e := a.anywhere(r)
	e.Files, e.Private = a.filesFor(r).Room, true
	return e
}

const glanceQuery = `query Glance($id: ID!) { game(id: $id) { kind status host seats { name } } kinds { kind title } }`

type glance struct {
	Game *struct {
		Kind, Status string
		Host         *int
		Seats        []struct{ Name string }
	}
	Kinds []struct{ Kind, Title string }
}

// atTable learns all that it tells from the API, so it tells what any holder of the link may ask, within their limits.
func (a app) atTable(r *http.Request) entrance {
	ctx, cancel := context.WithTimeout(r.Context(), lookingTime)
	defer cancel()
	ask := func(query string) json.RawMessage {
		return a.Ask(r.WithContext(ctx), query, map[string]any{"id": strings.ToValidUTF8(r.PathValue("id"), "?")})
	}
	e := a.anywhere(r)
	e.Files, e.Private = a.filesFor(r).Waiting, true
	if a.PublicURL != nil {
		e.URL = *a.PublicURL + r.URL.EscapedPath()
	}
	var seen glance
	if json.Unmarshal(ask(glanceQuery), &seen) != nil || seen.Game == nil {
		return e
	}
	table, title := seen.Game, ""
	for _, kind := range seen.Kinds {
		if kind.Kind == table.Kind {
			title = kind.Title
		}
	}
	if table.Status != "WAITING" {
		e.Files = a.filesFor(r).Dealt[table.Kind]
		e.Title, e.Description = words.Say("preview.table", "game", title), words.Say("preview.table-about")
		return e
	}
	e.Invitation = ask(a.entrances.InvitationQuery)
	e.Title, e.Description = words.Say("preview.seat", "game", title), words.Say("preview.seat-about")
	if table.Host != nil {
		e.Title = words.Say("preview.hosts-seat", "name", table.Seats[*table.Host].Name, "game", title)
	}
	return e
}
