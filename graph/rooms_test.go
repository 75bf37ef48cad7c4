package graph_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/room"
	"cardroom/graph/apitest"
)

func TestARoomIsJoinedByItsCodeUntilItIsLockedOrTheCodeChanges(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Ann")
		c.do(c.members[0], `joinRoom(code:%q)`, " "+c.code[:3]+" "+c.code[3:])
		c.shows(c.organiser, `members{name} organisers{name plays}`, `{"members":[{"name":"Ann"},{"name":"Ann 2"}],"organisers":[{"name":"Organiser","plays":false}]}`)
		c.answers(c.members[1], `{me{rooms{name me{name}}}}`, nil, `{"me":{"rooms":[{"name":"Club","me":{"name":"Ann 2"}}]}}`)

		late := s.guest("Late")
		c.organise("changeRoom", "locked:true")
		c.refused(game.Forbidden, late, `joinRoom(code:%q)`, c.code)
		c.do(c.organiser, `joinRoom(code:%q)`, c.code)
		c.organise("changeRoom", "locked:false")
		code := c.organise("changeRoomCode", fmt.Sprintf("old:%q", c.code)).Code
		require.Equal(s, code, c.organise("changeRoomCode", fmt.Sprintf("old:%q", c.code)).Code)
		c.refused(game.NotFound, late, `joinRoom(code:%q)`, c.code)
		c.do(late, `joinRoom(code:%q)`, code)

		for range 2 {
			c.answers(c.organiser, `mutation($id:ID!){deleteRoom(roomId:$id)}`, vars{"id": c.id}, `{"deleteRoom":true}`)
		}
		c.shows(late, `name`, `null`)
		c.answers(late, `{me{rooms{name}}}`, nil, `{"me":{"rooms":[]}}`)
	})
}

func TestWrongRoomCodesAreLimited(t *testing.T) {
	c := startOnSQLite(t, limited).club()
	guesser := c.guest("Guesser")
	var err error
	for tries := 0; game.CodeOf(err) != game.RateLimited; tries++ {
		require.Less(t, tries, 320)
		_, err = guesser.RoomCall(t.Context(), `mutation{joinRoom(code:"22222-22222")`)
	}
	c.refuses(guesser, `query($code:String!){roomInvitation(code:$code){name}}`, vars{"code": c.code}, game.RateLimited, "wrong codes")
}

func TestAnOrganiserSaysWhoSitsAndSpeaksAtARoomsTables(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Rude")
		ann, bo := c.members[0], c.members[1]
		c.organise("changeMember", `memberId:"3",name:"Bo",muted:true`)
		id := c.open(quick, ann)
		for _, outsider := range []apitest.Client{s.guest("Stranger"), c.organiser} {
			s.refuses(outsider, `mutation($id:ID!){joinGame(id:$id){id}}`, vars{"id": id}, game.Forbidden, "you can watch")
		}
		s.ok(bo.Join(s.Context(), id))
		c.shows(bo, `tables{status seats{name}} myGame{mySeat}`, `{"tables":[{"status":"PLAYING","seats":[{"name":"Ann"},{"name":"Bo"}]}],"myGame":{"mySeat":1}}`)

		const say = `mutation($id:ID!){sendMessage(gameId:$id,message:"Hi"){room{mayChat}}}`
		s.answers(ann, say, vars{"id": id}, `{"sendMessage":{"room":{"mayChat":true}}}`)
		s.refuses(bo, say, vars{"id": id}, game.Forbidden, "muted")
		c.organise("changeRoom", "chat:false")
		s.refuses(ann, say, vars{"id": id}, game.Forbidden, "switched off")

		c.organise("removeMember", `memberId:"3"`)
		s.answers(bo, `query($id:ID!){game(id:$id){mySeat inRoom room{name}}}`, vars{"id": id}, `{"game":{"mySeat":null,"inRoom":true,"room":null}}`)
		c.refused(game.Forbidden, bo, `joinRoom(code:%q)`, c.code)
		c.organise("readmitMember", `memberId:"3"`)
		require.Equal(s, "3", c.do(bo, `joinRoom(code:%q)`, c.code).Me.ID)
	})
}

func TestARoomsMembersOpenItsTablesWithoutTheServersPassphrase(t *testing.T) {
	c := startOnSQLite(t).club("Ann")
	guarded := start(t, c.location, func(s *server) { s.resolver.Passphrase = "sesame" })
	ann, stranger := c.members[0], guarded.guest("Stranger")
	ann.URL = guarded.URL
	c.open(quick, ann)
	c.refused(game.Forbidden, ann, `createRoom(name:"Mine")`)
	_, err := stranger.Create(t.Context(), vars{"kind": "CRAZY_EIGHTS", "roomId": c.id})
	require.Equal(t, game.Forbidden, game.CodeOf(err))
}

func TestARoomNeverLacksAnOrganiser(t *testing.T) {
	c := startOnSQLite(t).club("Ann")
	c.refused(game.Forbidden, c.organiser, `leaveRoom(roomId:%q,alsoAsOrganiser:true)`, c.id)
	c.refused(game.Forbidden, c.organiser, `changeMember(roomId:%q,memberId:"1",organiser:false)`, c.id)
	c.refused(game.BadInput, c.organiser, `removeMember(roomId:%q,memberId:"1")`, c.id)
	c.refused(game.BadInput, c.organiser, `givePlace(roomId:%q,memberId:"2",oldMemberId:"1")`, c.id)
	c.organise("changeMember", `memberId:"2",organiser:true`)
	c.organise("leaveRoom", "alsoAsOrganiser:true")
	c.shows(c.organiser, `name`, `null`)
	c.shows(c.members[0], `organisers{name} departed{name}`, `{"organisers":[{"name":"Ann"}],"departed":[{"name":"Organiser"}]}`)
}

