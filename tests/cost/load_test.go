package cost_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// These scripts load the runtime, and then print how many milliseconds it takes to load a package and some names in it.
const (
	pythonLoader = `
import importlib, operator, sys, time
import pulumi
start = time.perf_counter()
operator.attrgetter(*sys.argv[2:])(importlib.import_module(sys.argv[1]))
print((time.perf_counter() - start) * 1000)
`
	nodeLoader = `
require("@pulumi/pulumi");
const start = performance.now();
process.argv[2].split(".").reduce((owner, name) => owner[name], require(process.argv[1])).isInstance({});
console.log(performance.now() - start);
`
)

func BenchmarkPython(b *testing.B) {
	eachSchema(b, "python", func(b *testing.B, s subject) {
		utilities, _ := filepath.Glob(filepath.Join(s.sdks[1], "*", "_utilities.py"))
		pythonPackage := filepath.Base(filepath.Dir(utilities[0]))
		names := s.use(b).names(api.Resource, api.Args, api.Input, api.Output)
		args := append([]string{"-c", pythonLoader, pythonPackage}, names...)
		projects := s.projects(b)
		s.report("Python: import, and one resource with its types", "ms", inTurn(15, func(side int) float64 {
			cmd := projects[side].Command("")
			cmd.Args = append(cmd.Args[:1], args...)
			cmd.Env = append(cmd.Env, "PYTHONDONTWRITEBYTECODE=")
			return printedNumber(b, cmd)
		}))
	})
}

func BenchmarkNodejs(b *testing.B) {
	eachSchema(b, "nodejs", func(b *testing.B, s subject) {
		u := s.use(b)
		projects := s.projects(b)
		var consumers [2]string
		for side, p := range projects {
			p.MustBuild()
			consumers[side] = consumer(b, p, u.program())
		}
		s.report("Node.js: `require`, and one resource", "ms", inTurn(15, func(side int) float64 {
			cmd := exec.CommandContext(b.Context(), "node", "-e", nodeLoader, "./sdks/0", u.names(api.Resource)[0])
			cmd.Dir = projects[side].Dir
			return printedNumber(b, cmd)
		}))
		tsc := filepath.Join(toolchain.NodeModules(b), "typescript", "bin", "tsc")
		s.report("Node.js: CPU of `tsc` on a small program", "s", inTurn(5, func(side int) float64 {
			return cpuOf(b, func() {
				toolchain.Run(b, consumers[side], "node", tsc,
					"--strict", "--skipLibCheck", "--noEmit", "--target", "es2022", "--module", "nodenext", "main.ts")
			})
		}))
	})
}

// consumer returns a folder with a program, and with a built SDK's declaration files in node_modules.
func consumer(b *testing.B, built *toolchain.Project, code string) string {
	b.Helper()
	manifest, err := os.ReadFile(filepath.Join(built.Dir, "sdks", "0", "package.json"))
	var pkg struct{ Name string }
	if err == nil {
		err = json.Unmarshal(manifest, &pkg)
	}
	if err != nil {
		b.Fatal(err)
	}
	dir := filepath.Join(built.Dir, "..", "consumer")
	golden.Tree{"main.ts": code}.Write(b, dir)
	declarations := golden.Read(b, filepath.Join(built.Dir, "declarations", "sdks", "0"))
	declarations.Write(b, filepath.Join(dir, "node_modules", pkg.Name))
	return dir
}

func printedNumber(b *testing.B, cmd *exec.Cmd) float64 {
	b.Helper()
	number, err := strconv.ParseFloat(strings.TrimSpace(toolchain.Output(b, cmd)), 64)
	if err != nil {
		b.Fatal(err)
	}
	return number
}
