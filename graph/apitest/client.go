// Package apitest is a bare client of the API, for tests and the load generator.
package apitest

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"strings"

	"cardroom/domain/game"
)

// A Client calls one server as one guest, or as a spectator.
type Client struct {
	// URL is the server's, without /graphql.
	URL   string
	Token string
	// Header is added to each request.
	Header http.Header
	// Pace, unless it is nil, is given each move of PlayOut to make.
	Pace func(move func() error) error

	// bound is nil unless the client has an address of its own.
	bound *http.Client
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
		return game.Refuse(r.Errors[0].Extensions.Code, r.Errors[0].Message) // What is no key is worded as it stands.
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

// From returns a client that calls from another address of this machine, such as 127.0.0.2 on Linux.
func (c Client) From(address net.IP) Client {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: address}}
	c.bound = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: Pupils, DialContext: dialer.DialContext}}
	return c
}

// Through returns a client that calls by another HTTP client, such as one that trusts a test's authority.
func (c Client) Through(client *http.Client) Client {
	c.bound = client
	return c
}

func (c Client) http() *http.Client { return cmp.Or(c.bound, pooled) }

// Post sends an operation, and returns the response to be read and closed.
func (c Client) Post(ctx context.Context, accept, query string, vars Vars) (*http.Response, error) {
	return c.post(ctx, accept, requestOf(query, vars))
}

func requestOf(query string, vars Vars) []byte {
	return game.JSON(Vars{"query": query, "variables": vars})
}

func (c Client) post(ctx context.Context, accept string, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL+"/graphql", bytes.NewReader(body))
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
	return c.http().Do(request)
}

// Download returns the files of the guest's archive by name, or its refusal.
func (c Client) Download(ctx context.Context) (map[string]string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.URL+"/player.zip", nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	response, err := c.http().Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if refusal := (Response{}); err != nil || json.Unmarshal(body, &refusal) == nil {
		return nil, cmp.Or(err, refusal.Into(nil))
	}
	archive, err := zip.NewReader(bytes.NewReader(body), int64(len(body)))
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		if err != nil {
			return nil, err
		}
		files[file.Name] = string(content)
	}
	return files, nil
}

// Raw returns an operation's response byte for byte.
func (c Client) Raw(ctx context.Context, query string, vars Vars) ([]byte, error) {
	return c.raw(ctx, requestOf(query, vars))
}

func (c Client) raw(ctx context.Context, request []byte) ([]byte, error) {
	response, err := c.post(ctx, "application/json", request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}

// Do runs an operation with one root field, and decodes that into field unless it is nil.
func (c Client) Do(ctx context.Context, query string, vars Vars, field any) error {
	return c.Send(ctx, requestOf(query, vars), field)
}

// Send is Do for a request that is JSON already.
func (c Client) Send(ctx context.Context, request []byte, field any) error {
	body, err := c.raw(ctx, request)
	if err != nil {
		return err
	}
	var response Response
	if err := json.Unmarshal(body, &response); err != nil {
		return fmt.Errorf("%w in %q", err, body)
	}
	return response.Into(field)
}

// Aliases selects a field so many times.
func Aliases(times int, field string) string {
	var selections strings.Builder
	for i := range times {
		fmt.Fprintf(&selections, "a%d:%s ", i, field)
	}
	return selections.String()
}

// CloseIdle closes the connections that are kept between requests.
func CloseIdle() { pooled.CloseIdleConnections() }