func TestStandingsLeaveOutRiggedGamesAndOtherSeasonsAndFollowAGivenPlace(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bo")
		ann, bo := c.members[0], c.members[1]
		rigged := c.open(quick, ann, bo)
		for version, move := range []string{"3C", "4C", "5C"} {
			s.ok(c.members[version%2].Move(s.Context(), rigged, version, move))
		}
		require.Empty(s, c.view(ann).Standings)

		won, points := c.walkOver(ann, bo)
		annsLine, bosPlace := fmt.Sprintf("1 Ann 1 1 %.1f", points), 2
		if !won {
			annsLine, bosPlace = "1 Ann 1 0 0.0", 1
		}
		want := []string{annsLine, fmt.Sprintf("%d Bo 1 0 0.0", bosPlace)}
		require.Equal(s, want, lines(c.view(bo).Standings))
		c.shows(bo, `recentGames{players{name}}`, `{"recentGames":[{"players":[{"name":"Ann"},{"name":"Bo"}]},{"players":[{"name":"Ann"},{"name":"Bo"}]}]}`)

		afresh := c.join("Bo again")
		c.organise("givePlace", `memberId:"4",oldMemberId:"3"`)
		require.Equal(s, want, lines(c.organise("givePlace", `memberId:"4",oldMemberId:"3"`).Standings))
		c.shows(bo, `name`, `null`)
		s.answers(afresh, `{me{history{games{id}}}}`, nil, `{"me":{"history":{"games":[]}}}`)

		s.clock.Add(int64(time.Second))
		c.organise("startSeason", "season:2")
		c.organise("startSeason", "season:2")
		c.shows(ann, `season seasonStandings{games}`, `{"season":2,"seasonStandings":[]}`)
		c.walkOver(afresh, ann)
		c.shows(ann, `seasonStandings{games} standings{games}`, `{"seasonStandings":[{"games":1},{"games":1}],"standings":[{"games":2},{"games":2}]}`)
	})
}

func TestARoomKeepsItsHouseRulesAndDecks(t *testing.T) {
	c := startOnSQLite(t).club("Ann")
	deck := c.save(c.members[0], vars{"text": "Pets\nName,Legs\nCat,4\nHen,2"})
	c.refused(game.BadInput, c.organiser, `setHouseRules(roomId:%q,game:{kind:TOP_TRUMPS,deckId:%q,seats:3})`, c.id, deck)
	c.organise("setHouseRules", `game:{kind:CRAZY_EIGHTS,handSize:6}`)
	c.organise("setHouseRules", `game:{kind:CRAZY_EIGHTS,handSize:7,seats:3}`)
	c.organise("listRoomDeck", fmt.Sprintf("deckId:%q,listed:true", deck))
	c.shows(c.members[0], `houseRules{options seats} decks{deck{name}}`, `{"houseRules":[{"options":"{\"handSize\":7}","seats":3}],"decks":[{"deck":{"name":"Pets"}}]}`)
	c.organise("setHouseRules", `game:{kind:CRAZY_EIGHTS,targetScore:50}`)
	c.organise("setHouseRules", fmt.Sprintf(`game:{kind:TOP_TRUMPS,deckId:%q,seats:2,roundLimit:20}`, deck))
	c.shows(c.members[0], `houseRules{summary}`, `{"houseRules":[{"summary":["To 50 points"]},{"summary":["Pets, 2 cards","20 rounds"]}]}`)
	require.NoError(t, c.members[0].Do(t.Context(), `mutation($id:ID!){removeDeck(id:$id)}`, vars{"id": deck}, nil))
	c.shows(c.organiser, `decks{id} houseRules{summary}`, `{"decks":[],"houseRules":[{"summary":["To 50 points"]},{"summary":[]}]}`)
}

func TestARoomsChangeHoldsUpNoOtherWriteAndLosesNone(t *testing.T) {
	onEach(t, func(s *server) {
		c, tries := s.club(), 0
		require.NoError(s, dbtest.Open(s, s.location).ChangeRoom(s.Context(), room.ID(c.id), func(r *room.Room) error {
			if tries++; tries == 1 {
				c.join("Meanwhile")
			}
			r.Locked = true
			return nil
		}))
		c.shows(c.members[0], `locked members{name}`, `{"locked":true,"members":[{"name":"Meanwhile"}]}`)
	})
}

func TestAClassThatJoinsOnTwoServersAtOnceIsAllIn(t *testing.T) {
	dbtest.EachAndPooled(t, func(t *testing.T, location string) {
		c, other := start(t, location).club(), start(t, location)
		var joining errgroup.Group
		for _, at := range slices.Repeat([]*server{c.server, other}, 10) {
			pupil := at.guest("Pupil")
			joining.Go(func() error { _, err := pupil.RoomCall(t.Context(), `mutation{joinRoom(code:%q)`, c.code); return err })
		}
		require.NoError(t, joining.Wait())
		var room struct{ Members []struct{ Name string } }
		require.NoError(t, c.organiser.Do(t.Context(), `query($id:ID!){room(id:$id){members{name}}}`, vars{"id": c.id}, &room))
		require.Len(t, room.Members, 20)
		require.Equal(t, "Pupil 20", room.Members[19].Name)
	})
}
