package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

// Download copies all that the server has about the caller, as a ZIP archive. It gives up only after a silence.
func (c Client) Download(ctx context.Context, to io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(callTimeout, func() { cancel(context.DeadlineExceeded) })
	defer silence.Stop()
	get, err := c.request(ctx, http.MethodGet, "/player.zip", nil)
	if err != nil {
		return err
	}
	response, err := web.Do(get)
	if err != nil {
		return c.unreachable(err)
	}
	defer response.Body.Close()
	if response.Header.Get("Content-Type") != "application/zip" {
		body, _ := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
		if err := readAnswer(body, new(any)); err != nil && !errors.Is(err, ErrNonsense) {
			return err
		}
		return c.notGraphQL(response)
	}
	for part := make([]byte, 32<<10); ; silence.Reset(callTimeout) {
		n, err := response.Body.Read(part)
		if _, err := to.Write(part[:n]); err != nil {
			return err
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return c.unreachable(err)
		}
	}
}
