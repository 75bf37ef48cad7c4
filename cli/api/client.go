// Package api is a client of Cardroom's public GraphQL API. Every text that it
// returns is printable, whatever the server sent.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptrace"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/Khan/genqlient/graphql"

	"cardroom/cli/screen"
	"cardroom/domain/game"
)

const (
	// requestTimeout bounds one attempt, and callTimeout all of a call's.
	requestTimeout = 15 * time.Second
	callTimeout    = 30 * time.Second
	// maxAnswerBytes holds all the events of the longest game.
	maxAnswerBytes = 64 << 20
	// mostAttempts wait out about ten seconds of a server's failing at once.
	mostAttempts = 8
)

// A redirect would turn a POST into a GET, so it is reported and not followed.
var web = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// agent gives a terminal its label among a player's devices, with the system spelt as browsers do.
var agent = "Terminal/1 (" + map[string]string{"linux": "Linux", "darwin": "Macintosh", "windows": "Windows NT", "freebsd": "FreeBSD"}[runtime.GOOS] + ") Cardroom"

// A Client calls one server, as one guest or else as a spectator.
type Client struct {
	Server string
	Token  string
	// Retrying, if set, hears why a call is about to be sent again, once for each call.
	Retrying func(error)

	// reached says that the address is known to be right, and tireless that a call is never given up.
	reached, tireless bool
}

// Unreachable is the code of a call that got no answer, and so may or may not have taken effect.
const Unreachable game.Code = "UNREACHABLE"

// SignedOut is the code of a token that was ended, as against one that the server does not know.
const SignedOut game.Code = "SIGNED_OUT"

// ErrNonsense is returned for an answer that does not hold together.
var ErrNonsense = screen.Problem("terminal.nonsense")

// Passing says whether a call that failed may succeed later.
func Passing(err error) bool {
	code := game.CodeOf(err)
	return code == Unreachable || code == game.Unavailable || code == game.RateLimited
}

// pause waits before another attempt: longer each time, up to three seconds, and
// unevenly, so that a restarted server's clients do not all come back at once.
func pause(ctx context.Context, attempt int) error {
	longest := min(200*time.Millisecond<<min(attempt, 4), 3*time.Second)
	select {
	case <-time.After(longest/2 + rand.N(longest/2)):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// MakeRequest sends an operation for the generated code, and again while the server is busy or away,
// if that is safe. A query does not wait for one that is away, whose address may be wrong.
func (c Client) MakeRequest(ctx context.Context, operation *graphql.Request, answer *graphql.Response) error {
	if !c.tireless {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, callTimeout)
		defer cancel()
	}
	waits := c.reached || isChange(operation)
	for attempt := 0; ; attempt++ {
		var connected atomic.Bool
		traced := httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
		err := c.post(traced, operation, answer.Data)
		if Passing(err) && game.CodeOf(err) != game.RateLimited && connected.Load() && !safeToRepeat(operation) {
			return game.Refuse(Unconfirmed, "terminal.unconfirmed", "reason", err)
		}
		again := Passing(err) && (waits || game.CodeOf(err) != Unreachable) && (c.tireless || attempt < mostAttempts-1)
		if !again || pause(ctx, attempt) != nil {
			return err
		}
		if attempt == 0 && c.Retrying != nil {
			c.Retrying(err)
		}
	}
}

func (c Client) post(ctx context.Context, operation *graphql.Request, into any) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	post, err := c.request(ctx, http.MethodPost, "/graphql", bytes.NewReader(game.JSON(operation)))
	if err != nil {
		return err
	}
	post.Header.Set("Content-Type", "application/json")
	response, err := web.Do(post)
	if err != nil {
		return c.unreachable(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	if err != nil {
		return c.unreachable(err)
	}
	if err = readAnswer(body, into); errors.Is(err, ErrNonsense) {
		return c.notGraphQL(response)
	}
	return err
}

func (c Client) request(ctx context.Context, method, path string, body io.Reader) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.Server+path, body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", agent)
	request.Header.Set("Accept-Language", screen.Language.Tag())
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	return request, nil
}

// notGraphQL explains an answer that came from a proxy or another program.
func (c Client) notGraphQL(response *http.Response) error {
	status := game.Printable(response.Status)
	if response.StatusCode >= http.StatusInternalServerError || response.StatusCode == http.StatusTooManyRequests {
		return c.unreachable(errors.New(status))
	}
	if moved, err := response.Location(); err == nil {
		return screen.Problem("terminal.moved", "old", c.Server+"/graphql", "new", game.Printable(moved.String()))
	}
	return screen.Problem("terminal.not-cardroom", "server", c.Server, "status", status)
}

type problem struct {
	Message    string
	Extensions struct {
		Code      game.Code
		SignedOut bool
	}
}

func (p problem) refusal() error {
	if p.Extensions.SignedOut {
		p.Extensions.Code = SignedOut
	}
	return game.Refuse(p.Extensions.Code, "terminal.refused", "reason", game.Printable(p.Message))
}

// readAnswer reads the data of a GraphQL response, or returns its refusal.
func readAnswer(body []byte, into any) error {
	var answer struct {
		Data   any
		Errors []problem
	}
	err := json.Unmarshal(body, &answer)
	if len(answer.Errors) > 0 {
		return answer.Errors[0].refusal()
	}
	if err != nil || answer.Data == nil || json.Unmarshal(game.JSON(printable(answer.Data)), into) != nil {
		return ErrNonsense
	}
	return nil
}

// printable cleans every text in a JSON value, so that no field can be forgotten.
func printable(value any) any {
	switch value := value.(type) {
	case string:
		return game.Printable(value)
	case []any:
		for i, item := range value {
			value[i] = printable(item)
		}
	case map[string]any:
		for key, item := range value {
			value[key] = printable(item)
		}
	}
	return value
}
