package transport

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"runtime"

	"cardroom/domain/game"
	"cardroom/domain/words"
	"cardroom/graph/limit"
)

const (
	// MaxRequestBytes bounds a body or a socket's message. It has room for the largest record.
	MaxRequestBytes = 5 << 20
	// MaxRequestValues bounds its JSON, since a value of two bytes can take a hundred once decoded.
	MaxRequestValues = 5000

	valueBytes = 100
	// A request this small is not counted as memory, so that a move is never refused for want of it.
	smallRequestBytes = 16 << 10
	// One value of work is so many bytes read, and so many decoded.
	readPerValue, decodedPerValue = 256, 32
	longRead                      = 8 << 10
)

var (
	errTooLarge      = game.Refuse(game.BadInput, "api.large-request", "megabytes", MaxRequestBytes>>20)
	errTooManyValues = game.Refuse(game.BadInput, "api.many-values", "count", words.Number(MaxRequestValues))
)

func pastSize(err error) bool { return errors.Is(err, errTooLarge) || errors.Is(err, errTooManyValues) }

// A request is an operation as a client sends it.
type request struct {
	Query         string         `json:"query"`
	OperationName string         `json:"operationName"`
	Variables     map[string]any `json:"variables"`
	Extensions    map[string]any `json:"extensions"`
}

// decode reads one JSON value and nothing after it, as work and memory of the context's
// job. size is what the sender says that it will send, or else 0 or less.
func decode(ctx context.Context, r io.Reader, size int, into any) error {
	job, text := limit.JobOf(ctx), newBuffer()
	defer freeBuffer(text)
	m := meter{Reader: paced{r, ctx}, job: job}
	if err := m.hold(size); err != nil {
		return err
	}
	if size > writeChunk {
		// Unlike Grow, this touches no page before its bytes arrive.
		text = bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	}
	if _, err := text.ReadFrom(&m); err != nil {
		return err
	}
	defer job.Stop(0)
	if err := job.Spend(ctx, m.values+m.bytes/decodedPerValue); err != nil {
		return err
	}
	decoder := json.NewDecoder(text)
	// gqlgen takes an Int from a json.Number, but not from a float64.
	decoder.UseNumber()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return cmp.Or(err, errors.New("text follows the JSON"))
	}
	return nil
}

// paced reads no faster than its job's address may.
type paced struct {
	io.Reader
	ctx context.Context
}

func (p paced) Read(into []byte) (int, error) {
	n, err := p.Reader.Read(into)
	if n < readPerValue {
		return n, err
	}
	if n >= longRead {
		// A read from a fast sender never blocks, so each of many would keep a core for its whole time slice.
		runtime.Gosched()
	}
	return n, cmp.Or(limit.JobOf(p.ctx).Pace(p.ctx, n/readPerValue), err)
}

// A meter measures JSON as it arrives, and stops at the first byte past a limit.
type meter struct {
	io.Reader
	job                 *limit.Job
	bytes, values, held int
	inText, escaped     bool
}

func (m *meter) Read(into []byte) (int, error) {
	n, err := m.Reader.Read(into[:min(len(into), writeChunk)])
	m.measure(into[:n])
	if m.values > MaxRequestValues {
		return 0, errTooManyValues
	}
	return n, cmp.Or(m.hold(m.bytes), err)
}

// hold counts the memory of a request of some size. That is three times its
// size: a growing buffer is up to twice its text, and then there is what it decodes to.
func (m *meter) hold(size int) error {
	if size > MaxRequestBytes {
		return errTooLarge
	}
	more := 3*size + valueBytes*m.values - smallRequestBytes - m.held
	if more <= 0 {
		return nil
	}
	m.held += more
	return m.job.Hold(more)
}

// measure counts a value for each comma and each opening bracket, which is never too few.
func (m *meter) measure(text []byte) {
	m.bytes += len(text)
	for _, c := range text {
		switch {
		case m.escaped:
			m.escaped = false
		case c == '"':
			m.inText = !m.inText
		case m.inText:
			m.escaped = c == '\\'
		case c == ',' || c == '[' || c == '{':
			m.values++
		}
	}
}
