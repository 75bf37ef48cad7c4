package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"cardroom/db/dbtest"
	"cardroom/graph/apitest"
)

// A bench is one round's database, servers and sockets.
type bench struct {
	ctx      context.Context
	stop     context.CancelFunc
	database string
	cleanups []func() error
	failed   sync.Once
}

func newBench(ctx context.Context, postgres bool) *bench {
	b := &bench{}
	b.ctx, b.stop = context.WithCancel(ctx)
	if postgres {
		server, err := dbtest.StartPostgres()
		b.check(err)
		b.cleanups = append(b.cleanups, server.Remove)
		b.database, err = server.NewDatabase(ctx)
		b.check(err)
		return b
	}
	// The system's folder for temporary files may be in memory, where a commit would cost nothing.
	folder, err := os.MkdirTemp(".tools", "load-")
	b.check(err)
	b.cleanups = append(b.cleanups, func() error { return os.RemoveAll(folder) })
	b.database = filepath.Join(folder, "cardroom.db")
	return b
}

func (b *bench) close() {
	b.stop()
	for _, cleanup := range slices.Backward(b.cleanups) {
		_ = cleanup()
	}
}

// check ends the program on an error, since a figure measured past one would mean nothing.
func (b *bench) check(err error) {
	if err != nil {
		// Closing makes other errors, which would hide this one.
		b.failed.Do(func() {
			b.close()
			log.Fatal(err)
		})
	}
}

func (b *bench) ok(g apitest.Game, err error) apitest.Game {
	b.check(err)
	return g
}

// background runs until the round ends.
func (b *bench) background(run func() error) {
	go func() {
		if err := run(); b.ctx.Err() == nil {
			b.check(err)
		}
	}()
}

type server struct {
	apitest.Client
	*bench
	metrics string
	process *os.Process
}

func (b *bench) serve() server { return b.serveWith("--no-rate-limits") }

func (b *bench) serveWith(flags ...string) server {
	command := exec.Command(os.Getenv("CARDROOM_BIN"), append(flags, "--db", b.database, "--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0")...)
	output, err := command.StdoutPipe()
	b.check(err)
	command.Stderr = command.Stdout
	b.check(command.Start())
	b.cleanups = append(b.cleanups, command.Wait, command.Process.Kill)

	lines, address := bufio.NewScanner(output), regexp.MustCompile(`http://\S+`)
	next := func() string {
		if !lines.Scan() || !address.MatchString(lines.Text()) {
			b.check(io.ErrUnexpectedEOF)
		}
		return address.FindString(lines.Text())
	}
	s := server{bench: b, process: command.Process, metrics: next(), Client: apitest.Client{URL: next()}}
	go func() {
		for trouble := regexp.MustCompile(`level=(WARN|ERROR)|^panic|^fatal`); lines.Scan(); {
			if trouble.MatchString(lines.Text()) {
				log.Print(lines.Text())
			}
		}
	}()
	return s
}

// metric reads one of the server's own figures.
func (s server) metric(name string) float64 {
	response, err := http.Get(s.metrics)
	s.check(err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	s.check(err)
	_, text, _ := strings.Cut(regexp.MustCompile(`(?m)^`+name+` .*`).FindString(string(page)), " ")
	value, err := strconv.ParseFloat(text, 64)
	s.check(err)
	return value
}

func (s server) residentKiB() float64 { return s.metric("process_resident_memory_bytes") / 1024 }

// peakMiB is the most that has been resident, as Linux tells it.
func (s server) peakMiB() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Pid))
	s.check(err)
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kib float64
	_, err = fmt.Sscan(line, &kib)
	s.check(err)
	return kib / 1024
}

// diskMiB is the size of a SQLite database with its side files.
func (b *bench) diskMiB() (mib float64) {
	files, err := filepath.Glob(b.database + "*")
	b.check(err)
	for _, file := range files {
		info, err := os.Stat(file)
		b.check(err)
		mib += float64(info.Size()) / (1 << 20)
	}
	return mib
}
