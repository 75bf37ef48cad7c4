package api

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"cardroom/domain/game"
)

// answering is a server that gives these answers in turn, and then the last for ever.
func answering(t *testing.T, answers ...string) (c Client, requests *[]string) {
	requests = new([]string)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		answer := answers[min(len(*requests), len(answers)-1)]
		*requests = append(*requests, string(body))
		if answer == "" {
			w.WriteHeader(http.StatusBadGateway)
		}
		fmt.Fprint(w, answer)
	}))
	t.Cleanup(server.Close)
	return Client{Server: server.URL}, requests
}

func refusing(code game.Code, reason string) string {
	return fmt.Sprintf(`{"errors": [{"message": "%s", "extensions": {"code": "%s"}}], "data": null}`, reason, code)
}

const accepted = `{"data": {}}`

func TestAServersTextCannotSteerTheTerminal(t *testing.T) {
	c, _ := answering(t, `{"data": {"game": {"seats": [{"name": "A\u001b[2J\r\n\u009b\u202e"}]}}}`, refusing(game.Forbidden, `no\u001b]0;title\u0007`))
	g, err := FindGame(t.Context(), c, "x")
	if err != nil || g.Seats[0].Name != "A�[2J����" {
		t.Errorf("got %+v, %v", g, err)
	}
	if _, err := Leave(t.Context(), c, "x"); err == nil || err.Error() != "no�]0;title�" {
		t.Errorf("got %q", err)
	}
}

func TestAMoveIsSentUnchangedUntilItIsAnswered(t *testing.T) {
	c, requests := answering(t, "", refusing(game.Unavailable, "later"), refusing(game.RateLimited, "slower"), accepted)
	notices := 0
	if err := Move(t.Context(), c, "x", 7, "draw", func(error) { notices++ }); err != nil || notices != 1 {
		t.Errorf("got %v after %d notices", err, notices)
	}
	if len(*requests) != 4 || len(slices.Compact(*requests)) != 1 {
		t.Errorf("sent %q", *requests)
	}
}

func TestAMessageIsSentAgainUnchangedButNotForEver(t *testing.T) {
	t.Parallel()
	c, requests := answering(t, refusing(game.RateLimited, "slower"), "")
	notices := 0
	c.Retrying = func(error) { notices++ }
	if _, err := Chat(t.Context(), c, "x", "hello", "key"); game.CodeOf(err) != Unreachable || notices != 1 {
		t.Errorf("got %v after %d notices", err, notices)
	}
	if len(*requests) != mostAttempts || len(slices.Compact(*requests)) != 1 {
		t.Errorf("sent %q", *requests)
	}
}

func TestABotTakesTheNextSeatWhenAPersonSatDownFirst(t *testing.T) {
	c, requests := answering(t, `{"data": {"game": {"seats": [{}]}}}`, refusing(game.StaleVersion, "taken"), `{"data": {"game": {"seats": [{}, {}]}}}`, accepted)
	if err := AddBot(t.Context(), c, "x", game.Easy); err != nil || len(*requests) != 4 || !strings.Contains((*requests)[3], `"seat":2`) {
		t.Errorf("got %v after %q", err, *requests)
	}
}

func TestAnotherProgramsAnswerIsNamedAsSuch(t *testing.T) {
	c, _ := answering(t, "<html>")
	if _, err := AskServer(t.Context(), c); err == nil || !strings.Contains(err.Error(), "does not answer as a Cardroom server") {
		t.Errorf("got %v", err)
	}
}

func TestAChangeThatCannotBeRepeatedIsLookedForOrElseSaidToBeInDoubt(t *testing.T) {
	t.Parallel()
	for found, want := range map[string]string{
		`{"data": {"game": {"status": "PLAYING"}}}`: "<nil>",
		`{"data": {"game": {"status": "WAITING"}}}`: "did not reach the server",
		refusing(game.Forbidden, "no"):              "may or may not have been done",
	} {
		c, requests := answering(t, refusing(game.RateLimited, "slower"), "", found)
		err := Start(t.Context(), c, "x", nil)
		// A refusal changed nothing, so only the change that got no answer is not sent again.
		if sent := strings.Count(strings.Join(*requests, ""), "startGame"); sent != 2 || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v after sending it %d times, want %s after 2", err, sent, want)
		}
	}
}
