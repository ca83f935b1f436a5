//go:build unix && !linux

package source

import "syscall"

// isolated gives a provider a process group of its own.
func isolated() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
