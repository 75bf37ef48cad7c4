// Package apitest is a bare client of the API, for tests and the load generator.
package apitest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"cardroom/domain/game"
)

// A Client calls one server as one guest, or as a spectator.
type Client struct {
	// URL is the server's, without /graphql.
	URL   string
	Token string
	// Header is added to each request.
	Header http.Header
}

// Vars are an operation's variables.
type Vars = map[string]any

// A Response is GraphQL's.
type Response struct {
	Data   json.RawMessage
	Errors []struct {
		Message    string
		Extensions struct{ Code game.Code }
	}
}

// Into decodes the response's one root field, or returns its first error as a game.Refusal.
func (r Response) Into(field any) error {
	if len(r.Errors) > 0 {
		return game.Refuse(r.Errors[0].Extensions.Code, "%s", r.Errors[0].Message)
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(r.Data, &fields); err != nil || field == nil {
		return err
	}
	for _, value := range fields {
		return json.Unmarshal(value, field)
	}
	return fmt.Errorf("no data in %s", r.Data)
}

// Games run many to a host, so keep more idle connections than the default two.
var pooled = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100}}

// Post sends an operation, and returns the response to be read and closed.
func (c Client) Post(ctx context.Context, accept, query string, vars Vars) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL+"/graphql", bytes.NewReader(game.JSON(Vars{"query": query, "variables": vars})))
	if err != nil {
		return nil, err
	}
	if c.Header != nil {
		request.Header = c.Header.Clone()
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", accept)
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	return pooled.Do(request)
}

// Raw returns an operation's response byte for byte.
func (c Client) Raw(ctx context.Context, query string, vars Vars) ([]byte, error) {
	response, err := c.Post(ctx, "application/json", query, vars)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}

// Do runs an operation with one root field, and decodes that into field unless it is nil.
func (c Client) Do(ctx context.Context, query string, vars Vars, field any) error {
	body, err := c.Raw(ctx, query, vars)
	if err != nil {
		return err
	}
	var response Response
	if err := json.Unmarshal(body, &response); err != nil {
		return fmt.Errorf("%w in %q", err, body)
	}
	return response.Into(field)
}

// CloseIdle closes the connections that are kept between requests.
func CloseIdle() { pooled.CloseIdleConnections() }
