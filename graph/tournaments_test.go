package graph_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/room"
	"cardroom/domain/table"
	"cardroom/graph/apitest"
)

// ladder is over as it is dealt: the first to sit wins, the next two tie, and the fourth is last.
const ladder = `game:{kind:CRAZY_EIGHTS,targetScore:1,rig:"{\"deals\":[{\"hands\":[[\"3H\"],[\"4H\"],[\"4S\"],[\"5H\"]],\"top\":\"7C\",\"stock\":[]}]}"}`

// sit has members take their reserved seats in order, and returns their tables.
func (c *club) sit(members ...apitest.Client) (tables []string) {
	for _, member := range members {
		tables = append(tables, c.view(member).MyTable.ID)
		c.ok(member.Join(c.Context(), tables[len(tables)-1]))
	}
	return tables
}

// finish calls time, and waits for every table.
func (c *club) finish() apitest.Room {
	for _, at := range c.organise("finishTournament", "").Tournament.Progress {
		c.ok(c.socket(c.Watch(c.Context(), at.ID)).Until(c.Context(), func(g apitest.Game) bool { return g.Status == "FINISHED" }))
	}
	return c.view(c.organiser)
}

func TestATournamentGivesPointsByPlaceAndItsFinalDecidesThePodium(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bo", "Cyd", "Di")
		ann, bo, cyd, di := c.members[0], c.members[1], c.members[2], c.members[3]
		c.organise("startTournament", ladder+",rounds:3,final:true")
		c.refused(game.Forbidden, c.organiser, `startRound(roomId:%q,round:2)`, c.id)
		c.refused(game.Forbidden, c.organiser, `startTournament(roomId:%q,%s,rounds:1)`, c.id, ladder)
		c.sit(ann, bo, cyd, di)
		require.Equal(s, []string{"1 Ann 1 1 100.0", "2 Bo 1 0 50.0", "2 Cyd 1 0 50.0", "4 Di 1 0 0.0"}, lines(c.view(di).Tournament.Standings))
		require.Nil(s, c.view(di).MyTable)

		c.refused(game.BadInput, c.organiser, `startRound(roomId:%q,round:3)`, c.id)
		c.organise("startRound", "round:2")
		c.sit(ann, bo, di, cyd)
		require.Equal(s, 2, c.organise("startRound", "round:2").Tournament.Round)
		c.organise("startRound", "round:3")
		c.sit(di, bo, cyd, ann)
		ended := c.view(ann)
		require.True(s, ended.Tournament.Finished)
		require.Equal(s, []string{"1 Di 3 1 150.0", "2 Bo 3 0 150.0", "3 Cyd 3 0 100.0", "4 Ann 3 2 200.0"}, lines(ended.Tournament.Standings))
		require.Empty(s, ended.Standings, "the deals were rigged")
		c.refused(game.Forbidden, c.organiser, `startRound(roomId:%q,round:4)`, c.id)
	})
}

func TestLaterRoundsGroupPlayersByPoints(t *testing.T) {
	const firstWins = `game:{kind:CRAZY_EIGHTS,targetScore:1,rig:"{\"deals\":[{\"hands\":[[\"3H\"],[\"4H\"]],\"top\":\"7C\",\"stock\":[]}]}"}`
	c := startOnSQLite(t).club("A", "B", "C", "D")
	c.organise("startTournament", firstWins+",rounds:2")
	first := c.sit(c.members...)
	c.organise("startRound", "round:2")
	second := c.sit(c.members...)
	won := func(member int) bool { return slices.Index(first, first[member]) == member }
	for member := range c.members {
		require.Equal(t, won(member), second[member] == second[0])
	}
}

