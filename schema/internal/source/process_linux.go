package source

import "syscall"

// isolated gives a provider a process group of its own, and ends it even if we are killed.
func isolated() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
