//go:build unix

package screen

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/charmbracelet/x/termios"
	"golang.org/x/term"
)

// takeKeyboard has a terminal pass each key on, unseen. Unlike raw mode this leaves it
// Ctrl-C and Ctrl-Z, and the line ends of whatever else writes to it, such as a server's log.
func takeKeyboard(fd int, redraw func()) (release func()) {
	found, err := term.GetState(fd)
	if err != nil {
		return func() {}
	}
	take := func() {
		if modes, err := termios.GetTermios(fd); err == nil {
			//nolint:unconvert // The speeds' type differs between systems.
			_ = termios.SetTermios(fd, uint32(modes.Ispeed), uint32(modes.Ospeed), map[termios.CC]uint8{termios.QUIT: noKey},
				nil, nil, nil, map[termios.L]bool{termios.ICANON: false, termios.ECHO: false})
		}
	}
	take()
	// A shell puts its own modes back while the program is stopped.
	resumed, done := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(resumed, syscall.SIGCONT)
	go func() {
		defer close(done)
		for range resumed {
			take()
			go redraw()
		}
	}()
	return func() {
		signal.Stop(resumed)
		close(resumed)
		<-done
		_ = term.Restore(fd, found)
	}
}

// noKey is in no UTF-8 text. It takes the place of Ctrl-\, which would end the program with the keyboard still taken.
const noKey = 0xff
