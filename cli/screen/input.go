package screen

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"cardroom/domain/game"
)

// maxLineBytes is above any move or message. The rest of a longer line is dropped.
const maxLineBytes = 4096

func readLines(in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		reader := bufio.NewReaderSize(in, maxLineBytes)
		for {
			start, more, err := reader.ReadLine()
			if err != nil {
				return
			}
			lines <- strings.TrimSpace(strings.TrimPrefix(string(start), "\ufeff"))
			for more {
				_, more, _ = reader.ReadLine()
			}
		}
	}()
	return lines
}

// Ask prints a question, and the prompt if someone is typing.
func (s *Screen) Ask(question string) {
	s.Say(Strong(question))
	if s.Typed {
		s.showPrompt()
	}
}

func (s *Screen) showPrompt() {
	if !s.prompting {
		s.prompting = true
		fmt.Fprint(s.out, prompt)
	}
}

// Lines is the input, for a caller that waits for other things too. It is closed
// at the end of input. Give each line to Accept before acting on it.
func (s *Screen) Lines() <-chan string {
	if s.canInsert() {
		s.showPrompt()
	}
	return s.lines()
}

// Accept ends the prompt. It repeats a piped line, so that the output reads as a dialogue.
func (s *Screen) Accept(line string) {
	s.prompting = false
	if !s.Typed {
		s.Say(prompt + game.Printable(line))
	}
}

// Read waits for a line. It reports false at the end of input or of the context.
func (s *Screen) Read(ctx context.Context) (string, bool) {
	select {
	case line, ok := <-s.Lines():
		if ok && ctx.Err() == nil {
			s.Accept(line)
			return line, true
		}
	case <-ctx.Done():
	}
	s.EndPrompt()
	return "", false
}

// EndPrompt leaves a prompt that will get no answer.
func (s *Screen) EndPrompt() {
	if !s.prompting {
		return
	}
	s.prompting = false
	if s.canInsert() {
		fmt.Fprint(s.out, "\r"+ansi.EraseLineRight)
	} else {
		fmt.Fprintln(s.out)
	}
}
