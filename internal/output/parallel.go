package output

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/sdkgen/sdkgen/internal/core/parallel"
)

// eachFile works on the files of all folders on every core.
func eachFile(ctx context.Context, all []*batch, work func(b *batch, index int) error) error {
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error {
			for i := taken.Add(1) - 1; i < int64(len(all)); i = taken.Add(1) - 1 {
				if err := all[i].run(ctx, work); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (b *batch) run(ctx context.Context, work func(b *batch, index int) error) (err error) {
	defer b.closeDir()
	var index int
	// A caller cannot recover from a panic on a goroutine of ours.
	defer func() {
		if cause := recover(); cause != nil {
			path := b.locate(b.Files[index].Path)
			err = fmt.Errorf("a bug in sdkgen stopped it printing %s: %v\n\n%s", path, cause, debug.Stack())
		}
	}()
	for _, index = range b.indexes {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := work(b, index); err != nil {
			return err
		}
	}
	return nil
}

// validateAll validates the folders side by side, and returns the error of the first that has one.
func validateAll(folders []*folder) error {
	errs := make([]error, len(folders))
	parallel.For(len(folders), func(i int) { errs[i] = folders[i].validate() })
	return cmp.Or(errs...)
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
