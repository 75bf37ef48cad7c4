// Package api is a client of Cardroom's public GraphQL API. Every text that it
// returns is printable, whatever the server sent.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"time"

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

// A Client calls one server, as one guest or else as a spectator.
type Client struct {
	Server string
	Token  string
	// Retrying, if set, hears why a call is about to be sent again, once for each call.
	Retrying func(error)
}

// ErrUnreachable marks a call that got no answer, and so may or may not have taken effect.
var ErrUnreachable = errors.New("cannot reach the server")

// Passing says whether a call that failed may succeed later.
func Passing(err error) bool { return errors.Is(err, ErrUnreachable) || busy(err) }

func busy(err error) bool {
	code := game.CodeOf(err)
	return code == game.Unavailable || code == game.RateLimited
}

// Pause waits before another attempt: longer each time, up to three seconds, and
// unevenly, so that a restarted server's clients do not all come back at once.
func Pause(ctx context.Context, attempt int) error {
	longest := min(200*time.Millisecond<<min(attempt, 4), 3*time.Second)
	select {
	case <-time.After(longest/2 + rand.N(longest/2)):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

type variables map[string]any

type request struct {
	Query     string    `json:"query"`
	Variables variables `json:"variables"`
}

// ask runs a query whose one field has the alias "it". It waits for a busy
// server, but not for one that is not there, whose address may be wrong.
func ask[T any](ctx context.Context, c Client, query string, vars variables) (it T, err error) {
	err = c.call(ctx, request{query, vars}, &it, busy)
	return it, err
}

// change is ask for a mutation, which is also sent again when it gets no answer.
// It may have arrived, so every one must be safe to send twice.
func change[T any](ctx context.Context, c Client, mutation string, vars variables) (it T, err error) {
	err = c.call(ctx, request{mutation, vars}, &it, Passing)
	return it, err
}

// do is change for a mutation whose answer is not needed.
func (c Client) do(ctx context.Context, mutation string, vars variables) error {
	_, err := change[any](ctx, c, mutation, vars)
	return err
}

func (c Client) call(ctx context.Context, operation request, into any, again func(error) bool) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	for attempt := 0; ; attempt++ {
		err := c.post(ctx, operation, into)
		if !again(err) || attempt == mostAttempts-1 || Pause(ctx, attempt) != nil {
			return err
		}
		if attempt == 0 && c.Retrying != nil {
			c.Retrying(err)
		}
	}
}

func (c Client) post(ctx context.Context, operation request, into any) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, c.Server+"/graphql", bytes.NewReader(game.JSON(operation)))
	if err != nil {
		return err
	}
	post.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		post.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := web.Do(post)
	if err != nil {
		return c.unreachable(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	if err != nil {
		return c.unreachable(err)
	}
	if err = readAnswer(body, into); errors.Is(err, errNoAnswer) {
		return c.notGraphQL(response)
	}
	return err
}

func (c Client) unreachable(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("it does not answer")
	} else if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("%w %s: %s", ErrUnreachable, c.Server, game.Printable(err.Error()))
}

// notGraphQL explains an answer that came from a proxy or another program.
func (c Client) notGraphQL(response *http.Response) error {
	status := game.Printable(response.Status)
	if response.StatusCode >= http.StatusInternalServerError || response.StatusCode == http.StatusTooManyRequests {
		return c.unreachable(errors.New(status))
	}
	if moved, err := response.Location(); err == nil {
		return fmt.Errorf("%s has moved to %s", c.Server+"/graphql", game.Printable(moved.String()))
	}
	return fmt.Errorf("%s does not answer as a Cardroom server (%s)", c.Server, status)
}

var errNoAnswer = errors.New("the server's answer makes no sense")

type problem struct {
	Message    string
	Extensions struct{ Code game.Code }
}

func (p problem) refusal() error {
	return game.Refusef(p.Extensions.Code, "%s", game.Printable(p.Message))
}

// readAnswer reads the field "it" of a GraphQL response, or returns its refusal.
func readAnswer(body []byte, into any) error {
	var answer struct {
		Data   *struct{ It any }
		Errors []problem
	}
	err := json.Unmarshal(body, &answer)
	if len(answer.Errors) > 0 {
		return answer.Errors[0].refusal()
	}
	if err != nil || answer.Data == nil || json.Unmarshal(game.JSON(printable(answer.Data.It)), into) != nil {
		return errNoAnswer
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
