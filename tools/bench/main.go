// Command bench measures gen beside Pulumi's generators, alternating the two in one run.
//
//	go run ./bench [-runs N] [-only speed,five,java,dotnet,local,commands,shapes,cost,huge] [SCHEMA | FOLDER]...
//
// With no schemas, it measures a made-up provider. The table "huge" takes minutes, and is made only if it is named.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// bench holds the programs and inputs of a run.
type bench struct {
	runs        int
	dir         string
	gen, refgen string
	// packages are the packages to measure, the largest first.
	packages []release
	// scaled is the largest package at ten times its size.
	scaled release
}

func main() {
	log.SetFlags(0)
	b := &bench{}
	flag.IntVar(&b.runs, "runs", 7, "runs of each command, of which the median counts")
	only := flag.String("only", "speed,five,java,dotnet,local,commands,shapes,cost", "the `tables` to make")
	flag.Parse()
	if err := b.run(*only, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(names string, schemas []string) (err error) {
	b.dir, err = os.MkdirTemp("", "sdkgen-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if err := b.prepare(schemas); err != nil {
		return err
	}
	fmt.Printf("%d cores; medians of %d runs, fewer where a run is long\n", runtime.NumCPU(), b.runs)
	tables := map[string]func() error{
		"speed":    b.speed,
		"five":     b.five,
		"java":     b.java,
		"dotnet":   b.dotnet,
		"local":    b.local,
		"commands": b.commands,
		"shapes":   b.shapes,
		"cost":     b.cost,
		"huge":     b.huge,
	}
	for name := range strings.SplitSeq(names, ",") {
		table, known := tables[name]
		if !known {
			return fmt.Errorf("there is no table %q", name)
		}
		if err := table(); err != nil {
			return err
		}
	}
	return nil
}

// prepare finds the schemas, builds both generators, and writes the scaled schemas.
func (b *bench) prepare(schemas []string) (err error) {
	if len(schemas) == 0 {
		schemas, err = writeProvider(b.dir)
		if err != nil {
			return err
		}
	}
	b.packages, err = findReleases(schemas)
	if err != nil {
		return err
	}
	largest := b.packages[0]
	b.gen = filepath.Join(b.dir, "gen")
	b.refgen = filepath.Join(b.dir, "refgen")
	b.scaled = release{
		path:     filepath.Join(b.dir, largest.name()+"-x10.json"),
		previous: filepath.Join(b.dir, "previous-x10.json"),
	}
	return runSteps(
		[]string{"go", "build", "-C", "..", "-o", b.gen, "./cmd/gen"},
		[]string{"go", "build", "-o", b.refgen, "./refgen"},
		[]string{"go", "build", "-modfile", "java.mod", "-o", b.refgen + "-java", "refgen/main.go", "refgen/java.go"},
		scaleStep(largest.path, 10, b.scaled.path),
		scaleStep(largest.previous, 10, b.scaled.previous),
	)
}

// scaleStep returns the command that writes a schema some times the size of another.
func scaleStep(from string, times int, to string) []string {
	return []string{"sh", "-c", `scale/scale.py "$0" "$1" >"$2"`, from, strconv.Itoa(times), to}
}

func runSteps(steps ...[]string) error {
	for _, step := range steps {
		if output, err := exec.Command(step[0], step[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", strings.Join(step, " "), err, output)
		}
	}
	return nil
}
