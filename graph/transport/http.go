package transport

import (
	"bytes"
	"context"
	"io"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"cardroom/domain/game"
	"cardroom/domain/words"
	"cardroom/graph/limit"
)

const (
	plainJSON   = "application/json"
	graphqlJSON = "application/graphql-response+json"
	eventStream = "text/event-stream"

	// writeChunk is how much must be taken within Timing.Write.
	writeChunk = 64 << 10
)

// An exchange is one request and its answer, as the GraphQL-over-HTTP specification has them.
type exchange struct {
	*Server
	w       http.ResponseWriter
	r       *http.Request
	control *http.ResponseController
	accept  string
}

func (s *Server) exchange(w http.ResponseWriter, r *http.Request) exchange {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	return exchange{Server: s, w: w, r: r, control: http.NewResponseController(w), accept: strings.Join(r.Header.Values("Accept"), ",")}
}

func (x exchange) accepts(mediaType string) bool { return strings.Contains(x.accept, mediaType) }

func (x exchange) serve(ctx context.Context) {
	r, status, err := x.read(ctx)
	if err != nil {
		x.refuseUnread(ctx, status, err)
		return
	}
	op, errs := x.prepare(ctx, r)
	onlyStream := x.accepts(eventStream) && !x.accepts("json")
	switch {
	case errs != nil && onlyStream:
		x.streamOne(&graphql.Response{Errors: errs})
	case errs != nil:
		x.reply(x.statusOf(errs), &graphql.Response{Errors: errs})
	case op.is(ast.Mutation) && x.r.Method == http.MethodGet:
		limit.JobOf(ctx).Stop(0)
		x.w.Header().Set("Allow", http.MethodPost)
		x.refuse(http.StatusMethodNotAllowed, game.Refuse(game.BadInput, "api.mutation-by-get"))
	case op.is(ast.Subscription) && x.accepts(eventStream):
		x.stream(ctx, op)
	case op.is(ast.Subscription):
		limit.JobOf(ctx).Stop(0)
		x.refuse(http.StatusNotAcceptable, game.Refuse(game.BadInput, "api.needs-stream", "type", eventStream))
	case onlyStream:
		x.streamOne(op.answer(ctx))
	default:
		x.reply(http.StatusOK, op.answer(ctx))
	}
}

// read returns a status with its refusal.
func (x exchange) read(ctx context.Context) (r request, status int, err error) {
	if err := limit.JobOf(ctx).Start(ctx); Refusal(ctx, err) != nil {
		return r, http.StatusTooManyRequests, err
	}
	switch x.r.Method {
	case http.MethodGet:
		r, err = x.readURL(ctx)
	case http.MethodPost:
		if mediaType, _, _ := mime.ParseMediaType(x.r.Header.Get("Content-Type")); mediaType != plainJSON {
			return r, http.StatusUnsupportedMediaType, game.Refuse(game.BadInput, "api.bad-content-type", "type", plainJSON)
		}
		err = decode(ctx, x.r.Body, int(min(x.r.ContentLength, MaxRequestBytes+1)), &r)
	default:
		x.w.Header().Set("Allow", "GET, POST")
		return r, http.StatusMethodNotAllowed, game.Refuse(game.BadInput, "api.bad-method")
	}
	switch {
	case pastSize(err):
		return r, http.StatusRequestEntityTooLarge, err
	case game.CodeOf(err) == game.RateLimited:
		return r, http.StatusTooManyRequests, err
	case err != nil || r.Query == "":
		return r, http.StatusBadRequest, game.Refuse(game.BadInput, "api.bad-request")
	}
	return r, http.StatusOK, nil
}

func (x exchange) readURL(ctx context.Context) (request, error) {
	values := x.r.URL.Query()
	r := request{Query: values.Get("query"), OperationName: values.Get("operationName")}
	for name, into := range map[string]any{"variables": &r.Variables, "extensions": &r.Extensions} {
		if text := values.Get(name); text != "" {
			if err := decode(ctx, strings.NewReader(text), len(text), into); err != nil {
				return r, err
			}
		}
	}
	return r, nil
}

// statusOf is for a well-formed request that could not run. Clients of plain
// JSON read errors only under 200.
func (x exchange) statusOf(errs gqlerror.List) int {
	switch {
	case !x.accepts(graphqlJSON):
		return http.StatusOK
	case errs[0].Extensions["code"] == string(game.RateLimited):
		return http.StatusTooManyRequests
	default:
		return http.StatusBadRequest
	}
}

func (x exchange) refuse(status int, refusal error) {
	x.reply(status, refused(words.Speaking(x.r.Context(), words.PreferredBy(x.r.Header)), refusal))
}

// refuseUnread answers at once, and then takes the rest of the body: many clients
// read nothing until they have sent it all, and would see only a broken connection.
func (x exchange) refuseUnread(ctx context.Context, status int, refusal error) {
	_ = x.control.EnableFullDuplex()
	x.refuse(status, refusal)
	_ = x.control.Flush()
	_, _ = io.CopyN(io.Discard, paced{x.r.Body, ctx}, MaxRequestBytes)
	// Closing reads a little more. If net/http did that after the handler, in full duplex, it would panic.
	_ = x.r.Body.Close()
}

func (x exchange) reply(status int, response *graphql.Response) {
	if response == nil {
		return // The client has gone.
	}
	mediaType := plainJSON
	if x.accepts(graphqlJSON) {
		mediaType = graphqlJSON
	}
	x.w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
	var body bytes.Buffer
	writeResponse(&body, response)
	x.w.Header().Set("Content-Length", strconv.Itoa(body.Len()))
	x.w.WriteHeader(status)
	_ = x.write(body.Bytes())
}

func (x exchange) write(text []byte) error {
	for chunk := range slices.Chunk(text, writeChunk) {
		_ = x.control.SetWriteDeadline(time.Now().Add(x.timing.Write))
		if _, err := x.w.Write(chunk); err != nil {
			return err
		}
	}
	return nil
}
