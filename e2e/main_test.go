// Package e2e tests the built program, and keeps the fixtures of released formats.
package e2e

import (
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/db/dbtest"
	"cardroom/graph/apitest"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

type vars = apitest.Vars

// A server is a real process.
type server struct {
	*clitest.Process
	apitest.Client
	t *testing.T
}

func serve(t *testing.T, flags ...string) server {
	t.Helper()
	process, url := clitest.NewComputer(t).Serve(flags...)
	return server{Process: process, Client: apitest.Client{URL: url}, t: t}
}

func (s server) ok(g apitest.Game, err error) apitest.Game {
	s.t.Helper()
	require.NoError(s.t, err)
	return g
}

func (s server) seat(input vars, people int) (string, []apitest.Client) {
	s.t.Helper()
	g, players, err := s.Seat(s.t.Context(), input, people)
	require.NoError(s.t, err)
	return g.ID, players
}

// as is a guest of another server, calling this one.
func (s server) as(guest apitest.Client) apitest.Client {
	guest.URL = s.URL
	return guest
}

func (s server) watch(guest apitest.Client, id string) apitest.Socket {
	s.t.Helper()
	socket, err := s.as(guest).Watch(s.t.Context(), id)
	require.NoError(s.t, err)
	s.t.Cleanup(func() { _ = socket.CloseNow() })
	s.ok(socket.Until(s.t.Context(), func(apitest.Game) bool { return true }))
	return socket
}

func (s server) untilVersion(socket apitest.Socket, version int) {
	s.t.Helper()
	require.Equal(s.t, version, s.ok(socket.Until(s.t.Context(), func(g apitest.Game) bool { return g.Version >= version })).Version)
}

func get(t *testing.T, url string) (status int, body string) {
	t.Helper()
	response, err := http.Get(url)
	require.NoError(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(text)
}

func eventually(t *testing.T, so func() bool) {
	t.Helper()
	require.Eventually(t, so, 90*time.Second, 20*time.Millisecond)
}

// quick is a game for two that seat 0 wins by 3C, 4C, 5C.
var quick = vars{
	"kind": "CRAZY_EIGHTS", "targetScore": 1, "turnSeconds": 0,
	"rig": `{"deals":[{"hands":[["3C","5C"],["4C","9H"]],"top":"7C","stock":["KD","KH","KS","JD"]}]}`,
}
