package graph_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

func TestOnlyThoseInARoomLearnOfItAndNobodyOfAnothersGuestOrHand(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bo", "Bystander", "Removed", "Leaver")
		ann, bo, bystander := c.members[0], c.members[1], c.members[2]
		c.organise("changeRoom", `name:"Secret society"`)
		c.organise("removeMember", `memberId:"5"`)
		c.do(c.members[4], `leaveRoom(roomId:%q)`, c.id)
		c.organise("startTournament", fmt.Sprintf(`game:{kind:CRAZY_EIGHTS,rig:%q},rounds:1,members:["2","3"]`, quick["rig"]))
		id := c.sit(ann, bo)[0]

		fetch := func(client apitest.Client) (all string) {
			for _, of := range []string{id, c.id} {
				arguments := map[string]string{"id": `"` + of + `"`, "gameId": `"` + id + `"`, "kind": "CRAZY_EIGHTS", "seat": "0", "source": `{text:""}`, "after": "0", "input": "{kind:CRAZY_EIGHTS}"}
				all += s.queryAll(client, arguments) + s.subscribeAll(client, arguments)
			}
			return all
		}
		var me struct{ ID string }
		require.NoError(s, ann.Do(s.Context(), `{me{id}}`, nil, &me))
		anns, ofRoom := []string{me.ID, `"3C"`, `"5C"`}, []string{"Secret society", c.id, c.code, "Bystander"}
		for role, client := range map[string]apitest.Client{
			"player": ann, "organiser": c.organiser, "member": bystander,
			"removed": c.members[3], "leaver": c.members[4], "stranger": s.guest("Stranger"), "spectator": s.Client,
		} {
			fetched := fetch(client)
			for _, secret := range anns {
				require.Equal(s, role == "player", strings.Contains(fetched, secret), "%s, %s", role, secret)
			}
			for _, secret := range ofRoom {
				require.Equal(s, slices.Contains([]string{"player", "organiser", "member"}, role), strings.Contains(fetched, secret), "%s, %s", role, secret)
			}
			require.Equal(s, role == "organiser" || role == "removed", strings.Contains(fetched, `"Removed"`), role)
			require.NotContains(s, fetched, ann.Token)
			require.NotContains(s, fetched, `"9H"`)
		}
	})
}

func TestOnlyAnOrganiserChangesARoom(t *testing.T) {
	c := startOnSQLite(t).club("Ann")
	arguments := map[string]string{
		"roomId": `"` + c.id + `"`, "memberId": `"1"`, "oldMemberId": `"2"`, "old": `"` + c.code + `"`, "game": "{kind:CRAZY_EIGHTS}", "name": `"Mine"`,
		"deckId": `"pocket-dragons"`, "listed": "true", "season": "2", "rounds": "1", "cardId": `"x"`, "categories": `[{name:"Legs"}]`,
		"round": "1",
	}
	c.organise("startSharedDeck", `name:"Pets",categories:[{name:"Legs"}]`)
	before, tried := c.view(c.organiser), 0
	for _, field := range schema.Mutation.Fields {
		if field.Arguments.ForName("roomId") == nil || slices.Contains(membersMay, field.Name) {
			continue
		}
		mutation := "mutation{" + call(field, arguments)
		if !schema.Types[field.Type.Name()].IsLeafType() {
			mutation += "{__typename}"
		}
		require.Equal(t, game.Forbidden, game.CodeOf(c.members[0].Do(t.Context(), mutation+"}", nil, nil)), field.Name)
		// To an outsider, it is as if there were no such room.
		missing := strings.ReplaceAll(mutation, c.id, string(game.NewID()))
		outsider := c.guest("Outsider")
		require.Equal(t, c.raw(outsider, missing+"}", nil), c.raw(outsider, mutation+"}", nil), field.Name)
		tried++
	}
	require.Greater(t, tried, 10)
	require.Equal(t, before, c.view(c.organiser))
}

var membersMay = []string{"leaveRoom", "offerCard", "withdrawCard", "addPicture", "report"}
