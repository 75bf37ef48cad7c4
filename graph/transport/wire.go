package transport

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"
)

// A wire is a socket's connection. It gathers what is written between hold and
// flush into one system call, holds no buffer while idle, and never waits long
// for a reader.
type wire struct {
	net.Conn
	patience time.Duration

	mu   sync.Mutex
	held *bytes.Buffer
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func newBuffer() *bytes.Buffer { return buffers.Get().(*bytes.Buffer) }

func freeBuffer(b *bytes.Buffer) {
	if b.Cap() <= writeChunk {
		b.Reset()
		buffers.Put(b)
	}
}

func (w *wire) hold() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.held = newBuffer()
}

func (w *wire) flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	held := w.held
	w.held = nil
	defer freeBuffer(held)
	return w.send(held.Bytes())
}

func (w *wire) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.held == nil {
		return len(p), w.send(p)
	}
	if len(p) <= writeChunk {
		return w.held.Write(p)
	}
	// A long message is not worth a copy.
	defer w.held.Reset()
	if err := w.send(w.held.Bytes()); err != nil {
		return 0, err
	}
	return len(p), w.send(p)
}

func (w *wire) send(p []byte) error {
	for chunk := range slices.Chunk(p, writeChunk) {
		_ = w.SetWriteDeadline(time.Now().Add(w.patience))
		if _, err := w.Conn.Write(chunk); err != nil {
			return err
		}
	}
	return nil
}

// A wiring hands the WebSocket library a wire with small buffers, in place of
// the HTTP server's connection and its 8 KiB.
type wiring struct {
	http.ResponseWriter
	wire *wire
}

func (w wiring) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	// What came with the handshake must be in the new buffer, where the library looks for it.
	early, _ := buffered.Peek(buffered.Reader.Buffered())
	reader := bufio.NewReaderSize(io.MultiReader(bytes.NewReader(early), conn), max(512, len(early)))
	_, _ = reader.Peek(len(early))
	w.wire.Conn = conn
	return w.wire, bufio.NewReadWriter(reader, bufio.NewWriterSize(w.wire, 128)), nil
}
