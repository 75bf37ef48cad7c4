package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"

	"github.com/prometheus/procfs"
)

// A process is a server of any kind, measured from outside.
type process struct {
	*bench
	proc procfs.Proc
}

// start runs a server until the round ends, and returns the first addresses that it prints.
func (b *bench) start(addresses int, program string, args ...string) (process, []string) {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "NODE_ENV=production")
	output, err := command.StdoutPipe()
	b.check(err)
	command.Stderr = command.Stdout
	b.check(command.Start())
	b.cleanups = append(b.cleanups, command.Wait, command.Process.Kill)

	var urls []string
	lines, address := bufio.NewScanner(output), regexp.MustCompile(`http://\S+`)
	for len(urls) < addresses {
		if !lines.Scan() || !address.MatchString(lines.Text()) {
			b.check(fmt.Errorf("%s did not start: %s", program, lines.Text()))
		}
		urls = append(urls, address.FindString(lines.Text()))
	}
	go func() {
		for trouble := regexp.MustCompile(`level=(WARN|ERROR)|^panic|^fatal|Error`); lines.Scan(); {
			if trouble.MatchString(lines.Text()) {
				log.Print(lines.Text())
			}
		}
	}()
	proc, err := procfs.NewProc(command.Process.Pid)
	b.check(err)
	return process{b, proc}, urls
}

func (p process) cpuSeconds() float64 {
	stat, err := p.proc.Stat()
	p.check(err)
	return stat.CPUTime()
}

func (p process) status() procfs.ProcStatus {
	status, err := p.proc.NewStatus()
	p.check(err)
	return status
}

func (p process) residentKiB() float64 { return float64(p.status().VmRSS) / (1 << 10) }

// peakMiB is the most that has been resident.
func (p process) peakMiB() float64 { return float64(p.status().VmHWM) / (1 << 20) }
