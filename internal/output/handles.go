package output

import (
	"cmp"
	"maps"
	"os"
	"path"
	"slices"
)

// maxHandles is for each language. Together they stay far below the 256 open files that macOS allows by default.
const maxHandles = 24

// openHandles opens the folders that have the most files. A root walks a path one folder at a time,
// with two system calls for each, and some languages' files lie eight deep.
func (f *folder) openHandles() error {
	if f.root == nil {
		return nil
	}
	counts := map[string]int{}
	for _, file := range f.Files {
		counts[path.Dir(file.Path)]++
	}
	fullestFirst := func(a, b string) int { return cmp.Compare(counts[b], counts[a]) }
	fullest := slices.SortedFunc(maps.Keys(counts), fullestFirst)
	f.handles = map[string]*os.Root{}
	for _, dir := range fullest[:min(len(fullest), maxHandles)] {
		// If this fails, opening a file through the root will fail too, with a better message.
		if handle, err := f.root.OpenRoot(dir); err == nil {
			f.handles[dir] = handle
		}
	}
	return nil
}

func (f *folder) closeHandles() {
	for _, handle := range f.handles {
		handle.Close()
	}
	f.handles = nil
}

// openFile is [os.Root.OpenFile], through the handle of the file's folder if there is one.
func (f *folder) openFile(name string, flags int, mode os.FileMode) (*os.File, error) {
	if handle := f.handles[path.Dir(name)]; handle != nil {
		return handle.OpenFile(path.Base(name), flags, mode)
	}
	return f.root.OpenFile(name, flags, mode)
}
