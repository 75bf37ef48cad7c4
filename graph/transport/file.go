package transport

import (
	"bytes"
	"context"
	"mime"
	"net/http"

	"cardroom/domain/game"
	"cardroom/domain/words"
	"cardroom/graph/limit"
)

// A File is a download that is made while it is sent.
type File struct {
	Name, MediaType string
	// Make writes into out, and calls send after each part. Its error is a refusal, unless the client has gone.
	Make func(ctx context.Context, out *bytes.Buffer, send func() error) error
}

var statuses = map[game.Code]int{game.Unauthenticated: http.StatusUnauthorized, game.RateLimited: http.StatusTooManyRequests}

// ServeFile serves a file under an operation's limits. Each part is a stint of its own, so a slow reader holds no turn.
func (s *Server) ServeFile(file File) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		x, caller := s.exchange(w, r), Caller{Address: s.proxies.AddressOf(r), Token: tokenOf(r), Language: words.PreferredBy(r.Header)}
		ctx, leave, err := s.admit(r, caller)
		if err != nil {
			x.refuse(http.StatusTooManyRequests, err)
			return
		}
		defer leave()
		job := limit.JobOf(ctx)

		var out bytes.Buffer
		begun := false
		send := func() error {
			job.Stop(out.Len())
			if !begun {
				w.Header().Set("Content-Type", file.MediaType)
				w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
			}
			begun = true
			err := x.write(out.Next(out.Len()))
			if job.Sent(); err != nil {
				return err
			}
			return job.Start(ctx)
		}
		if err = job.Start(ctx); err == nil {
			err = file.Make(ctx, &out, send)
		}
		switch status, known := statuses[game.CodeOf(err)]; {
		case err == nil:
		case begun:
			// Only a broken connection can now tell the client that the file is not whole.
			panic(http.ErrAbortHandler)
		case known:
			x.refuse(status, err)
		default:
			x.refuse(http.StatusServiceUnavailable, err)
		}
	}
}
