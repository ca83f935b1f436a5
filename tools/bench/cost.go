package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// largeSchema is the size in bytes from which a schema's SDK has its cost measured. The largest schema always does.
const largeSchema = 2_000_000

// cost prints what an SDK costs its users. That needs the tests' toolchains, so the benchmarks are in tests/cost.
func (b *bench) cost() error {
	header("What an SDK costs its users", "cost", "schema", "Pulumi's", "sdkgen's", "ratio")
	args := []string{"test", "-C", "../tests", "./cost", "-bench", ".", "-benchtime", "1x", "-timeout", "0", "-args"}
	for i, r := range b.packages {
		info, err := os.Stat(r.path)
		isLarge := err == nil && info.Size() >= largeSchema
		if i == 0 || isLarge {
			args = append(args, r.path)
		}
	}
	output, err := exec.Command("go", args...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	for line := range strings.Lines(string(output)) {
		if strings.HasPrefix(line, "| ") {
			fmt.Print(line)
		}
	}
	return nil
}
