package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
)

// These scripts take a schema to a Node.js package that a program can load. Their arguments are the generator, an empty
// folder, the schema, and the folder of the installed packages.
const (
	pulumisLocal = `"$0" -language nodejs -out "$1" "$2" && cd "$1/nodejs" &&
		node --max-old-space-size=16384 "$3/typescript5/bin/tsc" && cp package.json bin && cd bin`
	ourLocal = `"$0" sdk "$2" --language nodejs --local --out "$1" && cd "$1/nodejs"`
	// thenLoad starts Node.js and loads Pulumi's runtime too, which costs the same with either package.
	thenLoad = ` && node -e 'require("./").Provider.isInstance({})'`
)

// local compares gen with Pulumi's generator and the compiler. Installing the compiler and the runtime is not measured.
func (b *bench) local() error {
	pins := filepath.Join("..", "tests", "toolchain", "pins", "nodejs")
	const install = `cp "$0"/package*.json "$1" && cd "$1" && npm ci --ignore-scripts --no-audit --no-fund`
	if output, err := exec.Command("sh", "-c", install, pins, b.dir).CombinedOutput(); err != nil {
		return fmt.Errorf("installing the packages of Node.js: %w\n%s", err, output)
	}
	header("From a schema to a local Node.js SDK", "schema", "until", "Pulumi and tsc", "sdkgen", "speed", "memory")
	for _, r := range b.packages {
		args := []string{empty, r.path, filepath.Join(b.dir, "node_modules")}
		command := func(script, generator string) []string {
			return slices.Concat([]string{"sh", "-c", script, generator}, args)
		}
		costs, err := b.compare(
			command(pulumisLocal, b.refgen), command(ourLocal, b.gen),
			command(pulumisLocal+thenLoad, b.refgen), command(ourLocal+thenLoad, b.gen),
		)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | it can be loaded | %s |\n", r.name(), ratios(costs[0], costs[1]))
		fmt.Printf("| | Node.js has loaded it | %s |\n", ratios(costs[2], costs[3]))
	}
	return nil
}

// ratios returns the cells of a row that compares Pulumi's cost with ours.
func ratios(theirs, ours cost) string {
	speed := theirs.seconds / ours.seconds
	memory := ours.megabytes / theirs.megabytes
	return fmt.Sprintf("%s | %s | %.1f× | %.2f×", theirs, ours, speed, memory)
}
