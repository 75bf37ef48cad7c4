// Package screen is a dialogue in lines, typed at a terminal or piped.
package screen

import (
	"fmt"
	"io"
	"os"
	"sync"
	"unicode"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"

	"cardroom/domain/game"
)

const prompt = "> "

// A Screen is used by one goroutine.
type Screen struct {
	// Typed says that a person types the input, and Watched that one reads the output.
	Typed, Watched bool

	out *colorprofile.Writer
	// window is the output, if that is a terminal.
	window *os.File

	// editor is nil unless a person types at the terminal that shows the output, and editing is the line that it reads.
	editor  *editor
	editing <-chan string

	// Without an editor, lines are read whole, and prompting says that the cursor stands after the prompt.
	lines     func() <-chan string
	prompting bool
}

// New makes a screen, which has colour only on a terminal and without NO_COLOR.
// It reads nothing until a line is wanted, and must then be closed.
func New(in io.Reader, out io.Writer) *Screen {
	s := &Screen{Typed: isTerminal(in), Watched: isTerminal(out), out: &colorprofile.Writer{Forward: out, Profile: colorprofile.NoTTY}}
	s.lines = sync.OnceValue(func() <-chan string { return readLines(in) })
	if s.Watched {
		s.window = out.(*os.File)
	}
	if !s.Watched || os.Getenv("TERM") == "dumb" {
		return s
	}
	lipgloss.EnableLegacyWindowsANSI(s.window)
	if os.Getenv("NO_COLOR") == "" {
		s.out.Profile = colorprofile.ANSI
	}
	if s.Typed {
		s.editor = newEditor(in.(*os.File), s.window)
		s.out.Forward = s.editor
	}
	return s
}

// Aside prints lines to standard error, as Say does to the output.
func Aside(lines ...string) { New(nil, os.Stderr).Say(lines...) }

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Say prints lines, which on a terminal are broken between words. Text from outside the program must be printable already.
func (s *Screen) Say(lines ...string) {
	s.endPrompt()
	for _, line := range lines {
		fmt.Fprintln(s.out, wrap(line, s.width()))
	}
}

// width is the terminal's, or 0 where there is none.
func (s *Screen) width() int {
	if !s.Watched {
		return 0
	}
	width, _, _ := term.GetSize(int(s.window.Fd()))
	return width
}

// Complain prints a refusal as a sentence.
func (s *Screen) Complain(err error) {
	reason := game.Printable(Reason(err))
	first, size := utf8.DecodeRuneInString(reason)
	s.Say(Alert(string(unicode.ToUpper(first)) + reason[size:] + "."))
}
