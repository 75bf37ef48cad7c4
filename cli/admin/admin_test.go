//go:build unix

package admin_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/db/dbtest"
	"cardroom/domain/deck/shelf"
	"cardroom/graph/apitest"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

// A school is a running server with a room, where Ann plays Zoë with Zoë's deck.
type school struct {
	*testing.T
	*clitest.Computer
	url, location                    string
	ann, zoe                         apitest.Client
	room, code, table, deck, picture string
	revision                         int
	speaker                          string
}

type answer struct {
	ID, Code string
	Revision int
	Seats    []struct{ Speaker string }
}

func (s *school) call(as apitest.Client, operation string, values ...any) (a answer) {
	s.Helper()
	require.NoError(s, as.Do(s.Context(), fmt.Sprintf(operation, values...), nil, &a))
	return a
}

func (s *school) asks(operation string, values ...any) string {
	s.Helper()
	body, err := s.ann.Raw(s.Context(), fmt.Sprintf(operation, values...), nil)
	require.NoError(s, err)
	return string(body)
}

func open(t *testing.T, location string) *school {
	s := &school{T: t, Computer: clitest.NewComputer(t), location: location}
	s.Env = []string{"CARDROOM_DB=" + location}
	_, s.url = s.Serve()
	var err error
	for name, client := range map[string]*apitest.Client{"Ann": &s.ann, "Zoë": &s.zoe} {
		*client, err = apitest.Client{URL: strings.TrimSuffix(s.url, "/")}.Guest(t.Context(), name)
		require.NoError(t, err)
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))))
	require.NoError(t, s.zoe.Do(t.Context(), fmt.Sprintf(`mutation{addPicture(base64:%q)}`, base64.StdEncoding.EncodeToString(file.Bytes())), nil, &s.picture))
	s.deck = s.call(s.zoe, `mutation{saveDeck(source:{name:"Teachers",text:%q}){id}}`, "Name,Legs,Card picture\nCat,4,"+s.picture+"\nHen,2,").ID
	room := s.call(s.ann, `mutation{createRoom(name:"Class 5"){id code}}`)
	s.room, s.code = room.ID, room.Code
	s.call(s.ann, `mutation{joinRoom(code:%q){id}}`, s.code)
	s.call(s.zoe, `mutation{joinRoom(code:%q){id}}`, s.code)
	s.table = s.call(s.ann, `mutation{createGame(input:{kind:TOP_TRUMPS,seats:2,roomId:%q,deckId:%q}){id}}`, s.room, s.deck).ID
	s.call(s.zoe, `mutation{joinGame(id:%q){id}}`, s.table)
	said := s.call(s.zoe, `mutation{sendMessage(gameId:%q,message:"You \"smell\""){revision seats{speaker}}}`, s.table)
	s.revision, s.speaker = said.Revision, said.Seats[1].Speaker
	return s
}

func (s *school) admin(args ...string) string {
	s.Helper()
	return s.Computer.Run("", append([]string{"admin"}, args...)...).Succeeds().Output()
}

func (s *school) fails(reason string, args ...string) {
	s.Helper()
	p := s.Computer.Run("y\n", append([]string{"admin"}, args...)...)
	require.NotZero(s, p.Status())
	require.Contains(s, p.Errors(), reason)
}

func TestEachReportComesWithTheCommandThatEndsIt(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		s := open(t, location)
		for _, c := range []struct{ report, shown, query, before string }{
			{fmt.Sprintf("MESSAGE,gameId:%q,revision:%d", s.table, s.revision), `"Zoë" said "You \"smell\""`, `{game(id:"` + s.table + `"){messages{message}}}`, "smell"},
			{fmt.Sprintf("DECK,gameId:%q", s.table), `The deck at a table: "Teachers"`, `{deck(id:"` + s.deck + `"){deck{name}}}`, "Teachers"},
			{fmt.Sprintf("NAME,gameId:%q,speaker:%q", s.table, s.speaker), `A name at a table: "Zoë"`, `{game(id:"` + s.table + `"){seats{name}}}`, "Zoë"},
			{fmt.Sprintf("NAME,roomId:%q", s.room), `The room: "Class 5"`, `{me{rooms{name} games{id}}}`, s.table},
		} {
			require.Contains(t, s.asks("mutation{report(what:%s)}", c.report), "true")
			listed := s.admin("reports")
			require.Contains(t, listed, c.shown)
			require.Contains(t, listed, "1 report waiting.")
			require.Contains(t, s.asks("%s", c.query), c.before)
			s.admin(append(strings.Fields(regexp.MustCompile(`Remove:  cardroom admin (.*)`).FindStringSubmatch(listed)[1]), "--yes")...)
			require.NotContains(t, s.asks("%s", c.query), c.before)
			// The table still has its copy.
			if strings.HasPrefix(c.report, "DECK") {
				s.admin("dismiss", strings.TrimSuffix(strings.Fields(listed)[1], ","))
			}
		}
		require.Equal(t, "0 reports waiting.\n", s.admin("reports"))
		s.fails("there is no report", "dismiss", "0123456789ab")
	})
}

