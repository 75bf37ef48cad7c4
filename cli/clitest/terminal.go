package clitest

import (
	"io"

	"github.com/creack/pty"
)

// StartTyped runs the program on a pseudo-terminal, as a person would. Its
// output then holds what was typed, and any escape sequences.
func (c *Computer) StartTyped(args ...string) *Process {
	c.t.Helper()
	keyboard, terminal, err := pty.Open()
	if err != nil {
		c.t.Fatal(err)
	}
	defer terminal.Close()
	c.t.Cleanup(func() { keyboard.Close() })
	if err := pty.Setsize(keyboard, &pty.Winsize{Rows: 24, Cols: 80}); err != nil {
		c.t.Fatal(err)
	}
	p := c.newProcess(args)
	p.command.Env = append(p.command.Env, "TERM=xterm")
	p.input, p.command.Stdin, p.command.Stdout = keyboard, terminal, terminal
	// A terminal's output ends with an error.
	p.start(func() { _, _ = io.Copy(p.out, keyboard) })
	return p
}
