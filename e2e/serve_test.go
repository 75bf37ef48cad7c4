package e2e

import (
	"encoding/json"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/db/dbtest"
	"cardroom/graph/apitest"
)

func TestWithNoFlagsItServesAndSaysWhereTheGamesAreAndHowToLetFriendsIn(t *testing.T) {
	computer := clitest.NewComputer(t)
	require.NoError(t, os.WriteFile(filepath.Join(computer.Dir, "deck.txt"), []byte("description size\na 1\nb 2\nc 3\nd 4\ne 5\n"), 0o600))
	process := computer.Start()
	at := process.Match(`serving at (\S+)\s`)[1]
	process.Await("--listen 0.0.0.0:", filepath.Join(computer.Dir, "cardroom", "cardroom.db"), "deck is")
	for _, path := range []string{"/", "/g/anything", "/playground", "/healthz"} {
		status, _ := get(t, at+path)
		require.Equal(t, http.StatusOK, status, path)
	}
	_, decks := get(t, at+"/graphql?query="+url.QueryEscape("{decks{origin deck{cardCount}}}"))
	require.Contains(t, decks, `"decks":[{"origin":"SERVER","deck":{"cardCount":5}},{"origin":"BUILT_IN"`)
}

func TestAServerThatCannotStartSaysWhyOnOneLine(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer busy.Close()
	computer := clitest.NewComputer(t)
	require.NoError(t, os.WriteFile(filepath.Join(computer.Dir, "bad.txt"), []byte("description size speed\na 1 2\nb 3\nc 4 5\nd 5 6\ne 6 7\n"), 0o600))

	for want, flags := range map[string][]string{
		"address already in use":   {"--listen", busy.Addr().String()},
		"missing port":             {"--listen", "8080"},
		"cannot open the database": {"--db", "postgres://ann:" + dbtest.Password + "@/games?host=" + computer.Dir},
		"bad.txt":                  {"--deck", "bad.txt"},
		"must look like":           {"--public-url", "example.org"},
		"neither an address":       {"--trusted-proxies", "nginx"},
	} {
		process := computer.Run("", flags...)
		require.NotZero(t, process.Status(), want)
		require.Regexp(t, `^cardroom: [^\n]*`+want+`[^\n]*\n$`, process.Errors())
		require.NotContains(t, process.Errors(), dbtest.Password)
		require.Empty(t, process.Output())
	}
}

func TestCtrlCTellsClientsToComeBackAndTheGameResumes(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		s := serve(t, "--db", location, "--log-format", "json")
		id, players := s.seat(quick, 2)
		s.ok(players[0].Move(t.Context(), id, 0, "3C"))
		socket := s.watch(players[1], id)
		stream, err := s.Post(t.Context(), "text/event-stream", `subscription{lobbyUpdated{id}}`, nil)
		require.NoError(t, err)
		defer stream.Body.Close()

		s.Interrupt()
		_, err = socket.Receive(t.Context())
		require.Equal(t, websocket.StatusGoingAway, websocket.CloseStatus(err))
		for line := range strings.Lines(s.Succeeds().Errors()) {
			var entry struct{ Level string }
			require.NoError(t, json.Unmarshal([]byte(line), &entry))
			require.Equal(t, "INFO", entry.Level)
		}

		s = serve(t, "--db", location)
		require.Equal(t, 2, s.ok(s.as(players[1]).Move(t.Context(), id, 1, "4C")).Version)
	})
}

func TestMetricsAreOnTheirOwnPort(t *testing.T) {
	s := serve(t, "--metrics-listen", "127.0.0.1:0")
	id, players := s.seat(quick, 2)
	s.ok(players[0].Move(t.Context(), id, 0, "3C"))
	_, err := players[0].Move(t.Context(), id, 1, "5C")
	require.Error(t, err)

	address := regexp.MustCompile(`url=(\S+)/metrics`)
	eventually(t, func() bool { return address.MatchString(s.Errors()) })
	private := address.FindStringSubmatch(s.Errors())[1]
	_, metrics := get(t, private+"/metrics")
	for _, line := range []string{"cardroom_moves_total 1", "cardroom_tables 1", `cardroom_refusals_total{code="NOT_YOUR_TURN"} 1`, "go_goroutines"} {
		require.Contains(t, metrics, line)
	}
	_, public := get(t, s.URL+"/metrics")
	require.NotContains(t, public, "go_goroutines")
	status, _ := get(t, private+"/debug/pprof/cmdline")
	require.Equal(t, http.StatusNotFound, status)
}

func TestTheEnvironmentSetsFlags(t *testing.T) {
	computer := clitest.NewComputer(t)
	computer.Env = []string{"CARDROOM_DB=my games.db", "CARDROOM_NO_CHAT=true", "CARDROOM_PASSPHRASE=open up", "CARDROOM_PUBLIC_URL=https://cards.example/"}
	_, at := computer.Serve()
	about, err := apitest.Client{URL: at}.Raw(t.Context(), `{server{chat needsPassphrase publicUrl networkUrl}}`, nil)
	require.NoError(t, err)
	require.JSONEq(t, `{"data":{"server":{"chat":false,"needsPassphrase":true,"publicUrl":"https://cards.example","networkUrl":null}}}`, string(about))
	require.FileExists(t, filepath.Join(computer.Dir, "my games.db"))
}

func TestABackupOfARunningServerCanBeServed(t *testing.T) {
	location, backup := dbtest.SQLite(t), dbtest.SQLite(t)
	s := serve(t, "--db", location)
	id, players := s.seat(quick, 2)
	s.ok(players[0].Move(t.Context(), id, 0, "3C"))
	clitest.NewComputer(t).Run("", "backup", backup, "--db", location).Succeeds()
	s.ok(players[1].Move(t.Context(), id, 1, "draw"))

	restored := serve(t, "--db", backup)
	require.Equal(t, 2, restored.ok(restored.as(players[1]).Move(t.Context(), id, 1, "4C")).Version)
}