func TestALatecomerPlaysFromTheNextRoundAndFinishingPlaysEveryTableOut(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bo", "Cyd", "Di", "Resting")
		c.organise("startTournament", `game:{kind:CRAZY_EIGHTS,seats:4,targetScore:1},rounds:3,members:["2","3","4","5"]`)
		late := c.join("Late")
		require.Nil(s, c.view(late).MyTable)
		c.sit(c.members[:4]...)
		var playing errgroup.Group
		id := c.view(c.members[0]).MyTable.ID
		for _, member := range c.members[:4] {
			playing.Go(func() error { _, err := member.PlayOut(s.Context(), id); return err })
		}
		require.NoError(s, playing.Wait())

		c.organise("startRound", "round:2")
		require.NotNil(s, c.view(late).MyTable)
		require.Nil(s, c.view(c.members[4]).MyTable)
		c.sit(append(c.members[:4:4], late)...)
		ended := c.finish()
		require.True(s, ended.Tournament.Finished)
		// Whatever the places, a table's players have 50 points each on average.
		points, games := 0.0, 0
		for _, standing := range ended.Tournament.Standings {
			points, games = points+standing.Points, games+standing.Games
		}
		require.Equal(s, 4+5, games)
		require.InDelta(s, 50*games, points, 1e-9)
		require.ElementsMatch(s, lines(ended.Tournament.Standings), lines(ended.Standings))
		c.organise("startTournament", `game:{kind:TOP_TRUMPS},rounds:1,members:["2"]`)
		c.shows(c.members[0], `tournament{tables{awaited{level}}}`, `{"tournament":{"tables":[{"awaited":[{"level":null},{"level":"MEDIUM"}]}]}}`)
	})
}

func countGames(s *server) (games int) {
	require.NoError(s, dbtest.Direct(s, s.location).QueryRow("SELECT COUNT(*) FROM games").Scan(&games))
	return games
}

func TestTwoServersThatStartTheSameRoundOpenItsTablesOnce(t *testing.T) {
	dbtest.EachAndPooled(t, func(t *testing.T, location string) {
		s := start(t, location)
		c, other := s.club("A", "B", "C", "D", "E", "F", "G", "H"), start(s.TB, s.location)
		for round, call := range []string{`startTournament(roomId:%q,rounds:2,` + ladder[:len(ladder)-1] + `,key:"k"})`, `startRound(roomId:%q,round:2)`} {
			var calls errgroup.Group
			for _, url := range []string{s.URL, other.URL, s.URL, other.URL} {
				organiser := c.organiser
				organiser.URL = url
				calls.Go(func() error { _, err := organiser.RoomCall(s.Context(), "mutation{"+call, c.id); return err })
			}
			require.NoError(s, calls.Wait())
			require.Equal(s, 2*(round+1), countGames(s))
			c.sit(c.members...)
		}
		for _, standing := range c.view(c.organiser).Tournament.Standings {
			require.Equal(s, 2, standing.Games)
		}
	})
}

// dying is a store that opens only so many tables.
type dying struct {
	table.Store
	opens *int
}

func (d dying) Open(ctx context.Context, charter table.Charter, first table.Commit) error {
	if *d.opens--; *d.opens < 0 {
		return errors.New("killed")
	}
	return d.Store.Open(ctx, charter, first)
}

// dyingAfter starts a second server, whose rooms open only so many tables.
func (s *server) dyingAfter(opens int) *server {
	store := dbtest.Open(s, s.location)
	return start(s.TB, s.location, func(doomed *server) {
		hall := table.NewHall(table.Config{Store: dying{store, &opens}, Engines: engines, Now: s.resolver.Now, Log: slog.Default()})
		s.Cleanup(hall.Close)
		doomed.resolver.House = room.NewHouse(room.NewRegister(store), hall, s.resolver.Now)
	})
}

func TestAnotherServerOpensTheTablesThatOneDiedBeforeOpening(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("A", "B", "C", "D", "E", "F")
		organiser := c.organiser
		organiser.URL = s.dyingAfter(1).URL
		_, err := organiser.RoomCall(s.Context(), `mutation{startTournament(roomId:%q,game:{kind:CRAZY_EIGHTS,seats:2},rounds:1)`, c.id)
		require.Error(s, err)
		require.Equal(s, 1, countGames(s))

		s.clock.Add(int64(3 * time.Second))
		require.NoError(s, s.resolver.House.Sweep(s.Context()))
		require.Equal(s, 3, countGames(s))
		require.Len(s, slices.Compact(slices.Sorted(slices.Values(c.sit(c.members...)))), 3)
	})
}

