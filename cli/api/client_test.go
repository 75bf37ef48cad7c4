package api

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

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

const accepted = `{"data": {"it": {"id": "x"}}}`

func TestAServersTextCannotSteerTheTerminal(t *testing.T) {
	c, _ := answering(t, `{"data": {"it": {"seats": [{"name": "A\u001b[2J\r\n\u009b\u202e"}]}}}`, refusing(game.Forbidden, `no\u001b]0;title\u0007`))
	g, err := c.Game(t.Context(), "x")
	if err != nil || g.Seats[0].Name != "A�[2J����" {
		t.Errorf("got %+v, %v", g, err)
	}
	if err := c.Leave(t.Context(), "x"); err == nil || err.Error() != "no�]0;title�" {
		t.Errorf("got %q", err)
	}
}

func TestAMoveIsSentUnchangedUntilItIsAnswered(t *testing.T) {
	c, requests := answering(t, "", refusing(game.Unavailable, "later"), refusing(game.RateLimited, "slower"), accepted)
	notices := 0
	if err := c.Move(t.Context(), "x", 7, "draw", func(error) { notices++ }); err != nil || notices != 1 {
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
	if err := c.Say(t.Context(), "x", "hello"); !errors.Is(err, ErrUnreachable) || notices != 1 {
		t.Errorf("got %v after %d notices", err, notices)
	}
	if len(*requests) != mostAttempts || len(slices.Compact(*requests)) != 1 {
		t.Errorf("sent %q", *requests)
	}
}

func TestABotTakesTheNextSeatWhenAPersonSatDownFirst(t *testing.T) {
	c, requests := answering(t, `{"data": {"it": {"seats": [{}]}}}`, refusing(game.StaleVersion, "taken"), `{"data": {"it": {"seats": [{}, {}]}}}`, accepted)
	if err := c.AddBot(t.Context(), "x", game.Easy); err != nil || len(*requests) != 4 || !strings.Contains((*requests)[3], `"seat":2`) {
		t.Errorf("got %v after %q", err, *requests)
	}
}

func TestAnotherProgramsAnswerIsNamedAsSuch(t *testing.T) {
	c, _ := answering(t, "<html>")
	if _, err := c.Offer(t.Context()); err == nil || !strings.Contains(err.Error(), "does not answer as a Cardroom server") {
		t.Errorf("got %v", err)
	}
}

const update = `{"sentAt": "2001-01-01T00:00:00Z", "events": [{"__typename": "RoundPlayed", "result": {"chooser": 0, "category": "Size",
	"winner": 0, "cardCounts": [1], "shown": [{"seat": 0, "card": {"values": [1]}}]}}],
	"game": {"status": "PLAYING", "deadline": "2001-01-01T01:00:00Z", "turn": 0, "seats": [{}], "hand": {"topCard": {"values": [2]}},
	"board": {"categories": [{"name": "Size"}]}}}`

func TestADeadlineIsCountedFromTheServersOwnTime(t *testing.T) {
	earliest := time.Now().Add(time.Hour)
	got, err := trumpsReader.update([]byte(update))
	if err != nil || got.Deadline.Before(earliest) || got.Deadline.After(time.Now().Add(time.Hour)) {
		t.Errorf("got %v, %v; want an hour from now", got.Deadline, err)
	}
}

func TestAnUpdateThatContradictsItselfIsRefused(t *testing.T) {
	for part, wrong := range map[string]string{
		`"turn": 0`: `"turn": 1`, `"chooser": 0`: `"chooser": -1`, `"winner": 0`: `"winner": 3`, `"seat": 0`: `"seat": 9`,
		`"category": "Size"`: `"category": "Age"`, `"values": [1]`: `"values": []`, `"values": [2]`: `"values": []`, `"board"`: `"bored"`,
	} {
		if _, err := trumpsReader.update([]byte(strings.Replace(update, part, wrong, 1))); !errors.Is(err, errNoAnswer) {
			t.Errorf("with %s got %v", wrong, err)
		}
	}
}
