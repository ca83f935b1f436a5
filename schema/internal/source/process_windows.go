package source

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func isolated() *syscall.SysProcAttr { return nil }

// killAll ends the process tree, which takes in the program behind a wrapper script.
func killAll(leader *os.Process) {
	if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run() != nil {
		_ = leader.Kill() // it fails if it has ended already
	}
}
