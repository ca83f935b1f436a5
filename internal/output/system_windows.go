package output

import (
	"errors"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// plainFile is an open flag that only Unix has a use for.
const plainFile = 0

// tryLock opens a file that nobody else may open, since Windows cannot lock a folder.
// The system deletes the file when its handle closes, even if the process is killed.
func tryLock(root *os.Root) (unlock func(), err error) {
	name, err := windows.UTF16PtrFromString(filepath.Join(root.Name(), ManifestName+".lock"))
	if err != nil {
		return nil, err
	}
	const unshared = 0
	handle, err := windows.CreateFile(name, windows.GENERIC_READ, unshared, nil, windows.OPEN_ALWAYS,
		windows.FILE_FLAG_DELETE_ON_CLOSE|windows.FILE_FLAG_OPEN_REPARSE_POINT, 0)
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return nil, errLocked
	} else if err != nil {
		return nil, err
	}
	return func() { _ = windows.CloseHandle(handle) }, nil
}
