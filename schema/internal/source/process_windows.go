package source

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func isolated() *syscall.SysProcAttr { return nil }

// killAll ends the process tree, which includes the program behind a wrapper script.
func killAll(leader *os.Process) {
	taskkill := exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid))
	if err := taskkill.Run(); err != nil {
		_ = leader.Kill() // This fails if the process has ended already.
	}
}
