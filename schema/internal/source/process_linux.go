package source

import "syscall"

// isolated gives a provider a process group of its own, and ends the provider even if this process is killed.
func isolated() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
