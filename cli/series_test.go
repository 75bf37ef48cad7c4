package cli_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/db/dbtest"
	"cardroom/domain/game"
)

// oneRound is a game of Top Trumps for two that one move ends.
var oneRound = []string{"--game", "top-trumps", "--seats", "2", "--round-limit", "1", "--turn-seconds", "0"}

// A browser calls the API as the web app would.
type browser struct {
	t             *testing.T
	server, token string
}

func newBrowser(t *testing.T, server, name string) browser {
	b := browser{t: t, server: server}
	b.token = b.call(`mutation { createGuest(name: "` + name + `") { token } }`)
	return b
}

// call returns the first text that an operation selects.
func (b browser) call(query string) string {
	b.t.Helper()
	request := must(http.NewRequestWithContext(b.t.Context(), http.MethodPost, b.server+"/graphql", bytes.NewReader(game.JSON(map[string]string{"query": query}))))
	request.Header.Set("Content-Type", "application/json")
	if b.token != "" {
		request.Header.Set("Authorization", "Bearer "+b.token)
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(b.t, err)
	defer response.Body.Close()
	var answer struct{ Data, Errors any }
	require.NoError(b.t, json.NewDecoder(response.Body).Decode(&answer))
	require.Nil(b.t, answer.Errors)
	return first(answer.Data)
}

func first(value any) string {
	switch value := value.(type) {
	case map[string]any:
		return first(slices.Collect(maps.Values(value))[0])
	case []any:
		return first(value[0])
	}
	return value.(string)
}

// finishRound plays a game of oneRound, whoever is to choose.
func finishRound(players ...*clitest.Process) {
	for _, p := range players {
		if p.Match(`Round 1: (You are|.* is) the active`)[1] == "You are" {
			p.Await("Your move")
			p.Type("1")
		}
	}
	for _, p := range players {
		p.Await("Final scores")
	}
}

func TestANameIsAskedOnceAndItsPlayerBuildsARating(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	host := slices.Concat([]string{"host", server, "--bots", "1"}, oneRound)
	ann := c.StartTyped(host...)
	ann.Await("What is your name?")
	ann.Type(strings.Repeat("n", game.MaxNameLength+1), "Ann")
	ann.Await("40", "From now on you are Ann")
	finishRound(ann)
	ann.Type("quit")
	ann.Succeeds()

	c.Run("1\n", host...).Succeeds().Await("You play as Ann.", "Final scores")
	c.Run("1\n", append(host, "--guest", "--name", "Ann")...).Succeeds().Await("Final scores")
	c.Run("1\n", append(host, "--name", "Bob")...).Succeeds().Await("Bob (you)")
	c.Run("", "player", "show", server).Succeeds().Match(`Top Trumps: rated \d+ after 2 games`)
	c.Run("", "player", "rename", server, "Anna").Succeeds()
	c.Run("1\n", host...).Succeeds().Await("Anna (you)")
	// A rig names its own first seat.
	c.Run("", "host", server, "--rig", twoRounds).Succeeds().Await("At the table: Ann.")
}

func TestASecondTerminalIsAnotherPlayerOrByChoiceTheSame(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	ann := c.Start("host", server, "--name", "Ann", "--seats", "4", "--turn-seconds", "0")
	link := linkOf(ann)
	c.Start("join", link).Await("Player sits down.")
	c.Start("join", link, "--name", "Ann").Await("Ann 2 sits down.")
	same := c.StartTyped("join", link)
	same.Await("Ann is here already")
	same.Type("")
	other := c.StartTyped("join", link)
	same.Await("You play as Ann.", "Waiting for 1 more")
	other.Type("Bob")
	other.Await("Bob (you)")
	same.Await("Ann (you)")

	late := c.StartTyped("join", link)
	late.Type("yes")
	late.Await("Play that seat in this terminal too?", "Ann (you)")
	refuses(t, c.Run("", "join", link), 1, "no seat for you")
	ann.Kill()
	c.Start("join", link).Await("Welcome back, Ann.")
}

func TestARematchIsOfferedAcceptedAndDeclined(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	ann := c.StartTyped(slices.Concat([]string{"host", server, "--name", "Ann"}, oneRound)...)
	bob := c.StartTyped("join", linkOf(ann), "--name", "Bob")
	finishRound(ann, bob)
	bob.Type("decline", "say well played", "rematch")
	bob.Await("Nobody has offered", "Seats are kept for: Ann.")
	ann.Await("Bob says: well played", "Bob offers a rematch.", "Type rematch to accept")
	ann.Type("rematch")
	finishRound(ann, bob)

	ann.Type("rematch")
	ann.Await("Seats are kept for: Bob.")
	bob.Await("Type rematch to accept")
	bob.Type("decline")
	bob.Succeeds().Await("You decline the rematch.")
	ann.Await("Bob", "Waiting for 1 more player.")
	ann.Type("fill")
	finishRound(ann)
}

func TestARematchIsFollowedToItsNewRules(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	host := newBrowser(t, server, "Ann")
	id := host.call(`mutation { createGame(input: {kind: TOP_TRUMPS, seats: 3, roundLimit: 1, turnSeconds: 0}) { id } }`)
	bob, cat := c.StartTyped("join", server+"/g/"+id, "--name", "Bob"), clitest.NewComputer(t).StartTyped("join", server+"/g/"+id, "--name", "Cat", "--guest")
	if chooser := bob.Match(`Round 1: (\w+) (are|is) the active`)[1]; chooser == "Ann" {
		category := bob.Match(`1  (\w+( \w+)*)  `)[1]
		host.call(`mutation { makeMove(gameId: "` + id + `", version: 0, move: "` + category + `") { id } }`)
	} else {
		p := map[string]*clitest.Process{"You": bob, "Cat": cat}[chooser]
		p.Await("Your move")
		p.Type("1")
	}
	for _, p := range []*clitest.Process{bob, cat} {
		p.Await("Final scores")
		p.Type("rematch")
		p.Await("Seats are kept for")
	}
	next := host.call(`mutation { rematch(gameId: "` + id + `", rules: {kind: TOP_TRUMPS, roundLimit: 7}) { id } }`)
	for _, p := range []*clitest.Process{bob, cat} {
		p.Await("The host changes the rules")
		p.Match(`7\s+rounds`)
		p.Await("Play by these?")
	}
	cat.Type("yes")
	cat.Await("Cat sits down.")
	bob.Type("no")
	bob.Succeeds().Await("You decline the rematch.")
	cat.Await("Seats are kept for: Ann.")
	cat.Type("quit")
	cat.Succeeds().Await("cardroom join " + server + "/g/" + next)
}

func TestMembersPlayAtARoomsTablesAndInItsTournament(t *testing.T) {
	t.Parallel()
	c := clitest.NewComputer(t)
	_, server := c.Serve()
	organiser := newBrowser(t, server, "Miss Hill")
	room := organiser.call(`mutation { createRoom(name: "Club") { id } }`)
	const rules = `{kind: TOP_TRUMPS, seats: 2, roundLimit: 1}`
	code := organiser.call(`mutation { setHouseRules(roomId: "` + room + `", game: ` + rules + `) { code } }`)
	refuses(t, c.Run("", "join", server+"/r/"+room), 1, "for the room's members")
	refuses(t, c.Run("", "join", server, "CCCCC-DDDDD"), 1, "code")

	ann := c.StartTyped("join", server+"/join#"+code, "--name", "Ann")
	ann.Await("Club: 1 member.", "No table is open.")
	bob := c.StartTyped("join", server, code)
	bob.Type("Bob")
	bob.Await("Ann is here already", "Club: 2 members.")
	ann.Await("Bob joins the room.")
	ann.Type("members", "open top-trumps")
	ann.Match(`Ann \(you\) +here\s+Bob +\w+\s+Miss Hill +away +organiser`)
	bob.Await("Table 1 is open for Top Trumps, with Ann.")
	bob.Type("sit 2", "sit 1")
	bob.Await("Give the number")
	finishRound(ann, bob)
	bob.Type("quit")
	bob.Await("You are back in Club.")

	// Ann is called from the table at which she still sits.
	organiser.call(`mutation { startTournament(roomId: "` + room + `", game: ` + rules + `, rounds: 1) { id } }`)
	ann.Await("The tournament calls you")
	bob.Await("The tournament calls you")
	finishRound(ann, bob)
	for _, p := range []*clitest.Process{ann, bob} {
		p.Await("You are back in Club.", "the final standings", "(you)")
	}
	bob.Type("leave", "no", "quit")
	bob.Succeeds().Await("Stop being a member of Club?")
	c.Run("standings\nleave\n", "join", server+"/r/"+room, "--name", "Bob").Succeeds().Match(`Bob \(you\) +\d+ +\d +2\n`)
	ann.Await("Bob leaves the room.")
	organiser.call(`mutation { removeMember(roomId: "` + room + `", memberId: "` + organiser.call(`{ room(id: "`+room+`") { members { id } } }`) + `") { id } }`)
	refuses(t, ann, 1, "no longer in this room")
}

func TestAChangeThatIsNotSafeToRepeatIsSentOnceAndLookedFor(t *testing.T) {
	t.Parallel()
	c, location := clitest.NewComputer(t), dbtest.SQLite(t)
	_, server := c.Serve("--db", location)
	network := newProxy(t, server)
	ann := c.StartTyped(slices.Concat([]string{"host", network.address, "--name", "Ann"}, oneRound, []string{"--seats", "3", "--bots", "1"})...)
	ann.Await("Waiting for 1 more")
	network.lossy.Store(true)
	ann.Type("device", "remove Bolt", "fill")
	ann.Await("may or may not have been done", "The host removes Bolt.")
	finishRound(ann)
	lacks(t, ann.Output(), "Trying again", "did not reach")
	ann.Type("rematch")
	finishRound(ann)

	direct := dbtest.Direct(t, location)
	for rows, want := range map[string]int{"codes": 1, "games": 2} {
		var got int
		require.NoError(t, direct.QueryRow("SELECT COUNT(*) FROM "+rows).Scan(&got))
		require.Equal(t, want, got, rows)
	}
}
