package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
)

// hugeSize is the size in bytes of the largest schemas that real providers have.
const hugeSize = 205e6

// huge runs each command on the largest package, repeated until its schema has about hugeSize bytes.
func (b *bench) huge() error {
	largest := b.packages[0]
	info, err := os.Stat(largest.path)
	if err != nil {
		return err
	}
	times := max(1, int(math.Round(hugeSize/float64(info.Size()))))
	schema := filepath.Join(b.dir, "huge.json")
	previous := filepath.Join(b.dir, "previous-huge.json")
	defer os.Remove(schema)
	defer os.Remove(previous)
	err = runSteps(scaleStep(largest.path, times, schema), scaleStep(largest.previous, times, previous))
	if err != nil {
		return err
	}
	names := []string{"`sdk`, five languages", "`docs`", "`sdk`", "`diff`", "`validate`", "`api`"}
	costs, err := b.compare(
		b.sdkIn(schema, "all"),
		[]string{b.gen, "docs", schema, "--out", empty},
		b.sdk(schema),
		[]string{b.gen, "diff", previous, schema},
		[]string{b.gen, "validate", schema},
		[]string{b.gen, "api", schema},
	)
	if err != nil {
		return err
	}
	title := fmt.Sprintf("Each command on %s, repeated %d times", largest.name(), times)
	header(title, "command", "cost", "time against five SDKs", "memory against five SDKs")
	five := costs[0]
	for i, c := range costs {
		fmt.Printf("| %s | %s | %.2f× | %.2f× |\n", names[i], c, c.seconds/five.seconds, c.megabytes/five.megabytes)
	}
	return nil
}
