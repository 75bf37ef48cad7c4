// Package screen is a dialogue in lines, typed at a terminal or piped.
package screen

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"cardroom/domain/game"
)

const prompt = "> "

// A Screen is used by one goroutine.
type Screen struct {
	// Typed says that a person types the input, and Watched that one reads the output.
	Typed, Watched bool

	out   *colorprofile.Writer
	lines func() <-chan string
	// prompting says that the cursor stands after the prompt.
	prompting bool
}

// New makes a screen, which has colour only on a terminal and without NO_COLOR.
// It reads nothing until a line is wanted.
func New(in io.Reader, out io.Writer) *Screen {
	s := &Screen{Typed: isTerminal(in), Watched: isTerminal(out), out: &colorprofile.Writer{Forward: out, Profile: colorprofile.NoTTY}}
	s.lines = sync.OnceValue(func() <-chan string { return readLines(in) })
	if s.Watched && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" {
		s.out.Profile = colorprofile.ANSI
		lipgloss.EnableLegacyWindowsANSI(out.(*os.File))
	}
	return s
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Say prints lines. Text from outside the program must be printable already.
func (s *Screen) Say(lines ...string) {
	if !s.canInsert() {
		s.EndPrompt()
	}
	for _, line := range lines {
		if s.prompting {
			s.insert(line)
		} else {
			fmt.Fprintln(s.out, line)
		}
	}
}

// Paragraph prints a long text, which on a terminal is broken between words.
func (s *Screen) Paragraph(text string) {
	s.Say(strings.Split(ansi.Wordwrap(text, s.width(), ""), "\n")...)
}

// width is the terminal's, or 0 where there is none.
func (s *Screen) width() int {
	if !s.Watched {
		return 0
	}
	width, _, _ := term.GetSize(int(s.out.Forward.(*os.File).Fd()))
	return width
}

// Complain prints a refusal as a sentence.
func (s *Screen) Complain(err error) {
	reason := game.Printable(err.Error())
	first, size := utf8.DecodeRuneInString(reason)
	s.Say(Alert(string(unicode.ToUpper(first)) + reason[size:] + "."))
}

func (s *Screen) canInsert() bool { return s.Typed && s.out.Profile != colorprofile.NoTTY }

// insert prints above the prompt, so that news never tears what is being typed.
// It scrolls to make room, and then pushes the prompt's row down into it.
func (s *Screen) insert(line string) {
	rows := 1 + strings.Count(ansi.Hardwrap(line, s.width(), true), "\n")
	fmt.Fprint(s.out, strings.Repeat(ansi.Index, rows)+ansi.CursorUp(rows)+ansi.SaveCursor+
		ansi.InsertLine(rows)+"\r"+line+ansi.RestoreCursor+ansi.CursorDown(rows))
}
