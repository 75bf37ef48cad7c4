package e2e

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/guest"
	"cardroom/domain/picture"
	"cardroom/graph/apitest"
)

// stored is all the bytes of a database: a new backup and, of SQLite, its own files.
func stored(t *testing.T, location string) string {
	if db.IsPostgres(location) {
		dump, err := exec.CommandContext(t.Context(), dbtest.Program(t, "pg_dump"), location).Output()
		require.NoError(t, err)
		return string(dump)
	}
	all := clitest.NewComputer(t).Run("", "backup", "--db", location, "-").Succeeds().Output()
	for _, path := range []string{location, location + "-wal"} {
		file, err := os.ReadFile(path)
		require.NoError(t, err)
		all += string(file)
	}
	return all
}

func requireNone(t *testing.T, text string, markers ...string) {
	t.Helper()
	for _, marker := range markers {
		if at := strings.Index(text, marker); at >= 0 {
			require.Failf(t, "something is left", "%q in %q", marker, text[max(0, at-200):min(len(text), at+200)])
		}
	}
}

// do runs an operation that is written as a format, and returns the id of what it answers with, if anything has one.
func (s server) do(as apitest.Client, operation string, values ...any) string {
	s.t.Helper()
	var answer any
	require.NoError(s.t, s.as(as).Do(s.t.Context(), fmt.Sprintf(operation, values...), nil, &answer))
	object, _ := answer.(map[string]any)
	id, _ := object["id"].(string)
	return id
}

func (s server) guest(name string) apitest.Client {
	client, err := s.Guest(s.t.Context(), name)
	require.NoError(s.t, err)
	return client
}

func (s server) playOut(id string, players ...apitest.Client) {
	s.t.Helper()
	for over := false; !over; {
		for _, player := range players {
			g := s.ok(player.Game(s.t.Context(), id))
			if over = g.Status == "FINISHED"; len(g.LegalMoves) > 0 {
				s.ok(player.Move(s.t.Context(), id, g.Version, g.LegalMoves[0].Notation))
			}
		}
	}
}

// A life is a player who has left their mark wherever one can be left. All that is hers alone begins with Zz.
type life struct {
	server
	her, bob                                 apitest.Client
	finished, rematch, running, waiting, own string
	room, deck, bobsDeck                     string
	// She added both pictures, but Bob's deck has kept too.
	picture, kept string
}

func live(s server) life {
	t, ctx := s.t, s.t.Context()
	l := life{server: s, her: s.guest("Zzbefore"), bob: s.guest("Bob")}
	must := func(id string, err error) string { require.NoError(t, err); return id }
	say := func(as apitest.Client, id, words string) {
		s.do(as, `mutation{sendMessage(gameId:%q,message:%q){id}}`, id, words)
	}
	trumps := func(deck string) vars {
		return vars{"kind": "TOP_TRUMPS", "seats": 2, "deckId": deck, "roundLimit": 2, "turnSeconds": 0}
	}
	l.picture, l.kept = must(l.her.AddNoise(ctx)), must(l.her.AddNoise(ctx))
	l.deck = must(l.her.SaveDeck(ctx, apitest.Illustrated("Played", "Zztext", l.picture)))
	l.bobsDeck = must(l.bob.SaveDeck(ctx, apitest.Illustrated("Borrowed", "Bob wrote this", l.kept)))

	l.finished = s.ok(l.her.Create(ctx, trumps(l.deck))).ID
	say(l.her, l.finished, "Zzsaid")
	s.ok(l.bob.Join(ctx, l.finished))
	say(l.bob, l.finished, "Bob said this")
	s.playOut(l.finished, l.her, l.bob)
	l.rematch = s.ok(l.bob.Rematch(ctx, l.finished)).ID
	s.ok(l.bob.Join(ctx, l.rematch))
	s.do(l.her, `mutation{changeDeck(id:%q,revision:1,source:{text:%q}){id}}`, l.deck, apitest.Illustrated("Zzunplayed", "Zzlater", l.kept))
	s.do(l.her, `mutation{renameGuest(name:"Zzname"){name}}`)

	l.own = s.ok(l.her.Create(ctx, trumps(must(l.her.SaveDeck(ctx, apitest.Illustrated("Zzalone", "Zztext", l.picture)))))).ID
	s.ok(l.her.Fill(ctx, l.own, "EASY"))
	s.ok(l.her.PlayOut(ctx, l.own))

	l.running = s.ok(l.her.Create(ctx, quick)).ID
	s.ok(l.bob.Join(ctx, l.running))

	// Seats move up, so that hers and Bob's words come from the same one.
	host := s.guest("Host")
	l.waiting = s.ok(host.Create(ctx, vars{"kind": "CRAZY_EIGHTS", "seats": 4, "listed": true})).ID
	s.ok(l.her.Join(ctx, l.waiting))
	s.ok(l.bob.Join(ctx, l.waiting))
	say(l.her, l.waiting, "Zzsaid")
	s.do(host, `mutation{removePlayer(gameId:%q,seat:1){id}}`, l.waiting)
	s.do(host, `mutation{readmitPlayer(gameId:%q,name:"Zzname"){id}}`, l.waiting)
	say(l.bob, l.waiting, "Bob said that")

	room, err := l.her.RoomCall(ctx, `mutation{createRoom(name:"Club")`)
	require.NoError(t, err)
	l.room = room.ID
	s.do(l.her, `mutation{changeMember(roomId:%q,memberId:"1",name:"Zzmember"){id}}`, l.room)
	for _, member := range []apitest.Client{l.her, l.bob} {
		s.do(member, `mutation{joinRoom(code:%q){id}}`, room.Code)
	}
	var shared struct{ SharedDeck struct{ ID string } }
	require.NoError(t, l.her.Do(ctx, fmt.Sprintf(`mutation{startSharedDeck(roomId:%q,name:"Ours",categories:[{name:"Age"}]){sharedDeck{id}}}`, l.room), nil, &shared))
	for _, card := range []string{"Zzcard", "Zzother"} {
		s.do(l.her, `mutation{offerCard(roomId:%q,deckId:%q,card:{name:%q,values:[9],picture:%q}){id}}`, l.room, shared.SharedDeck.ID, card, l.picture)
	}
	played := must(l.her.SaveDeck(ctx, apitest.Illustrated("Contested", "Zztext", l.picture)))
	room, err = l.her.RoomCall(ctx, `mutation{startTournament(roomId:%q,rounds:2,game:{kind:TOP_TRUMPS,seats:2,roundLimit:2,deckId:%q})`, l.room, played)
	require.NoError(t, err)
	s.ok(l.her.Join(ctx, room.MyTable.ID))
	s.ok(l.bob.Join(ctx, room.MyTable.ID))
	s.playOut(room.MyTable.ID, l.her, l.bob)
	s.do(l.her, `mutation{startRound(roomId:%q,round:2){id}}`, l.room)
	return l
}

