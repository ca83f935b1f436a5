package compile_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the seed of the first random schema")
	schemas   = flag.Uint64("schemas", 12, "how many random schemas to compile")
	keep      = flag.String("keep", "", "a folder in which to leave the random schemas and their SDKs")
)

// Every third schema is cut to a subset, which has to compile without the rest.
func TestAwkwardSchemasCompile(t *testing.T) {
	dir := *keep
	if dir == "" {
		dir = t.TempDir()
	}
	var outputs []string
	for seed := *firstSeed; seed < *firstSeed+*schemas; seed++ {
		out := filepath.Join(dir, fmt.Sprint("seed", seed))
		if err := os.WriteFile(out+".json", []byte(awkward.Schema(seed)), 0o666); err != nil {
			t.Fatal(err)
		}
		args := []string{"sdk", out + ".json", "--out", out}
		if seed%3 == 0 {
			args = append(args, "--exclude", "*:index:*")
		}
		toolchain.Run(t, "", toolchain.Gen(t), args...)
		outputs = append(outputs, out)
	}
	toolchain.MustCompile(t, outputs...)
}
