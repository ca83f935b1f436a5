package output

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
)

// batch is some files that lie side by side, which one goroutine works on. A root walks a path one folder at a time,
// with two system calls for each, and some languages' files lie eight deep. A batch walks its path only once.
type batch struct {
	*folder
	// dir is the path of the folder that holds the files.
	dir string
	// indexes are the positions of the files in Files, and weight is the sum of their weights.
	indexes []int
	weight  int
	// handle is dir, once a file in it has been opened.
	handle *os.Root
}

// batchWeight is the weight at which a batch is full. It keeps the batches small enough to share out evenly.
const batchWeight = 200

// batches returns the files of all folders, the heaviest batch first, so that no core is left with one at the end.
func batches(folders []*folder) []*batch {
	var all []*batch
	for _, f := range folders {
		filling := map[string]*batch{}
		for i, file := range f.Files {
			dir := path.Dir(file.Path)
			b := filling[dir]
			if b == nil || b.weight+file.Weight >= batchWeight {
				b = &batch{folder: f, dir: dir}
				filling[dir] = b
				all = append(all, b)
			}
			b.indexes = append(b.indexes, i)
			b.weight += 1 + file.Weight
		}
	}
	slices.SortStableFunc(all, func(a, b *batch) int { return cmp.Compare(b.weight, a.weight) })
	return all
}

// atTop returns a batch for the files at the top of the folder, such as the manifest. It needs no closing.
func (f *folder) atTop() *batch { return &batch{folder: f, dir: ".", handle: f.root} }

// openFile is [os.Root.OpenFile] for a file of the batch. To create a file, it also creates the folders above.
func (b *batch) openFile(name string, flags int, mode os.FileMode) (*os.File, error) {
	if b.handle == nil {
		var err error
		b.handle, err = b.openDir(flags&os.O_CREATE != 0)
		if err != nil {
			return nil, err
		}
	}
	return b.handle.OpenFile(path.Base(name), flags, mode)
}

func (b *batch) openDir(creates bool) (*os.Root, error) {
	handle, err := b.root.OpenRoot(b.dir)
	if !creates || !errors.Is(err, fs.ErrNotExist) {
		return handle, err
	}
	if err := b.root.MkdirAll(b.dir, 0o777); err != nil {
		return nil, err
	}
	return b.root.OpenRoot(b.dir)
}

func (b *batch) closeDir() {
	if b.handle != nil {
		b.handle.Close()
		b.handle = nil
	}
}
