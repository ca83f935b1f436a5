// Command bench measures gen beside Pulumi's generators, alternating the two in one run.
//
//	go run ./bench [-runs N] [-only speed,commands,shapes]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// bench holds the programs and inputs of a run.
type bench struct {
	runs                        int
	dir, corpus                 string
	gen, refgen                 string
	harness, oldHarness, scaled string
	oldScaled                   string
}

func main() {
	log.SetFlags(0)
	b := &bench{}
	flag.IntVar(&b.runs, "runs", 7, "runs of each command, of which the median counts")
	flag.StringVar(&b.corpus, "corpus", "../../shared", "the `folder` with tools/ and schemas/")
	only := flag.String("only", "speed,commands,shapes", "the `tables` to make")
	flag.Parse()
	if err := b.run(*only); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(tables string) (err error) {
	if b.dir, err = os.MkdirTemp("", "sdkgen-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if err := b.prepare(); err != nil {
		return err
	}
	fmt.Printf("%d cores; medians of %d runs, fewer where a run is long\n", runtime.NumCPU(), b.runs)
	for name := range strings.SplitSeq(tables, ",") {
		table, known := map[string]func() error{"speed": b.speed, "commands": b.commands, "shapes": b.shapes}[name]
		if !known {
			return fmt.Errorf("there is no table %q", name)
		}
		if err := table(); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) prepare() error {
	b.gen, b.refgen = filepath.Join(b.dir, "gen"), filepath.Join(b.dir, "refgen")
	b.harness, b.oldHarness = b.provider("harness-0.7.4"), b.provider("harness-0.7.3")
	b.scaled, b.oldScaled = filepath.Join(b.dir, "harness-x10.json"), filepath.Join(b.dir, "old-harness-x10.json")
	scale := filepath.Join(b.corpus, "tools", "scale")
	for _, step := range [][]string{
		{"go", "build", "-C", "..", "-o", b.gen, "./cmd/gen"},
		{"go", "build", "-C", filepath.Join(b.corpus, "tools"), "-o", b.refgen, "./refgen"},
		{"sh", "-c", `"$0" "$1" 10 >"$2" && "$0" "$3" 10 >"$4"`, scale, b.harness, b.scaled, b.oldHarness, b.oldScaled},
	} {
		if output, err := exec.Command(step[0], step[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", strings.Join(step, " "), err, output)
		}
	}
	return nil
}

func (b *bench) provider(name string) string {
	return filepath.Join(b.corpus, "schemas", "providers", name+".json")
}
