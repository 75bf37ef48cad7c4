package remote

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// These tests give a session news that a real server would take a minute, or a
// failover at the right moment, to send.

// noView shows no cards.
type noView struct{ view.Narrator }

func (noView) Show(view.Scene)            {}
func (noView) Turn(view.Scene)            {}
func (noView) Question(view.Scene) string { return "Your move: play." }

// annsSession is in a running game with Bob, on a server that accepts everything.
func annsSession(t *testing.T) (s *Session, output *strings.Builder, requests <-chan string) {
	received := make(chan string, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		received <- string(body)
		fmt.Fprint(w, `{"data": {}}`)
	}))
	t.Cleanup(server.Close)
	output = new(strings.Builder)
	s = &Session{Screen: screen.New(strings.NewReader(""), output), Client: api.Client{Server: server.URL}, Seated: true, Narrator: noView{}, heard: true}
	return s, output, received
}

func turnOf(seat game.Seat, version int) api.Update {
	update := api.Update{
		Game:  api.Game{Status: api.GameStatusPlaying, Version: version, MySeat: new(game.Seat(0)), Turn: &seat, Seats: []api.Seat{{Name: "Ann"}, {Name: "Bob"}}},
		Scene: view.Scene{View: game.View{Seat: 0, Turn: seat}},
	}
	if seat == 0 {
		update.Scene.LegalMoves = []string{"draw"}
	}
	return update
}

func TestAStandInIsOfferedOnceWhenAnAbsentPlayerIsToMove(t *testing.T) {
	s, output, requests := annsSession(t)
	offersAfter := func(news ...api.News) int {
		for _, item := range news {
			require.NoError(t, s.learn(t.Context(), item))
		}
		return strings.Count(output.String(), "Bob has been gone for a minute. Type standin")
	}
	require.Zero(t, offersAfter(turnOf(0, 0), api.Absent{1}))
	require.Equal(t, 1, offersAfter(turnOf(1, 1), turnOf(1, 1)))
	require.Equal(t, 2, offersAfter(api.Absent{}, api.Absent{1}))

	require.NoError(t, s.hear(t.Context(), "standin"))
	require.Regexp(t, `standIn.*"seat":1`, <-requests)
	stoodIn := turnOf(1, 3)
	stoodIn.Game.Seats[1].StandIn = true
	require.Equal(t, 2, offersAfter(turnOf(0, 2), stoodIn))
}

func TestAMoveThatWasTakenAndThenLostDoesNotBlockTheNext(t *testing.T) {
	s, _, requests := annsSession(t)
	require.NoError(t, s.learn(t.Context(), turnOf(0, 4)))
	s.send(t.Context(), "draw")
	first := <-requests
	s.sent(<-s.sending.reports())

	require.NoError(t, s.learn(t.Context(), api.Lost{}))
	require.NoError(t, s.learn(t.Context(), turnOf(0, 4)))
	require.Equal(t, first, <-requests)

	rewound := turnOf(0, 4)
	rewound.Events = []view.Event{{Type: "GameRewound"}}
	require.NoError(t, s.learn(t.Context(), rewound))
	require.True(t, s.canMove())
}

func TestNoMoveIsAskedForThatTheServerIsAboutToMake(t *testing.T) {
	s, output, _ := annsSession(t)
	questionsAfter := func(update api.Update) int {
		require.NoError(t, s.learn(t.Context(), update))
		return strings.Count(output.String(), "Your move")
	}
	require.Equal(t, 1, questionsAfter(turnOf(0, 0)))
	timedOut := turnOf(0, 1)
	timedOut.Scene.Deadline = time.Now()
	require.Equal(t, 1, questionsAfter(timedOut))
	require.Equal(t, 1, questionsAfter(turnOf(1, 2)))

	stoodIn := turnOf(0, 3)
	stoodIn.Game.Seats[0].StandIn = true
	require.Equal(t, 1, questionsAfter(stoodIn))
	require.Contains(t, output.String(), "Type back")
	require.Equal(t, 2, questionsAfter(turnOf(0, 3)), "once Ann is back")
}
