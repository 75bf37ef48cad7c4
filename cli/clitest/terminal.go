//go:build unix

package clitest

import (
	"io"
	"os"
	"syscall"

	"github.com/charmbracelet/x/termios"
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
	// Ctrl-C is a signal only on the terminal that controls a process.
	p.command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	// A terminal's output ends with an error.
	p.start(func() { _, _ = io.Copy(p.out, keyboard) })
	return p
}

// Echoes says whether the pseudo-terminal shows keys and gathers lines by itself, as a shell expects.
func (p *Process) Echoes() bool {
	p.t.Helper()
	modes, err := termios.GetTermios(int(p.input.(*os.File).Fd()))
	require.NoError(p.t, err)
	return modes.Lflag&syscall.ECHO != 0 && modes.Lflag&syscall.ICANON != 0
}
