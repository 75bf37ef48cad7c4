package transport

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"cardroom/domain/game"
	"cardroom/domain/words"
	"cardroom/graph/limit"
)

const (
	subprotocol = "graphql-transport-ws"
	// MaxOperations is how many operations one socket may have running.
	MaxOperations = 50
	// lastAnswers is how long operations may run on once the server is stopping.
	lastAnswers = 4 * time.Second
)

// The protocol's close codes.
const (
	closeBadMessage   websocket.StatusCode = 4400
	closeUnauthorized websocket.StatusCode = 4401
	closeBadProtocol  websocket.StatusCode = 4406
	closeInitTimeout  websocket.StatusCode = 4408
	closeDuplicateID  websocket.StatusCode = 4409
	closeSecondInit   websocket.StatusCode = 4429
)

// A socket speaks graphql-transport-ws with one client.
type socket struct {
	server *Server
	conn   *websocket.Conn
	wire   wire
	// writing keeps the messages of one send together.
	writing sync.Mutex
	// ctx is nil until connection_init, and then has the caller.
	ctx    context.Context
	caller Caller
	// timer is first the time for connection_init, and then that of the next ping.
	timer *time.Timer

	mu         sync.Mutex
	operations map[string]*socketOperation
	// closed says that no operation may begin. answering counts those that have and are not subscriptions yet.
	closed    bool
	answering sync.WaitGroup
	// unanswered is the count in answering. It includes operations whose id is free again.
	unanswered atomic.Int64
}

type clientMessage struct {
	ID      string `json:"id"`
	Type    string `json:"type"`
	Payload struct {
		request
		headers
		// Headers is where some clients give those. Others put anything there.
		Headers json.RawMessage `json:"headers"`
	} `json:"payload"`
}

// headers are read in any letter case, as encoding/json reads every key.
type headers struct {
	Authorization string `json:"Authorization"`
	Language      string `json:"Accept-Language"`
}

// introduce adds what a connection_init says of its caller to what the handshake said.
func (m *clientMessage) introduce(caller *Caller) {
	var nested headers
	_ = json.Unmarshal(m.Payload.Headers, &nested)
	caller.Token = cmp.Or(bearer(m.Payload.Authorization), bearer(nested.Authorization), caller.Token)
	if preference := cmp.Or(m.Payload.Language, nested.Language); preference != "" {
		caller.Language = words.Preferred(preference)
	}
}

// upgrade returns at once, so that the HTTP server lets go of the request.
func (s *Server) upgrade(w http.ResponseWriter, r *http.Request, caller Caller, disconnect func()) {
	k := &socket{server: s, caller: caller, wire: wire{patience: s.timing.Write}, operations: map[string]*socketOperation{}}
	// Any origin may connect: the API reads no cookie, so another site's page is only a spectator.
	conn, err := websocket.Accept(wiring{w, &k.wire}, r, &websocket.AcceptOptions{Subprotocols: []string{subprotocol}, InsecureSkipVerify: true})
	if err != nil {
		disconnect()
		return
	}
	k.conn = conn
	conn.SetReadLimit(-1) // The meter refuses a long message in the protocol's way.
	go func() {
		defer disconnect()
		k.serve()
	}()
}

func (k *socket) serve() {
	s := k.server
	s.mu.Lock()
	s.sockets[k] = struct{}{}
	s.mu.Unlock()
	k.timer = time.AfterFunc(s.timing.Init, func() { _ = k.conn.Close(closeInitTimeout, "Connection initialisation timeout") })

	if fault, ok := errors.AsType[websocket.CloseError](k.read()); ok {
		_ = k.conn.Close(fault.Code, fault.Reason)
	}
	_ = k.conn.CloseNow()
	k.timer.Stop()

	k.stopOperations()
	s.mu.Lock()
	delete(s.sockets, k)
	s.mu.Unlock()
}

func (k *socket) stopOperations() {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, op := range k.operations {
		op.stop()
	}
}

