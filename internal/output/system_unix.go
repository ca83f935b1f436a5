//go:build unix

package output

import (
	"errors"
	"os"
	"syscall"
)

// plainFile means nothing to a file on disk, but spares package os four system calls in opening one.
const plainFile = syscall.O_NONBLOCK

// tryLock locks the folder itself, which needs no lock file. On a file system without locks,
// as some network ones are, the run goes ahead without one.
func tryLock(root *os.Root) (unlock func(), err error) {
	dir, err := root.Open(".")
	if err != nil {
		return nil, err
	}
	err = syscall.Flock(int(dir.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		dir.Close()
		return nil, errLocked
	}
	return func() { dir.Close() }, nil
}
