//go:build unix

package source

import (
	"os"
	"syscall"
)

// killAll ends the process group, which includes the program behind a wrapper script.
func killAll(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // This fails if the processes have ended already.
}
