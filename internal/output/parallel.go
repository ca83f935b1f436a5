package output

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// job is one file of one folder.
type job struct {
	folder *folder
	index  int
}

// eachFile works on the files of all folders on every core. The heaviest go first, so that no core
// is left with a large file at the end.
func eachFile(ctx context.Context, folders []*folder, work func(f *folder, index int) error) error {
	var jobs []job
	for _, f := range folders {
		for i := range f.Files {
			jobs = append(jobs, job{f, i})
		}
	}
	slices.SortFunc(jobs, func(a, b job) int {
		return cmp.Compare(b.folder.Files[b.index].Weight, a.folder.Files[a.index].Weight)
	})
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error {
			for i := taken.Add(1) - 1; i < int64(len(jobs)); i = taken.Add(1) - 1 {
				if err := jobs[i].run(ctx, work); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (j job) run(ctx context.Context, work func(f *folder, index int) error) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	file := j.folder.Files[j.index]
	// A caller cannot recover from a panic on a goroutine of ours.
	defer func() {
		if cause := recover(); cause != nil {
			path := j.folder.locate(file.Path)
			err = fmt.Errorf("a bug in sdkgen stopped it printing %s: %v\n\n%s", path, cause, debug.Stack())
		}
	}()
	return work(j.folder, j.index)
}

// newProgress returns a function that any goroutine can call to report one more finished file.
func newProgress(folders []*folder, progress func(done, total int)) func() {
	if progress == nil {
		return func() {}
	}
	total := 0
	for _, f := range folders {
		total += len(f.Files)
	}
	var lock sync.Mutex
	done := 0
	return func() {
		lock.Lock()
		defer lock.Unlock()
		done++
		progress(done, total)
	}
}
