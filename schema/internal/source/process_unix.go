//go:build unix

package source

import (
	"os"
	"syscall"
)

// killAll ends the process group, which takes in the program behind a wrapper script.
func killAll(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // it fails if they have ended already
}
