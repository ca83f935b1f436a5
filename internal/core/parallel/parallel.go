// Package parallel spreads work over the cores.
package parallel

import (
	"runtime"

	"golang.org/x/sync/errgroup"
)

// For calls work with each number below n, starting them in order. It runs one for each core at a time,
// since more at once would only hold more memory.
func For(n int, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error {
			work(i)
			return nil
		})
	}
	_ = group.Wait() // No work returns an error.
}
