package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// largeSchema is the size from which an SDK's cost is measured.
const largeSchema = 2_000_000

// cost needs the toolchains of the tests, and so runs among them.
func (b *bench) cost() error {
	header("What an SDK costs its users", "cost", "schema", "Pulumi's", "sdkgen's", "ratio")
	args := []string{"test", "-C", "../tests", "./cost", "-bench", ".", "-benchtime", "1x", "-timeout", "0", "-args"}
	for i, r := range b.packages {
		if info, err := os.Stat(r.path); i == 0 || err == nil && info.Size() >= largeSchema {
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
