package cli_test

import (
	"bytes"
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/db/dbtest"
)

// A proxy serves Cardroom under a path prefix, over a network that can fail.
type proxy struct {
	address string

	mu      sync.Mutex
	target  *url.URL
	network context.Context
	fail    context.CancelFunc

	// loseAnswer makes the next move arrive, and its answer and all connections be lost.
	loseAnswer atomic.Bool
	// lossy loses the first answer to every change, and answered holds those changes.
	lossy    atomic.Bool
	answered sync.Map
}

func newProxy(t *testing.T, server string) *proxy {
	p := &proxy{}
	p.restore(server)
	listener := httptest.NewServer(http.StripPrefix("/cards", p))
	t.Cleanup(func() {
		p.cut()
		listener.Close()
	})
	p.address = listener.URL + "/cards"
	return p
}

func (p *proxy) cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fail()
}

func (p *proxy) restore(server string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.target = must(url.Parse(server))
	p.network, p.fail = context.WithCancel(context.Background())
}

func (p *proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	forward, network := httputil.NewSingleHostReverseProxy(p.target), p.network
	p.mu.Unlock()
	forward.ErrorLog = log.New(io.Discard, "", 0)
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	if bytes.Contains(body, []byte("makeMove")) && p.loseAnswer.Swap(false) {
		p.cut()
		forward.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	}
	if p.lossy.Load() && bytes.Contains(body, []byte("mutation")) {
		if _, again := p.answered.LoadAndDelete(string(body)); !again {
			p.answered.Store(string(body), true)
			forward.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
	}
	forward.ServeHTTP(w, r.WithContext(network))
}

// twoPlayers seats Ann behind a proxy, and Bob beside the server.
func twoPlayers(t *testing.T, c *clitest.Computer, server string) (ann, bob *clitest.Process, network *proxy) {
	t.Helper()
	network = newProxy(t, server)
	rig := write(t, c, "rig.json", eightsRig(`"targetScore": 1`, `{"hands": [["4H", "9H"], ["3H", "KS"]], "top": "5H", "stock": ["6S", "7S", "JS", "2C"]}`))
	ann = c.Start("host", network.address, "--rig", rig, "--turn-seconds", "0")
	link := linkOf(ann)
	bob = join(c, strings.Replace(link, network.address, server, 1), "Bob")
	ann.Await("Your move")
	return ann, bob, network
}

func TestADroppedConnectionResumesAndTellsWhatWasMissedOnce(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	ann, bob, network := twoPlayers(t, c, server)
	ann.Type("4H")
	ann.Await("You play the 4H.")
	network.cut()
	ann.Await("The connection is lost")
	bob.Type("3H")
	bob.Await("You play the 3H.")
	ann.Type("9H")
	network.restore(server)
	ann.Succeeds().Await("Connected again.", "Bob plays the 3H.", "Top card:        3H", "> 9H", "You win the game.")
	if n := strings.Count(ann.Output(), "You play the 4H."); n != 1 {
		t.Errorf("one move was told %d times", n)
	}
}

func TestAMoveWhoseAnswerIsLostIsMadeOnce(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	ann, bob, network := twoPlayers(t, c, server)
	network.loseAnswer.Store(true)
	ann.Type("draw")
	bob.Await("Ann draws a card.")
	ann.Await("Your move will be sent again")
	network.restore(server)
	ann.Await("You draw the 6S.", "Your move")
	ann.Type("table")
	ann.Await("> table", "Your cards:      6S 4H 9H\n")
}

func TestAGameGoesOnAfterTheServerIsKilledAndStartedAgain(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	first, server := c.Serve()
	network := newProxy(t, server)
	rig := write(t, c, "rig.json", eightsRig(`"targetScore": 1`, `{"hands": [["4H"], ["3S"]], "top": "5H"}`))
	ann := c.StartTyped("host", network.address, "--rig", rig, "--bots", "1")
	ann.Await("Your move")
	first.Kill()
	ann.Await("The connection is lost")
	ann.Type("table", "4H")
	ann.Await("The server cannot be reached at the moment", "The server cannot be reached at the moment")

	_, server = c.Serve()
	network.restore(server)
	ann.Await("Connected again.", "Your move")
	ann.Type("4H")
	ann.Await("You win the game.")
}

func TestEveryChangeWhoseAnswerIsLostIsMadeOnce(t *testing.T) {
	t.Parallel()
	c, location := clitest.NewComputer(t), dbtest.SQLite(t)
	_, server := c.Serve("--db", location)
	network := newProxy(t, server)
	network.lossy.Store(true)
	deck := write(t, c, "farm.csv", "name,size\na,1\nb,2\nc,3\nd,4\ne,5\nf,6\n")
	ann := c.Start("host", network.address, "--name", "Ann", "--game", "top-trumps", "--deck", deck, "--seats", "5", "--bots", "1")
	ann.Type("bot", "bot", "say hello", "say hello", "react wow", "leave")
	ann.Succeeds().Await("Trying again (cannot reach the server", "You have left the table.")
	lacks(t, ann.Output(), "stays saved")

	direct := dbtest.Direct(t, location)
	for rows, want := range map[string]int{
		"games": 1, "decks": 0, "entries WHERE action = 'join'": 4,
		"entries WHERE action = 'message'": 2, "entries WHERE action = 'reaction'": 1,
	} {
		var got int
		require.NoError(t, direct.QueryRow("SELECT COUNT(*) FROM "+rows).Scan(&got))
		require.Equal(t, want, got, rows)
	}
}

func TestAGameGoesOnFromWhatIsLeftAfterTheDatabaseLostMoves(t *testing.T) {
	t.Parallel()
	c, location := clitest.NewComputer(t), dbtest.SQLite(t)
	_, server := c.Serve("--db", location)
	ann, bob, _ := twoPlayers(t, c, server)
	ann.Type("4H")
	bob.Await("Your move")
	dbtest.Exec(t, dbtest.Direct(t, location), "DELETE FROM entries WHERE action = 'move'")
	ann.Await("The server has lost the latest changes", "Top card:        5H", "Your cards:      4H 9H", "Your move")
	bob.Await("The server has lost the latest changes", "Ann's turn", "5H, hearts to follow")
	ann.Type("9H", "4H")
	bob.Type("3H")
	ann.Succeeds().Await("You win the game.")
}
