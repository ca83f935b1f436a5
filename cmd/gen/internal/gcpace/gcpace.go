// Package gcpace paces the garbage collector of the program that imports it.
//
// It is a package of its own so that it is initialized before Pulumi's, which allocate enough for two collections.
package gcpace

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go lets the heap double between collections. That is too little for a small schema, and too much
// for a large one, whose model and names stay in use until the last file is written.
const (
	minGrowth = 14 << 20
	maxGrowth = 28 << 20
	// minGrowthPercent overrides maxGrowth, so that the time spent collecting stays linear.
	minGrowthPercent = 40
)

func init() {
	// Pulumi's packages link the heap profiler in, which then samples allocations that nobody asks about.
	runtime.MemProfileRate = 0
	paceCollector()
}

// paceCollector sets how far the heap may grow, and does so again after each collection.
// A GOGC that the user set is left alone.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	debug.SetGCPercent(growthPercent(sample[0].Value.Uint64()))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}

func growthPercent(live uint64) int {
	live = max(live, 4<<20) // Go never aims for a smaller heap than this.
	growth := min(max(live, minGrowth), maxGrowth)
	return max(minGrowthPercent, int(100*growth/live))
}