// fault closes a socket, with a reason of at most 123 bytes.
func fault(code websocket.StatusCode, reason string) error {
	return websocket.CloseError{Code: code, Reason: reason}
}

// read handles messages until the connection fails, or the client is at fault.
func (k *socket) read() error {
	if k.conn.Subprotocol() != subprotocol {
		return fault(closeBadProtocol, "Use the subprotocol "+subprotocol)
	}
	for handled := make(chan error); ; {
		_, r, err := k.conn.Reader(context.Background())
		if err != nil {
			return err
		}
		// Handling a message here would double the stack that an idle socket keeps.
		go func() { handled <- k.handle(r) }()
		if err := <-handled; err != nil {
			return err
		}
	}
}

func receive(ctx context.Context, r io.Reader) (message clientMessage, err error) {
	if err = limit.JobOf(ctx).Start(ctx); err == nil {
		err = decode(ctx, r, 0, &message)
	}
	return message, err
}

func (k *socket) handle(r io.Reader) error {
	job := k.server.limits.Open(k.caller.Address)
	message, err := receive(limit.With(context.Background(), job), r)
	if err == nil && message.Type == "subscribe" {
		return k.begin(job, message.ID, message.Payload.request)
	}
	job.Close()
	switch {
	case pastSize(err):
		return websocket.CloseError{Code: websocket.StatusMessageTooBig, Reason: err.Error()}
	case game.CodeOf(err) == game.RateLimited:
		return websocket.CloseError{Code: websocket.StatusTryAgainLater, Reason: err.Error()}
	case err != nil:
		return fault(closeBadMessage, "Invalid message")
	}
	switch message.Type {
	case "connection_init":
		return k.init(&message)
	case "complete":
		k.cancel(message.ID)
	case "ping":
		k.send([]byte(`{"type":"pong"}`))
	case "pong":
	default:
		return fault(closeBadMessage, "Invalid message")
	}
	return nil
}

func (k *socket) init(message *clientMessage) error {
	if k.ctx != nil {
		return fault(closeSecondInit, "Too many initialisation requests")
	}
	message.introduce(&k.caller)
	k.ctx = WithCaller(context.Background(), k.caller)
	k.timer.Stop()
	k.mu.Lock()
	k.timer = time.AfterFunc(k.server.timing.Ping, k.ping)
	k.mu.Unlock()
	k.send([]byte(`{"type":"connection_ack"}`))
	return nil
}

// ping finds out a client that has gone, or stopped reading, while there is nothing to send it.
func (k *socket) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), k.server.timing.Ping)
	defer cancel()
	if k.conn.Ping(ctx) != nil {
		_ = k.conn.CloseNow()
		return
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.timer.Reset(k.server.timing.Ping)
	// A game grows without waking those who follow only its seats, and must be weighed again.
	for _, op := range k.operations {
		op.wake()
	}
}

// send writes messages in one system call, and drops a client that does not take them.
func (k *socket) send(messages ...[]byte) {
	k.writing.Lock()
	defer k.writing.Unlock()
	k.wire.hold()
	var err error
	for _, message := range messages {
		err = errors.Join(err, k.conn.Write(context.Background(), websocket.MessageText, message))
	}
	if errors.Join(err, k.wire.flush()) != nil {
		_ = k.conn.CloseNow()
	}
}

// goAway lets the operations in hand be answered, and then tells the client to come back.
func (k *socket) goAway() {
	k.mu.Lock()
	k.closed = true
	k.mu.Unlock()
	impatience := time.AfterFunc(lastAnswers, k.stopOperations)
	k.answering.Wait()
	impatience.Stop()
	// A client that does not answer the goodbye is not waited for.
	cut := time.AfterFunc(time.Second, func() { _ = k.wire.Close() })
	defer cut.Stop()
	_ = k.conn.Close(websocket.StatusGoingAway, "The server is stopping")
}
