package screen

import (
	"bytes"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

// An editor reads lines key by key, and keeps the one being typed below whatever is printed.
type editor struct {
	in, out  *os.File
	terminal *term.Terminal
	// offers are what Tab completes.
	offers atomic.Pointer[[]string]
	// uneven says that a letter was typed which is not one column wide, as the terminal takes all to be.
	uneven atomic.Bool

	mu sync.Mutex
	// release gives the keyboard back. It is nil until the first line is wanted.
	release func()
	// reading says that the prompt is up, and closed that it never will be again.
	reading, closed bool
}

func newEditor(in, out *os.File) *editor {
	e := &editor{in: in, out: out}
	e.terminal = term.NewTerminal(keyboard{e}, prompt)
	e.terminal.History = history{e.terminal.History}
	e.terminal.AutoCompleteCallback = e.pressed
	e.offers.Store(new([]string))
	return e
}

// open takes the keyboard, unless it has it.
func (e *editor) open() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.release == nil && !e.closed {
		e.release = takeKeyboard(int(e.in.Fd()), e.redraw)
	}
}

// close takes the prompt away, and leaves the terminal as it was found.
func (e *editor) close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed {
		return
	}
	if e.closed = true; e.reading {
		_, _ = io.WriteString(e.out, "\r"+ansi.EraseScreenBelow)
	}
	if e.release != nil {
		e.release()
	}
}

func (e *editor) setReading(reading bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.reading = reading
}

// read begins one line. The channel gives it, or is closed at the end of input.
func (e *editor) read(secret bool) <-chan string {
	e.open()
	e.fit()
	e.setReading(true)
	lines := make(chan string, 1)
	go func() {
		read := e.terminal.ReadLine
		if secret {
			read = func() (string, error) { return e.terminal.ReadPassword(prompt) }
		}
		line, err := read()
		e.setReading(false)
		if err != nil {
			_, _ = io.WriteString(keyboard{e}, "\r\n")
			e.close()
			close(lines)
			return
		}
		lines <- strings.TrimSpace(line)
	}()
	return lines
}

// Write prints above the prompt.
func (e *editor) Write(text []byte) (int, error) {
	e.mu.Lock()
	reading, closed := e.reading, e.closed
	e.mu.Unlock()
	if closed {
		return e.out.Write(text)
	}
	if reading {
		e.fit()
		// The terminal wipes no row below the cursor's, and misjudges the width of some letters.
		text = append([]byte("\r"+ansi.EraseScreenBelow), text...)
	}
	return e.terminal.Write(text)
}

func (e *editor) redraw() { _, _ = e.Write(nil) }

// fit follows the window's size. Asking before each change needs no signal, which Windows lacks.
func (e *editor) fit() {
	if width, height, err := term.GetSize(int(e.out.Fd())); err == nil && width > 0 {
		if e.uneven.Load() {
			// So many letters fit a row, however wide they are.
			width /= 2
		}
		_ = e.terminal.SetSize(width, height)
	}
}

func (e *editor) pressed(line string, at int, key rune) (string, int, bool) {
	if key != '\t' {
		if unicode.IsGraphic(key) && ansi.StringWidth(string(key)) != 1 && !e.uneven.Swap(true) {
			e.fit()
		}
		return "", 0, false
	}
	typed := strings.TrimLeft(line[:at], " ")
	completed, choices := complete(typed, *e.offers.Load())
	if len(choices) > 0 {
		width, _, _ := term.GetSize(int(e.out.Fd()))
		_, _ = io.WriteString(e, inRows(choices, width))
	}
	return completed + line[at:], len(completed), true
}

// A keyboard is the editor's two files, as the terminal sees them.
type keyboard struct{ *editor }

// otherKeys are spellings of Home, End, the arrows and the moves by a word that the terminal does not know.
var otherKeys = strings.NewReplacer(
	"\x1b[1~", "\x1b[H", "\x1b[4~", "\x1b[F", "\x1bOH", "\x1b[H", "\x1bOF", "\x1b[F",
	"\x1bOA", "\x1b[A", "\x1bOB", "\x1b[B", "\x1bOC", "\x1b[C", "\x1bOD", "\x1b[D",
	"\x1b[1;5C", "\x1b[1;3C", "\x1b[1;5D", "\x1b[1;3D",
)

func (k keyboard) Read(keys []byte) (int, error) {
	if k.uneven.Load() {
		k.redraw()
	}
	n, err := k.in.Read(keys)
	k.fit()
	// Escape by itself would swallow what is typed next, up to a letter.
	if bytes.Equal(keys[:n], []byte{ansi.ESC}) {
		return 0, err
	}
	return copy(keys, otherKeys.Replace(string(keys[:n]))), err
}

// Write is silent once the editor is closed, since a line may still be being read.
func (k keyboard) Write(text []byte) (int, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.closed {
		return len(text), nil
	}
	return k.out.Write(text)
}

// A history leaves out empty lines and repeats. It lasts for one run, and is written nowhere.
type history struct{ term.History }

func (h history) Add(line string) {
	if strings.TrimSpace(line) != "" && (h.Len() == 0 || h.At(0) != line) {
		h.History.Add(line)
	}
}