const (
	wholeGame = `{status seats{name} awaited{name} removed messages{name message} record rules{...on TopTrumpsRules{deck{name cards{name text picture}}}}}`
	wholeRoom = `{members{name} organisers{name} departed{name} standings{member{name}} recentGames{players{name}} decks{deck{name cards{name}}}
		sharedDeck{offers{maker card{name picture}}} tournament{standings{member{name}} tables` + wholeGame + `}}`
)

// answers is what Bob can learn from a server.
func (l life) answers(from server) string {
	l.t.Helper()
	bob := from.as(l.bob)
	all, err := bob.Raw(l.t.Context(), fmt.Sprintf(`{me{history{games{players{name}}} games%[1]s} lobby%[1]s room(id:%[2]q)%[3]s
		replay(gameId:%[4]q){players} deck(id:%[5]q){deck{name}}}`, wholeGame, l.room, wholeRoom, l.finished, l.deck), nil)
	require.NoError(l.t, err)
	require.NotContains(l.t, string(all), `"errors"`)
	for _, id := range []string{l.finished, l.rematch, l.running, l.waiting} {
		socket, err := bob.Connect(l.t.Context())
		require.NoError(l.t, err)
		require.NoError(l.t, socket.Begin(l.t.Context(), "1", fmt.Sprintf(`subscription{gameUpdated(id:%q,after:0){events{text} game%s}}`, id, wholeGame), nil))
		var update any
		require.NoError(l.t, socket.Next(l.t.Context(), &update))
		all = fmt.Append(all, update)
		_ = socket.CloseNow()
	}
	own, err := bob.Raw(l.t.Context(), fmt.Sprintf(`{game(id:%q)%s}`, l.own, wholeGame), nil)
	require.NoError(l.t, err)
	files, err := bob.Download(l.t.Context())
	require.NoError(l.t, err)
	return string(all) + string(own) + strings.Join(slices.Collect(maps.Values(files)), "")
}

