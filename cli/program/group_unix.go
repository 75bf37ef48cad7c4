//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// startInGroup starts a command in a process group of its own, out of reach of the terminal's Ctrl-C.
// The group is led by a shell that kills it when a pipe from here closes, as the pipe does however this process ends.
func startInGroup(cmd *exec.Cmd) (end func(), err error) {
	keeper := exec.Command("/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0")
	keeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := keeper.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := keeper.Start(); err != nil {
		return nil, err
	}
	end = func() {
		// The keeper may be stopped, with a program that reached for the terminal.
		_ = syscall.Kill(-keeper.Process.Pid, syscall.SIGKILL)
		lifeline.Close()
		_ = keeper.Wait() // It is always killed.
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: keeper.Process.Pid}
	if err := cmd.Start(); err != nil {
		end()
		return nil, err
	}
	return end, nil
}
