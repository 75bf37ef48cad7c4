package clitest

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience bounds a wait that would otherwise hang a failing test.
const patience = 90 * time.Second

// A Computer has a working folder, a database and a state folder of its own.
type Computer struct {
	t   testing.TB
	Dir string
	// Env is added to the environment of its processes.
	Env []string
}

// NewComputer makes one that lasts as long as the test.
func NewComputer(t testing.TB) *Computer {
	t.Helper()
	return &Computer{t: t, Dir: t.TempDir()}
}

// command prepares the program, out of reach of the user's own settings and data.
func (c *Computer) command(args ...string) *exec.Cmd {
	c.t.Helper()
	command := exec.Command(Binary(c.t), args...)
	command.Dir = c.Dir
	inherited := slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, "CARDROOM_") || strings.HasPrefix(setting, "NO_COLOR=")
	})
	own := []string{"XDG_STATE_HOME=" + c.Dir, "XDG_DATA_HOME=" + c.Dir, "LC_ALL=C", "CARDROOM_BOT_DELAY=0s", "CARDROOM_LISTEN=127.0.0.1:0"}
	command.Env = slices.Concat(inherited, own, c.Env)
	return command
}

// A Process is the program while it runs, and what it has printed.
type Process struct {
	t       testing.TB
	command *exec.Cmd
	input   io.WriteCloser
	out     *transcript
	errors  *transcript
	exited  chan struct{}
	// read is how much of the output Await has passed.
	read int
}

// Start runs the program with its input piped.
func (c *Computer) Start(args ...string) *Process {
	c.t.Helper()
	p := c.newProcess(args)
	input, err := p.command.StdinPipe()
	require.NoError(c.t, err)
	p.input, p.command.Stdout = input, p.out
	p.start(func() {})
	return p
}

// Run gives the program its whole input, and waits for it to exit.
func (c *Computer) Run(input string, args ...string) *Process {
	c.t.Helper()
	p := c.newProcess(args)
	p.command.Stdin, p.command.Stdout = strings.NewReader(input), p.out
	p.start(func() {})
	p.Status()
	return p
}

// Serve starts a server, and returns its address.
func (c *Computer) Serve(args ...string) (*Process, string) {
	c.t.Helper()
	p := c.Start(append([]string{"-o"}, args...)...)
	return p, p.Match(`serving at (http://\S+)\s`)[1]
}

func (c *Computer) newProcess(args []string) *Process {
	p := &Process{t: c.t, command: c.command(args...), out: newTranscript(), errors: newTranscript(), exited: make(chan struct{})}
	p.command.Stderr = p.errors
	return p
}

// start calls drain, to read the last of the output, before it counts the process as gone.
func (p *Process) start(drain func()) {
	p.t.Helper()
	require.NoError(p.t, p.command.Start())
	go func() {
		drain()
		_ = p.command.Wait() // Status reports it.
		close(p.exited)
	}()
	p.t.Cleanup(func() {
		p.Kill()
		if p.t.Failed() {
			p.t.Logf("%q printed:\n%s\nand as errors:\n%s", p.command.Args[1:], p.Output(), p.Errors())
		}
	})
}

// Output is all of the standard output so far.
func (p *Process) Output() string { return p.out.String() }

// Errors is all of the standard error so far.
func (p *Process) Errors() string { return p.errors.String() }

// Type sends lines.
func (p *Process) Type(lines ...string) {
	p.t.Helper()
	p.Press(strings.Join(lines, "\n") + "\n")
}

// Press sends keys as they are.
func (p *Process) Press(keys string) {
	p.t.Helper()
	_, err := io.WriteString(p.input, keys)
	require.NoError(p.t, err)
}

// EndInput closes the piped input.
func (p *Process) EndInput() { p.input.Close() }

// Await waits for each text in turn, in the output that no earlier wait has passed.
func (p *Process) Await(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.Match(regexp.QuoteMeta(text))
	}
}

// Match is Await for a regular expression. It returns the match and its groups.
func (p *Process) Match(pattern string) []string {
	p.t.Helper()
	match := p.TryMatch(pattern)
	require.NotNil(p.t, match, "%q never printed %q", p.command.Args[1:], pattern)
	return match
}

// TryMatch returns nil where Match fails the test, so any goroutine may call it.
func (p *Process) TryMatch(pattern string) []string {
	expression, timeout := regexp.MustCompile(pattern), time.After(patience)
	for exited := false; ; {
		unread := p.Output()[p.read:]
		if at := expression.FindStringIndex(unread); at != nil {
			p.read += at[1]
			return expression.FindStringSubmatch(unread)
		}
		if exited {
			return nil
		}
		select {
		case <-p.out.grew:
		case <-p.exited:
			exited = true
		case <-timeout:
			return nil
		}
	}
}

// Interrupt is Ctrl-C.
func (p *Process) Interrupt() {
	p.t.Helper()
	require.NoError(p.t, p.command.Process.Signal(os.Interrupt))
}

// Pid is the process's id.
func (p *Process) Pid() int { return p.command.Process.Pid }

// Kill ends the process without warning.
func (p *Process) Kill() {
	_ = p.command.Process.Kill() // It may have exited already.
	<-p.exited
}

// Status waits for the exit status.
func (p *Process) Status() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.t.Fatalf("%q never exited", p.command.Args[1:])
	}
	return p.command.ProcessState.ExitCode()
}

// Succeeds waits for the exit, and fails the test unless its status is 0.
func (p *Process) Succeeds() *Process {
	p.t.Helper()
	require.Zero(p.t, p.Status(), "the exit status of %q", p.command.Args[1:])
	return p
}

type transcript struct {
	mu   sync.Mutex
	text strings.Builder
	grew chan struct{}
}

func newTranscript() *transcript { return &transcript{grew: make(chan struct{}, 1)} }

func (t *transcript) Write(text []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	select {
	case t.grew <- struct{}{}:
	default:
	}
	return t.text.Write(text)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
