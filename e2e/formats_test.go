package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/games"
	"cardroom/graph/apitest"
)

// Each format's databases hold the same things. Ann, whose token is ANN, saved the
// deck Pets and finished a shuffled game of each kind. She sits at a rigged game
// with Zoë (ZOE) and a bot, and has played the 3C. That game's times are a
// thousand years ahead, so that it does not expire. From format 2, Cyd (CYD) also left
// one game and was put out of another, which bots played out. From format 3, Dee, whose recovery
// code is 25 Ds, has a room with Eve: house rules, two rounds of a tournament, and a shared deck.
// From format 4, Fay (FAY) played two games with someone who is deleted. The first is pruned, and a message in the second is reported.

func formats(t *testing.T) []string {
	folders, err := filepath.Glob("testdata/format-*")
	require.NoError(t, err)
	migrations, err := filepath.Glob("../db/migrations/sqlite/*.sql")
	require.NoError(t, err)
	require.GreaterOrEqual(t, len(folders), len(migrations), "every format needs its fixtures")
	return folders
}

func TestARecordOfEveryFormatStillVerifies(t *testing.T) {
	paths, err := filepath.Glob("testdata/format-*/*.json")
	require.NoError(t, err)
	require.GreaterOrEqual(t, len(paths), len(games.All)*game.RecordFormat, "every format needs a record of each game")
	for _, path := range paths {
		path, err := filepath.Abs(path)
		require.NoError(t, err)
		clitest.NewComputer(t).Run("", "verify", path).Succeeds()
	}
}