func TestARoomTakesItsThousandPeople(t *testing.T) {
	c := startOnSQLite(t).club()
	require.NoError(t, dbtest.Open(t, c.location).ChangeRoom(t.Context(), room.ID(c.id), func(r *room.Room) error {
		for r.LastMember++; len(r.People) < room.MaxPeople-1; r.LastMember++ {
			r.People = append(r.People, room.Member{ID: fmt.Sprint(r.LastMember), Guest: r.People[0].Guest + guest.ID(r.LastMember), Name: fmt.Sprint("Pupil ", r.LastMember), Plays: true})
		}
		return nil
	}))
	last := c.join("Last")
	c.refused(game.Forbidden, c.guest("Too many"), `joinRoom(code:%q)`, c.code)
	require.Len(t, c.organise("startTournament", `game:{kind:CRAZY_EIGHTS,seats:6},rounds:1`).Tournament.Progress, 167)
	c.sit(last)
	c.organise("removeMember", `memberId:"2"`)
	c.join("In their place")
}

func TestARoundsTablesCountAsNewGamesOnce(t *testing.T) {
	c := startOnSQLite(t, limited).club(slices.Repeat([]string{"Pupil"}, 20)...)
	c.organise("startTournament", `game:{kind:CRAZY_EIGHTS,seats:2},rounds:2`)
	// Ten tables each time would be more than the 600 that an address may open.
	for range 100 {
		require.NoError(t, c.organiser.Do(t.Context(), `mutation($id:ID!){startRound(roomId:$id,round:1){id}}`, vars{"id": c.id}, nil))
	}
}

func TestARoundIsSeenToEndHoweverManyTablesWereOpenedSince(t *testing.T) {
	c := startOnSQLite(t).club("A", "B", "C", "D")
	id := c.organise("startTournament", ladder+",rounds:1").Tournament.Progress[0].ID
	_, err := dbtest.Direct(t, c.location).Exec(`
		WITH RECURSIVE later(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM later WHERE n < 1000)
		INSERT INTO games (id, created_at, listed, charter, venue) SELECT n, created_at + n, FALSE, '', venue FROM later, games`)
	require.NoError(t, err)
	require.False(t, c.view(c.organiser).Tournament.Finished)
	for _, member := range c.members {
		c.ok(member.Join(t.Context(), id))
	}
	require.True(t, c.view(c.organiser).Tournament.Finished)
}

func TestFollowingARoomDoesNotBringAnAbsentPlayerToTheirTable(t *testing.T) {
	c := startOnSQLite(t).club("Ann", "Away")
	c.organise("startTournament", `game:{kind:CRAZY_EIGHTS,seats:2},rounds:1`)
	id := c.sit(c.members[0])[0]
	c.clock.Add(int64(31 * time.Second))
	c.resolver.Hall.Sweep()
	socket := c.socket(c.members[1].Connect(t.Context()))
	require.NoError(t, socket.Begin(t.Context(), "1", `subscription($id:ID!){roomUpdated(id:$id){myGame{id}}}`, vars{"id": c.id}))
	require.NoError(t, socket.Next(t.Context(), new(any)))
	c.answers(c.members[0], `query($id:ID!){game(id:$id){seats{standIn}}}`, vars{"id": id}, `{"game":{"seats":[{"standIn":false},{"standIn":true}]}}`)
}

func TestSomeoneRemovedBeforeTheirTableOpensHasNoSeatAtIt(t *testing.T) {
	c := startOnSQLite(t).club("Ann", "Rude")
	doomed := c.organiser
	doomed.URL = c.dyingAfter(0).URL
	_, err := doomed.RoomCall(t.Context(), `mutation{startTournament(roomId:%q,game:{kind:CRAZY_EIGHTS,seats:2},rounds:1)`, c.id)
	require.Error(t, err)
	c.organise("removeMember", `memberId:"3"`)
	c.clock.Add(int64(3 * time.Second))
	require.NoError(t, c.resolver.House.Sweep(t.Context()))
	id := c.sit(c.members[0])[0]
	c.clock.Add(int64(31 * time.Second))
	c.resolver.Hall.Sweep()
	c.answers(c.members[1], `query($id:ID!){game(id:$id){status mySeat}}`, vars{"id": id}, `{"game":{"status":"PLAYING","mySeat":null}}`)
}
