package screen

import "golang.org/x/term"

// takeKeyboard has a console pass each key on, unseen. Ctrl-C then ends the input.
func takeKeyboard(fd int, _ func()) (release func()) {
	found, err := term.MakeRaw(fd)
	if err != nil {
		return func() {}
	}
	return func() { _ = term.Restore(fd, found) }
}
