// Package dbtest gives tests real databases: SQLite files, and a throwaway PostgreSQL.
package dbtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
)

// A Postgres is a server of our own. It listens only on a socket in its folder,
// so it needs no port.
type Postgres struct {
	folder, programs string
	databases        atomic.Int64
}

// Password is in every URL, so that tests can look for it where it must not be.
const Password = "sesame-0pen"

// StartPostgres makes and starts a server.
func StartPostgres() (*Postgres, error) {
	programs, err := findPrograms()
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "cardroom-pg-")
	if err != nil {
		return nil, err
	}
	p := &Postgres{folder: folder, programs: programs}
	if os.Geteuid() == 0 {
		if err := exec.Command("chown", "nobody", folder).Run(); err != nil {
			return nil, err
		}
	}
	if err := p.run("initdb", "--pgdata=data", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"); err != nil {
		return nil, err
	}
	return p, p.Start()
}

func findPrograms() (string, error) {
	// Debian keeps the server's programs off the PATH.
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1]), nil
	}
	initdb, err := exec.LookPath("initdb")
	if err != nil {
		return "", errors.New("PostgreSQL is not installed: run `make test`, which installs it or says how")
	}
	return filepath.Dir(initdb), nil
}

func (p *Postgres) run(program string, args ...string) error {
	command := exec.Command(filepath.Join(p.programs, program), args...)
	if os.Geteuid() == 0 {
		// PostgreSQL refuses to run as root.
		command = exec.Command("runuser", append([]string{"-u", "nobody", "--"}, command.Args...)...)
	}
	command.Dir = p.folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}

// Start starts a server that was stopped.
func (p *Postgres) Start() error {
	return p.run("pg_ctl", "start", "--pgdata=data", "--log=log", "--wait", "-o", "-c listen_addresses='' -c max_connections=200 -k '"+p.folder+"'")
}

// Crash stops the server without warning its clients.
func (p *Postgres) Crash() error {
	return p.run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate", "--wait")
}

// Remove stops the server and deletes its files.
func (p *Postgres) Remove() error { return errors.Join(p.Crash(), os.RemoveAll(p.folder)) }

// NewDatabase makes an empty database and returns its URL.
func (p *Postgres) NewDatabase(ctx context.Context) (string, error) {
	conn, err := pgx.Connect(ctx, p.url("postgres"))
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	name := fmt.Sprintf("test%d", p.databases.Add(1))
	_, err = conn.Exec(ctx, "CREATE DATABASE "+name)
	return p.url(name), err
}

// Socket is the folder of the server's socket, which clients give as its host.
func (p *Postgres) Socket() string { return p.folder }

// Programs is the folder of PostgreSQL's programs.
func (p *Postgres) Programs() string { return p.programs }

func (p *Postgres) url(database string) string {
	return "postgres://postgres:" + Password + "@/" + database + "?host=" + url.QueryEscape(p.folder)
}
