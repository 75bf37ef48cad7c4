package api

import (
	"context"
	"encoding/json"
	"strings"

	"cardroom/domain/game"
)

// A RoomLink leads to a room by its code, or for a member by its id.
type RoomLink struct {
	Server, Code string
	ID           game.ID
}

// ParseRoomLink reads a room's invitation or its page, or a server's address if a code comes with it.
func ParseRoomLink(text, code string) (link RoomLink, ok bool) {
	address, fragment, _ := strings.Cut(text, "#")
	address, err := ParseServer(address)
	if err != nil {
		return link, false
	}
	if at := strings.LastIndex(address, "/r/"); at >= len("https://") {
		link = RoomLink{Server: address[:at], ID: game.ID(strings.ToLower(address[at+len("/r/"):])), Code: code}
		return link, link.ID.WellFormed()
	}
	link = RoomLink{Server: address, Code: code}
	if server, invites := strings.CutSuffix(address, "/join"); invites && !strings.HasSuffix(server, "/") {
		if link.Server = server; code == "" {
			link.Code = strings.TrimRight(fragment, " >.,\r\n")
		}
	}
	return link, link.Code != ""
}

// MembersRoom returns the id of the room that a link leads to, or "" unless the caller is in it. It refuses a wrong code.
func MembersRoom(ctx context.Context, c Client, link RoomLink) (game.ID, error) {
	if link.Code != "" {
		found, err := invitation(ctx, c, link.Code)
		return found.RoomInvitation.RoomId, err
	}
	if c.Token == "" {
		return "", nil
	}
	found, err := findRoom(ctx, c, link.ID)
	if err != nil || found.Room == nil {
		return "", err
	}
	return link.ID, nil
}

// NewGame is a table of the room, by its house rules for that kind of game if it has any.
func (r Room) NewGame(kind game.Kind) (NewGame, error) {
	table := NewGame{Kind: kind, RoomId: &r.Id}
	for _, rules := range r.HouseRules {
		if rules.Kind == kind {
			if json.Unmarshal([]byte(rules.Options), &table) != nil {
				return table, ErrNonsense
			}
			table.Kind, table.Seats, table.TurnSeconds, table.DeckId = kind, rules.Seats, rules.TurnSeconds, rules.DeckId
		}
	}
	return table, nil
}