func TestADeletedPlayerIsInNoAnswerFileOrBackupWhileOthersGamesStayWhole(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		near, far := serve(t, "--db", location), serve(t, "--db", location)
		l := live(near)
		_, file := get(t, far.URL+"/pictures/"+l.picture)
		pixels := file[len(file)-40 : len(file)-20]
		if db.IsPostgres(location) {
			pixels = fmt.Sprintf("%x", pixels)
		}
		markers := []string{"Zzbefore", "Zzname", "Zzmember", "Zzsaid", "Zztext", "Zzunplayed", "Zzalone", "Zzcard", l.picture}
		answers, bytes := l.answers(far), stored(t, location)
		for _, marker := range markers {
			require.True(t, strings.Contains(answers, marker) && strings.Contains(bytes, marker), "the search could not find %s", marker)
		}
		require.True(t, strings.Contains(bytes, pixels))
		herWatch, bobsWatch := far.watch(l.her, l.running), far.watch(l.bob, l.finished)
		before := far.ok(far.Game(t.Context(), l.finished))

		near.do(l.her, `mutation{deleteMe}`)

		_, err := near.as(l.her).Game(t.Context(), l.finished)
		require.ErrorContains(t, err, "signed out")
		_, err = herWatch.Until(t.Context(), func(apitest.Game) bool { return false })
		require.ErrorContains(t, err, "signed out")
		after := far.ok(bobsWatch.Until(t.Context(), func(g apitest.Game) bool { return !strings.Contains(g.Record, "Zz") }))
		requireNone(t, stored(t, location), append(markers, "Zzlater", "Zzother", pixels)...)
		for _, s := range []server{near, far} {
			answers := l.answers(s)
			requireNone(t, answers, markers...)
			for _, stays := range []string{"Former player", "Bob said this", "Bob said that", "Played", "Contested", `"organisers":[{"name":"Bob"}]`} {
				require.Contains(t, answers, stays)
			}
			gone, _ := get(t, s.URL+"/pictures/"+l.picture)
			kept, _ := get(t, s.URL+"/pictures/"+l.kept)
			require.Equal(t, []int{http.StatusNotFound, http.StatusOK}, []int{gone, kept})
		}

		require.Equal(t, before.Winners, after.Winners)
		computer := clitest.NewComputer(t)
		require.NoError(t, os.WriteFile(filepath.Join(computer.Dir, "game.json"), []byte(after.Record), 0o600))
		computer.Run("", "verify", "game.json", "--commitment", before.Commitment).Succeeds()

		// Nothing waits for her, and no game that ends later brings her name back.
		bob := far.as(l.bob)
		far.ok(bob.Fill(t.Context(), l.rematch, "EASY"))
		room, err := bob.RoomCall(t.Context(), `{room(id:%q)`, l.room)
		require.NoError(t, err)
		far.ok(bob.Join(t.Context(), room.MyTable.ID))
		for _, id := range []string{l.running, l.rematch, room.MyTable.ID} {
			require.Equal(t, "FINISHED", far.ok(bob.PlayOut(t.Context(), id)).Status)
		}
		room, err = bob.RoomCall(t.Context(), `{room(id:%q)`, l.room)
		require.NoError(t, err)
		require.True(t, room.Tournament.Finished)
		requireNone(t, l.answers(far)+stored(t, location), markers...)
	})
}

func TestAPlayerOfEveryFormatCanBeDeleted(t *testing.T) {
	for _, folder := range formats(t) {
		dbtest.Each(t, func(t *testing.T, location string) {
			restore(t, folder, location)
			s := serve(t, "--db", location)
			require.Contains(t, stored(t, location), "Zoë")
			names := map[string]string{"Zoë": "ZOE"}
			if folder >= "testdata/format-3" {
				var dee struct{ Token string }
				require.NoError(t, s.Do(t.Context(), `mutation($code:String!){redeemDeviceCode(code:$code){token}}`, vars{"code": strings.Repeat("D", 25)}, &dee))
				names["Dee"] = dee.Token
			}
			for _, token := range names {
				s.do(apitest.Client{Token: token}, `mutation{deleteMe}`)
			}
			// A few letters could be in any random bytes, so Dee is looked for as JSON has her, and as a dump's column.
			requireNone(t, stored(t, location), "Zoë", `"Dee"`, "\tDee\t")
			seats, err := s.as(apitest.Client{Token: "ANN"}).Raw(t.Context(), `{me{games{seats{name bot}}}}`, nil)
			require.NoError(t, err)
			require.Contains(t, string(seats), `[{"name":"Ann","bot":false},{"name":"Former player","bot":true},{"name":"Bolt","bot":true}]`)
		})
	}
}

func TestPicturesOfFormatThreeAreTheirsWhoOfferedOrFirstSavedThem(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		restore(t, "testdata/format-3", location)
		saved, offered, unused := strings.Repeat("a", 32), strings.Repeat("b", 32), strings.Repeat("c", 32)
		card := func(picture string) string { return `{"name":"Ant","values":[1],"picture":"` + picture + `"}` }
		direct := dbtest.Direct(t, location)
		dbtest.Exec(t, direct,
			fmt.Sprintf(`INSERT INTO pictures VALUES ('%s', 0, '', ''), ('%s', 0, '', ''), ('%s', 0, '', '')`, saved, offered, unused),
			fmt.Sprintf(`INSERT INTO decks (id, guest_id, saved_at, outline, deck, revision) VALUES ('later', 7, 2, '', '{"cards":[%[1]s]}', 1), ('first', 8, 1, '', '{"cards":[%[1]s,%[2]s]}', 1)`, card(saved), card(offered)),
			fmt.Sprintf(`INSERT INTO rooms VALUES ('room', 'code', 0, NULL, '{"people":[{"id":"1","guest":8},{"id":"2","guest":9,"former":[10]}],
				"sharedDeck":{"offers":[{"maker":"2","card":%s}]}}')`, card(offered)))
		store := dbtest.Open(t, location)
		for owner, owned := range map[guest.ID][]picture.ID{7: {}, 8: {picture.ID(saved)}, 9: {picture.ID(offered)}} {
			found, err := store.PicturesOf(t.Context(), owner)
			require.NoError(t, err)
			require.ElementsMatch(t, owned, found)
		}
		rooms, _, err := store.Appearances(t.Context(), 10)
		require.NoError(t, err)
		require.Len(t, rooms, 1)
	})
}
