package transport

import (
	"encoding/json"
	"net/http"

	"cardroom/domain/words"
	"cardroom/graph/limit"
)

// Ask answers one of the server's own queries for the sender of a request, as a spectator and within that
// sender's limits. It returns the data, or nil if there was any error.
func (s *Server) Ask(r *http.Request, query string, variables map[string]any) json.RawMessage {
	ctx, leave, err := s.admit(r, Caller{Address: s.proxies.AddressOf(r), Language: words.PreferredBy(r.Header)})
	if err != nil {
		return nil
	}
	defer leave()
	if limit.JobOf(ctx).Start(ctx) != nil {
		return nil
	}
	op, errs := s.prepare(ctx, request{Query: query, Variables: variables})
	if errs != nil {
		return nil
	}
	if response := op.answer(ctx); response != nil && response.Errors == nil {
		return response.Data
	}
	return nil
}
