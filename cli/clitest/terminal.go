package clitest

import (
	"io"

	"github.com/creack/pty"
	"github.com/stretchr/testify/require"
)

// StartTyped runs the program on a pseudo-terminal, as a person would. Its
// output then holds what was typed, and any escape sequences.
func (c *Computer) StartTyped(args ...string) *Process {
	c.t.Helper()
	keyboard, terminal, err := pty.Open()
	require.NoError(c.t, err)
	defer terminal.Close()
	c.t.Cleanup(func() { keyboard.Close() })
	require.NoError(c.t, pty.Setsize(keyboard, &pty.Winsize{Rows: 24, Cols: 80}))
	p := c.newProcess(args)
	p.command.Env = append(p.command.Env, "TERM=xterm")
	p.input, p.command.Stdin, p.command.Stdout = keyboard, terminal, terminal
	// A terminal's output ends with an error.
	p.start(func() { _, _ = io.Copy(p.out, keyboard) })
	return p
}
