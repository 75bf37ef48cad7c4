package program

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"

	"github.com/mattn/go-shellwords"

	"cardroom/domain/game"
)

// maxAnswerBytes is far above the longest move.
const maxAnswerBytes = 4096

// A process is a running command, with every process that it starts.
type process struct {
	input *os.File
	// printed has the lines of its output, and is closed at their end. flooded then says if one was too long.
	printed chan string
	flooded bool
	// exited is closed once state is known.
	exited chan struct{}
	state  *os.ProcessState
	// stop ends them all, and may be called again.
	stop func()
}

func parse(command string) (*exec.Cmd, error) {
	if runtime.GOOS == "windows" {
		// There a backslash is part of a path, and escapes nothing.
		command = strings.ReplaceAll(command, `\`, `\\`)
	}
	parser := shellwords.NewParser()
	settings, args, err := parser.ParseWithEnvs(command)
	switch {
	case err != nil:
		return nil, errors.New("a quotation mark is not closed, or a bracket is not in quotation marks")
	case parser.Position >= 0:
		return nil, errors.New("no shell reads it, so for | ; & < or > write: sh -c '...'")
	case len(args) == 0:
		return nil, errors.New("it names nothing to run")
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), settings...), os.Stderr
	return cmd, cmd.Err
}

// cannotStart says why in a user's words.
func cannotStart(command string, err error) error {
	if lookup, ok := errors.AsType[*exec.Error](err); ok {
		if err = lookup.Err; errors.Is(err, exec.ErrNotFound) {
			err = fmt.Errorf("%s is no command on the PATH. For a file here, write ./ before its name", game.Quote(lookup.Name))
		}
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf(`the program "%s" cannot be started: %w`, game.Printable(command), err)
}

// Check refuses a command that names nothing to run.
func Check(command string) error {
	cmd, err := parse(command)
	if err == nil {
		_, err = exec.LookPath(cmd.Path)
	}
	if err != nil {
		return cannotStart(command, err)
	}
	return nil
}

func startProcess(command string) (*process, error) {
	cmd, err := parse(command)
	if err != nil {
		return nil, err
	}
	// The pipes are our own, since Wait would close exec's while there is still output to read.
	theirInput, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirInput.Close()
	output, theirOutput, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, input.Close())
	}
	defer theirOutput.Close()
	cmd.Stdin, cmd.Stdout = theirInput, theirOutput
	endGroup, err := startInGroup(cmd)
	if err != nil {
		return nil, errors.Join(err, input.Close(), output.Close())
	}
	p, stopped := &process{input: input, printed: make(chan string), exited: make(chan struct{})}, make(chan struct{})
	endGroup = sync.OnceFunc(endGroup)
	p.stop = sync.OnceFunc(func() {
		_ = cmd.Process.Kill() // It may have left its group, or exited.
		<-p.exited
		close(stopped)
		input.Close()
		output.Close()
	})
	go func() {
		_ = cmd.Wait() // The state says more.
		// What it left behind would hold its pipes open.
		endGroup()
		p.state = cmd.ProcessState
		close(p.exited)
	}()
	go p.read(output, stopped)
	return p, nil
}

func (p *process) read(output *os.File, stopped <-chan struct{}) {
	defer close(p.printed)
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, maxAnswerBytes)
	for lines.Scan() {
		select {
		// PowerShell and .NET may begin with a byte order mark.
		case p.printed <- strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff")):
		case <-stopped:
			return
		}
	}
	p.flooded = errors.Is(lines.Err(), bufio.ErrTooLong)
}
