package built_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/built"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the seed of the first random schema")
	schemas   = flag.Uint64("schemas", 4, "how many random schemas to compare")
)

func TestALocalSDKIsWhatTscMakesOfTheSources(t *testing.T) {
	t.Parallel()
	var pairs built.Pairs
	for _, pattern := range []string{"*/packages/*.json", "*/schema.*"} {
		paths, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk", pattern))
		if len(paths) == 0 {
			t.Fatalf("no golden schema is %s", pattern)
		}
		for _, path := range paths {
			pairs.Add(t, "", path, "--schema-dir", toolchain.Repo("testdata/golden/sdk/references/packages"))
		}
	}
	pairs.Add(t, lockedProject(t))
	dir := t.TempDir()
	// The class of this resource has another name in its file.
	golden.Tree{"object.yaml": "{name: store, resources: {'store:index:Object': {}}}"}.Write(t, dir)
	pairs.Add(t, dir, "object.yaml")
	for seed := *firstSeed; seed < *firstSeed+*schemas; seed++ {
		name := fmt.Sprint(seed, ".json")
		golden.Tree{name: awkward.Schema(seed)}.Write(t, dir)
		pairs.Add(t, dir, name)
	}
	pairs.Compare(t)
}

// lockedProject returns a project whose SDK has forwarders.
func lockedProject(t *testing.T) string {
	dir := t.TempDir()
	releases := golden.Read(t, toolchain.Repo("tests/breaks/testdata/locked"))
	golden.Tree{"sdkgen.yaml": "formatVersion: 1\nschema: s.yaml", "s.yaml": releases["old.yaml"]}.Write(t, dir)
	toolchain.Run(t, dir, toolchain.Gen(t), "lock")
	golden.Tree{"s.yaml": releases["new.yaml"]}.Write(t, dir)
	return dir
}
