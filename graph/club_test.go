package graph_test

import (
	"fmt"
	"maps"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

// A club is a room whose organiser does not play. Its members are numbered from 2.
type club struct {
	*server
	id, code  string
	organiser apitest.Client
	members   []apitest.Client
}

func (s *server) club(names ...string) *club {
	c := &club{server: s, organiser: s.guest("Organiser")}
	made := c.do(c.organiser, `createRoom(name:"Club")`)
	c.id, c.code = made.ID, made.Code
	for _, name := range names {
		c.join(name)
	}
	return c
}

func (c *club) join(name string) apitest.Client {
	member := c.guest(name)
	c.do(member, `joinRoom(code:%q)`, c.code)
	c.members = append(c.members, member)
	return member
}

func (c *club) do(as apitest.Client, mutation string, values ...any) apitest.Room {
	c.Helper()
	room, err := as.RoomCall(c.Context(), "mutation{"+mutation, values...)
	require.NoError(c, err)
	return room
}

// organise calls a mutation whose first argument is the room.
func (c *club) organise(mutation, arguments string) apitest.Room {
	c.Helper()
	return c.do(c.organiser, `%s(roomId:%q,%s)`, mutation, c.id, arguments)
}

func (c *club) refused(code game.Code, as apitest.Client, mutation string, values ...any) {
	c.Helper()
	_, err := as.RoomCall(c.Context(), "mutation{"+mutation, values...)
	require.Equal(c, code, game.CodeOf(err), "%s: %v", mutation, err)
}

func (c *club) view(as apitest.Client) apitest.Room {
	c.Helper()
	room, err := as.RoomCall(c.Context(), `{room(id:%q)`, c.id)
	require.NoError(c, err)
	return room
}

func (c *club) shows(as apitest.Client, fields, data string) {
	c.Helper()
	c.answers(as, fmt.Sprintf(`{room(id:%q){%s}}`, c.id, fields), nil, `{"room":`+data+`}`)
}

func (c *club) open(input vars, players ...apitest.Client) string {
	c.Helper()
	input = maps.Clone(input)
	input["roomId"] = c.id
	id := c.ok(players[0].Create(c.Context(), input)).ID
	for _, player := range players[1:] {
		c.ok(player.Join(c.Context(), id))
	}
	return id
}

// walkOver is a shuffled game that the second player leaves, and the first plays out.
func (c *club) walkOver(stays, leaves apitest.Client) (won bool, points float64) {
	id := c.open(vars{"kind": "CRAZY_EIGHTS", "seats": 2, "targetScore": 1}, stays, leaves)
	c.ok(leaves.Leave(c.Context(), id))
	c.ok(stays.PlayOut(c.Context(), id))
	var g struct{ Winners []int }
	require.NoError(c, c.Do(c.Context(), `query($id:ID!){game(id:$id){winners}}`, vars{"id": id}, &g))
	if len(g.Winners) == 0 || g.Winners[0] != 0 {
		return false, 0
	}
	return true, 100 / float64(len(g.Winners))
}

func lines(standings []apitest.Standing) (lines []string) {
	for _, s := range standings {
		lines = append(lines, fmt.Sprintf("%d %s %d %d %.1f", s.Place, s.Member.Name, s.Games, s.Wins, s.Points))
	}
	return lines
}