func restore(t *testing.T, folder, location string) {
	if db.IsPostgres(location) {
		dump, err := os.ReadFile(filepath.Join(folder, "postgres.sql"))
		require.NoError(t, err)
		dbtest.Exec(t, dbtest.Direct(t, location), string(dump))
		return
	}
	file, err := os.ReadFile(filepath.Join(folder, "sqlite.db"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(location, file, 0o600))
}

// restored runs a test on a format's two databases, and on its SQLite file once copied into PostgreSQL.
func restored(t *testing.T, folder string, test func(t *testing.T, location string)) {
	dbtest.Each(t, func(t *testing.T, location string) {
		restore(t, folder, location)
		test(t, location)
	})
	t.Run("copied", func(t *testing.T) {
		file, location := dbtest.SQLite(t), dbtest.PostgreSQL(t)
		restore(t, folder, file)
		clitest.NewComputer(t).Run("", "copy", location, "--db", file).Succeeds()
		test(t, location)
	})
}

func history(t *testing.T, player apitest.Client) []apitest.Game {
	var me struct {
		History struct{ Games []apitest.Game }
	}
	require.NoError(t, player.Do(t.Context(), `{me{history{games{id status}}}}`, nil, &me))
	return me.History.Games
}

func TestADatabaseOfEveryFormatOpensWhole(t *testing.T) {
	for _, folder := range formats(t) {
		restored(t, folder, func(t *testing.T, location string) {
			s := serve(t, "--db", location)
			const totals = `{eights:stats(kind:CRAZY_EIGHTS){...totals} trumps:stats(kind:TOP_TRUMPS){...totals}}
				fragment totals on Stats{gamesPlayed humanWins computerWins averageDraws mostRounds lengths{from games}}`
			stored, err := s.Raw(t.Context(), totals, nil)
			require.NoError(t, err)
			clitest.NewComputer(t).Run("", "recount", "--db", location).Succeeds()
			recounted, err := s.Raw(t.Context(), totals, nil)
			require.NoError(t, err)
			require.JSONEq(t, string(stored), string(recounted))

			ann, zoe := s.as(apitest.Client{Token: "ANN"}), s.as(apitest.Client{Token: "ZOE"})

			kept, err := ann.Raw(t.Context(), `{
				me{name rating(kind:TOP_TRUMPS){games} games{seats{name level} hand{...on CrazyEightsHand{cards}}}}
				eights:stats(kind:CRAZY_EIGHTS){gamesPlayed} trumps:stats(kind:TOP_TRUMPS){gamesPlayed}}`, nil)
			require.NoError(t, err)
			require.JSONEq(t, `{"data":{"eights":{"gamesPlayed":1},"trumps":{"gamesPlayed":1},"me":{"name":"Ann","rating":{"games":1},"games":[
				{"seats":[{"name":"Ann","level":null},{"name":"Zoë","level":null},{"name":"Bolt","level":"EASY"}],"hand":{"cards":["5C"]}}]}}}`, string(kept))
			outlines, err := ann.Raw(t.Context(), `{decks{deck{name cardCount categories{suffix}}}}`, nil)
			require.NoError(t, err)
			require.Contains(t, string(outlines), `"name":"Pets","cardCount":4,"categories":[{"suffix":"kg"},{"suffix":""}]`)
			decks, err := ann.Raw(t.Context(), `{decks{deck{name cards{labels}}}}`, nil)
			require.NoError(t, err)
			require.Contains(t, string(decks), `"name":"Pets","cards":[{"labels":["30.5 kg","4"]}`)

			finished := history(t, ann)
			require.Len(t, finished, 2)
			for _, past := range finished {
				g, computer := s.ok(s.Game(t.Context(), past.ID)), clitest.NewComputer(t)
				require.NoError(t, os.WriteFile(filepath.Join(computer.Dir, "game.json"), []byte(g.Record), 0o600))
				computer.Run("", "verify", "game.json", "--commitment", g.Commitment, "--entropy", "Ann’s share").Succeeds()
				requireReplayAsStored(t, ann, past.ID)
			}

			var me struct{ Games []apitest.Game }
			require.NoError(t, ann.Do(t.Context(), `{me{games{id}}}`, nil, &me))
			s.ok(zoe.Move(t.Context(), me.Games[0].ID, 1, "4C"))
			require.Equal(t, []int{0}, s.ok(ann.PlayOut(t.Context(), me.Games[0].ID)).Winners)
			s.seat(quick, 2)
		})
	}
}

// requireReplayAsStored shows that released rules have not changed: a game's seats come from
// replaying its log today, and the history's from the result that the release stored.
func requireReplayAsStored(t *testing.T, player apitest.Client, id string) {
	type seats []struct {
		Name  string
		Score int
	}
	var replayed struct{ Seats seats }
	require.NoError(t, player.Do(t.Context(), `query($id:ID!){game(id:$id){seats{name score}}}`, vars{"id": id}, &replayed))
	var me struct {
		History struct {
			Games []struct {
				ID      string
				Players seats
			}
		}
	}
	require.NoError(t, player.Do(t.Context(), `{me{history{games{id players{name score}}}}}`, nil, &me))
	stored := map[string]seats{}
	for _, past := range me.History.Games {
		stored[past.ID] = past.Players
	}
	require.Equal(t, stored[id], replayed.Seats)
}

func TestGamesThatWereLeftOrPlayedOutOpenFromFormat2On(t *testing.T) {
	for _, folder := range formats(t)[1:] {
		restored(t, folder, func(t *testing.T, location string) {
			cyd := serve(t, "--db", location).as(apitest.Client{Token: "CYD"})
			past := history(t, cyd)
			require.Len(t, past, 2)
			for i, status := range []string{"FINISHED", "ABANDONED"} {
				g, err := cyd.Game(t.Context(), past[i].ID)
				require.NoError(t, err)
				require.Equal(t, []string{status, status}, []string{past[i].Status, g.Status})
			}
		})
	}
}

func TestARoomARecoveryCodeAndPicturesOpenFromFormat3On(t *testing.T) {
	for _, folder := range formats(t)[2:] {
		restored(t, folder, func(t *testing.T, location string) {
			s := serve(t, "--db", location)
			var dee apitest.Client
			require.NoError(t, s.Do(t.Context(), `mutation($code:String!){redeemDeviceCode(code:$code){token}}`, vars{"code": strings.Repeat("D", 25)}, &dee))
			dee = s.as(dee)
			var me struct{ Rooms []apitest.Room }
			require.NoError(t, dee.Do(t.Context(), `{me{rooms{id}}}`, nil, &me))
			id := vars{"id": me.Rooms[0].ID}
			room, err := dee.Raw(t.Context(), `mutation($id:ID!){startRound(roomId:$id,round:3){name houseRules{options} sharedDeck{offers{maker approved}}
				tournament{standings{member{name} games points} tables{awaited{name}}}}}`, id)
			require.NoError(t, err)
			require.JSONEq(t, `{"data":{"startRound":{"name":"Club","houseRules":[{"options":"{\"handSize\":7}"}],
				"sharedDeck":{"offers":[{"maker":"Dee","approved":true},{"maker":"Dee","approved":true},{"maker":"Eve","approved":false}]},
				"tournament":{"standings":[{"member":{"name":"Dee"},"games":2,"points":200},{"member":{"name":"Eve"},"games":2,"points":0}],
				"tables":[{"awaited":[{"name":"Dee"},{"name":"Eve"}]}]}}}}`, string(room))

			var shelved struct {
				Decks []struct {
					Deck struct{ Cards []struct{ Picture string } }
				}
			}
			require.NoError(t, dee.Do(t.Context(), `query($id:ID!){room(id:$id){decks{deck{cards{picture}}}}}`, id, &shelved))
			status, _ := get(t, s.URL+"/pictures/"+shelved.Decks[0].Deck.Cards[1].Picture)
			require.Equal(t, http.StatusOK, status)
		})
	}
}

func TestAPrunedGameADeletedPlayerAndAReportOpenFromFormat4On(t *testing.T) {
	for _, folder := range formats(t)[3:] {
		restored(t, folder, func(t *testing.T, location string) {
			fay := serve(t, "--db", location).as(apitest.Client{Token: "FAY"})
			past := history(t, fay)
			require.Len(t, past, 2)
			kept, err := fay.Raw(t.Context(), `query($id:ID!){game(id:$id){winners seats{name} messages{text}}}`, vars{"id": past[0].ID})
			require.NoError(t, err)
			require.JSONEq(t, `{"data":{"game":{"winners":[0],"seats":[{"name":"Fay"},{"name":"Former player"}],"messages":[{"text":"Fay says: too easy"}]}}}`, string(kept))
			_, err = fay.Game(t.Context(), past[1].ID)
			require.ErrorContains(t, err, "no longer kept")
			require.Contains(t, clitest.NewComputer(t).Run("", "admin", "reports", "--db", location).Succeeds().Output(), "too easy")
		})
	}
}

// Format 3 did not say which deck a room has. A removal reaches a tournament's copy only through the game deck.
func TestATournamentsDeckOfFormat3OutlastsItsGamesAndCanStillBeRemoved(t *testing.T) {
	const folder, anglers, fish = "testdata/format-3", "75e75ware4xjyq3lqeuv2lquhn", "s254wjxwct5pzd5t433tjgjybe"
	rows, err := os.ReadFile(filepath.Join(folder, "tournament.sql"))
	require.NoError(t, err)
	dbtest.Each(t, func(t *testing.T, location string) {
		restore(t, folder, location)
		dbtest.Exec(t, dbtest.Direct(t, location), string(rows))
		store := dbtest.Open(t, location)
		played := func() string {
			r, err := store.Room(t.Context(), anglers, nil)
			require.NoError(t, err)
			return string(r.TournamentDeck())
		}
		_, err := store.Prune(t.Context(), time.Date(2100, time.January, 1, 0, 0, 0, 0, time.UTC))
		require.NoError(t, err)
		_, err = store.SweepGameDecks(t.Context())
		require.NoError(t, err)
		var kept string
		require.NoError(t, dbtest.Direct(t, location).QueryRow("SELECT deck FROM game_decks").Scan(&kept))
		require.Equal(t, played(), kept)
		require.Contains(t, kept, "Gus caught one")

		clitest.NewComputer(t).Run("", "admin", "remove", "deck", fish, "--yes", "--db", location).Succeeds()
		require.NotContains(t, played(), "Gus caught one")
		require.Contains(t, played(), "Cod")
	})
}
