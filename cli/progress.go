package cli

import (
	"fmt"
	"io"
	"strings"

	"cardroom/cli/screen"
)

// A progressBar redraws one line of a terminal, and writes nothing anywhere else.
type progressBar struct {
	out   io.Writer
	total int
	line  string
}

func newProgressBar(out io.Writer, total int) *progressBar {
	if !screen.New(nil, out).Watched {
		out = io.Discard
	}
	return &progressBar{out: out, total: total}
}

func (b *progressBar) show(done int) {
	const width = 40
	line := fmt.Sprintf("[%-*s] %3d%%", width, strings.Repeat("#", width*done/b.total), 100*done/b.total)
	if line != b.line {
		b.line = line
		fmt.Fprint(b.out, "\r"+line)
	}
}

func (b *progressBar) clear() {
	if b.line != "" {
		fmt.Fprint(b.out, "\r"+strings.Repeat(" ", len(b.line))+"\r")
	}
}
