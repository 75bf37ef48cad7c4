package screen

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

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
	if s.editor != nil {
		s.editor.open()
	}
	s.Say(Strong(question))
	if s.Typed && s.editor == nil {
		s.prompting = true
		fmt.Fprint(s.out, prompt)
	}
}

// Lines is the input, for a caller that waits for other things too. It is closed
// at the end of input. Give each line to Accept before acting on it.
func (s *Screen) Lines() <-chan string { return s.next(false) }

func (s *Screen) next(secret bool) <-chan string {
	if s.editor == nil {
		return s.lines()
	}
	if s.editing == nil {
		s.editing = s.editor.read(secret)
	}
	return s.editing
}

// Accept ends the prompt. It repeats a piped line, so that the output reads as a dialogue.
func (s *Screen) Accept(line string) {
	s.prompting, s.editing = false, nil
	if !s.Typed {
		s.Say(prompt + game.Printable(line))
	}
}

// Read waits for a line, which Tab completes from the offers. It reports false at the end of input or of the context.
func (s *Screen) Read(ctx context.Context, offers ...string) (string, bool) {
	s.Offer(offers...)
	return s.await(ctx, s.Lines())
}

// ReadSecret is Read for a line that the editor neither shows nor keeps in its history.
func (s *Screen) ReadSecret(ctx context.Context) (string, bool) { return s.await(ctx, s.next(true)) }

func (s *Screen) await(ctx context.Context, lines <-chan string) (string, bool) {
	select {
	case line, ok := <-lines:
		if ok && ctx.Err() == nil {
			s.Accept(line)
			return line, true
		}
	case <-ctx.Done():
	}
	s.endPrompt()
	return "", false
}

// endPrompt leaves a prompt that has no editor to move it.
func (s *Screen) endPrompt() {
	if s.prompting {
		s.prompting = false
		fmt.Fprintln(s.out)
	}
}

// Close gives the keyboard back, after which the screen can only print. Any goroutine may call it.
func (s *Screen) Close() {
	if s.editor != nil {
		s.editor.close()
	}
}
