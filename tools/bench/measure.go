package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// These placeholders in a command stand for an empty folder, and for the folder that an earlier command filled.
const (
	empty  = "<empty>"
	filled = "<filled>"
)

// timeLimit is how long one comparison may take before it settles for fewer runs.
const timeLimit = 90 * time.Second

// cost is wall time and peak resident memory.
type cost struct{ seconds, megabytes float64 }

func (c cost) String() string { return fmt.Sprintf("%.3f s, %.0f MB", c.seconds, c.megabytes) }

// compare returns the median cost of each command.
// It runs the commands in turn, so that anything that slows the machine slows all of them.
func (b *bench) compare(commands ...[]string) ([]cost, error) {
	scratch, err := os.MkdirTemp(b.dir, "out")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	samples := make([][]cost, len(commands))
	start := time.Now()
	out := ""
	for run := 0; run < b.runs && time.Since(start) < timeLimit; run++ {
		for i, command := range commands {
			command = slices.Clone(command)
			if at := slices.Index(command, empty); at >= 0 {
				out = filepath.Join(scratch, fmt.Sprint(run, "-", i))
				command[at] = out
			} else if at := slices.Index(command, filled); at >= 0 {
				command[at] = out
			}
			sample, err := measure(command)
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], sample)
		}
	}
	costs := make([]cost, len(commands))
	for i := range costs {
		costs[i].seconds = median(samples[i], func(c cost) float64 { return c.seconds })
		costs[i].megabytes = median(samples[i], func(c cost) float64 { return c.megabytes })
	}
	return costs, nil
}

func measure(command []string) (cost, error) {
	syscall.Sync() // Otherwise this run would pay for writing out the files of the previous run.
	var stderr bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	elapsed := time.Since(start)
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" {
		peak /= 1024 // macOS counts bytes, where Linux counts kilobytes.
	}
	return cost{seconds: elapsed.Seconds(), megabytes: peak}, nil
}

func median(samples []cost, value func(cost) float64) float64 {
	values := make([]float64, len(samples))
	for i, sample := range samples {
		values[i] = value(sample)
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