func TestThingsAreFoundByLinkCodeOrWordsAndShownAsText(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		s := open(t, location)
		code := s.call(s.zoe, `mutation{createDeviceCode{code}}`).Code
		for args, want := range map[[2]string]string{
			{"<https://example.org/d/g/" + s.table + "/replay?move=3>"}: "card \"Cat\", picture " + s.picture,
			{"room", "example.org/join#" + s.code}:                      `"Ann", an organiser`,
			{"example.org/pictures/" + s.picture}:                       "deck " + s.deck,
			{"player", strings.ToLower(code)}:                           `"Zoë", with 0 past games, 1 deck and 1 room`,
			{"ZOË"}:                                                     "1 player:",
			{"teach"}:                                                   "deck " + s.deck,
			{"message", "SMELL"}:                                        fmt.Sprintf("message %s:%d", s.table, s.revision),
		} {
			require.Contains(t, s.admin(strings.Fields("find "+args[0]+" "+args[1])...), want)
		}
		require.Regexp(t, `(?s)Tables, with moves and chat +1 .*Pictures +1 .*Players +2 .*player \d+  "Zoë".*"Teachers".*"Class 5"`, s.admin("space"))

		dbtest.Exec(t, dbtest.Direct(t, location), "UPDATE guests SET name = 'Zoë\x1b[2J\n\u202e' WHERE name = 'Zoë'")
		require.Contains(t, s.admin("find", "zoë"), "\"Zoë\ufffd[2J\ufffd\ufffd\"")
		s.fails("nothing was found", "find", "%")
		s.fails("id, code or link of no player", "remove", "player", "Ann", "--yes")
		s.fails("id, code or link of no deck", "remove", "deck", s.table, "--yes")

		s.admin("remove", "picture", s.picture, "--yes")
		require.NotContains(t, s.admin("find", s.table), s.picture)
	})
}

func TestNothingGoesWithoutAYes(t *testing.T) {
	s := open(t, dbtest.SQLite(t))
	s.Env = append(s.Env, "CARDROOM_YES=true")
	s.fails("add --yes", "remove", "table", s.table)
	for _, keys := range []string{"\n", "no\n", "\x03", "y\n"} {
		require.Contains(t, s.asks(`{game(id:%q){status}}`, s.table), "PLAYING")
		p := s.StartTyped("admin", "remove", "table", s.url+"/g/"+s.table)
		p.Await("This removes table "+s.table, `"Ann", "Zoë"`, "Go ahead?")
		p.Press(keys)
		require.Equal(t, keys == "y\n", p.Status() == 0)
	}
	require.Contains(t, s.asks(`{game(id:%q){status}}`, s.table), `"gone":"REMOVED"`)
}

func TestPruningByHandSaysHowManyAndATerminalIsToldWhy(t *testing.T) {
	s := open(t, dbtest.SQLite(t))
	s.call(s.zoe, `mutation{leaveGame(id:%q){id}}`, s.table)
	_, err := s.ann.PlayOut(t.Context(), s.table)
	require.NoError(t, err)
	dbtest.Exec(t, dbtest.Direct(t, s.location), "UPDATE results SET finished_at = finished_at - 10 * 86400000")
	require.Contains(t, s.admin("prune", "--older-than", "11d"), "No game")
	s.fails("is no age", "prune", "--older-than", "6m", "--yes")
	s.fails("add --yes", "prune", "--older-than", "9d")
	require.Contains(t, s.admin("prune", "--older-than", "9d", "--yes"), "Pruned 1 game.")
	require.Contains(t, s.admin("find", s.table), "its moves are no longer kept")
	require.Contains(t, s.Computer.Run("", "join", strings.TrimSuffix(s.url, "/")+"/g/"+s.table, "--name", "Bo").Errors(), "its moves are no longer kept")
}

func TestAWrongDatabaseIsNeitherMadeNorMigrated(t *testing.T) {
	s := &school{T: t, Computer: clitest.NewComputer(t)}
	s.fails("there is no such file", "space", "--db", "typo/cardroom.db")
	s.fails("there is no such file", "reports")
	require.NoError(t, os.WriteFile(filepath.Join(s.Dir, "empty"), nil, 0o600))
	s.fails("none of Cardroom's tables", "space", "--db", "empty")
	left, err := os.ReadDir(s.Dir)
	require.NoError(t, err)
	require.Len(t, left, 1)
	s.fails("none of Cardroom's tables", "space", "--db", dbtest.PostgreSQL(t))

	dbtest.Each(t, func(t *testing.T, location string) {
		dbtest.Open(t, location)
		dbtest.Exec(t, dbtest.Direct(t, location), "UPDATE cardroom_format SET format = 3")
		s.fails("from an earlier Cardroom", "space", "--db", location)
	})
}

func TestAPictureOfTheServersOwnDecksIsRefusedWithWhatToDo(t *testing.T) {
	s := open(t, dbtest.SQLite(t))
	require.NoError(t, os.WriteFile(filepath.Join(s.Dir, "farm.csv"), []byte("Name,Legs,Card picture\nCow,4,"+s.picture+"\nDuck,2,"), 0o600))
	const advice = "the server's deck farm has this picture: take it out of that deck's file, restart the server, and then remove it"
	s.fails(advice, "remove", "picture", s.picture, "--deck", "farm.csv", "--yes")
	s.fails(advice, "remove", "picture", s.picture, "--deck", "farm.csv")
	found := s.admin("find", s.picture, "--deck", "farm.csv")
	require.Contains(t, found, advice)
	require.NotContains(t, found, "To remove it")
	require.Contains(t, s.admin("find", s.table), s.picture)

	s.fails("the built-in deck pocket-dragons has this picture", "remove", "picture", string(shelf.BuiltInDecks()[0].Deck.Cards[0].Picture), "--yes")
}
