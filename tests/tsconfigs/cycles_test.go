package tsconfigs_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/gen/nodejs"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the seed of the first random schema with cycles")
	schemas   = flag.Uint64("schemas", 20, "how many random schemas with cycles to check")
)

func TestOutputsOnCyclesHaveATypeWhereverAProgramStarts(t *testing.T) {
	texts := golden.Read(t, "testdata/cycles")
	for seed := *firstSeed; seed < *firstSeed+*schemas; seed++ {
		texts[fmt.Sprint("seed", seed)] = awkward.Cycles(seed)
	}
	dir := newFolder(t, template)
	for name, text := range texts {
		sdk, _ := schematest.Plan(schematest.Load(t, text), nodejs.Plan, plan.Options{})
		schematest.Print(sdk.Files).Write(t, filepath.Join(dir, "src", name))
	}
	// The script finds TypeScript from its own folder.
	toolchain.Run(t, dir, "cp", toolchain.Repo("tests", "tsconfigs", "testdata", "cycles.js"), ".")
	checkOutput(t, dir, "done", "cycles.js")
}
