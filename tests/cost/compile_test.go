package cost_test

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// BenchmarkGo runs one build at a time, since building a large provider can take most of a machine's memory.
func BenchmarkGo(b *testing.B) {
	eachSchema(b, "go", func(b *testing.B, s subject) {
		split := filepath.Join(toolchain.Generate(b, s.schema, "--language", "go", "--split-go"), "go")
		var seconds, megabytes []float64
		for _, sdk := range []string{s.sdks[0], s.sdks[1], split} {
			cmd := goBuild(b, sdk)
			toolchain.Output(b, cmd)
			usage := cmd.ProcessState.SysUsage().(*syscall.Rusage)
			seconds = append(seconds, cpu(usage))
			megabytes = append(megabytes, peak(usage))
		}
		s.report("Go: CPU to compile", "s", [2]float64{seconds[0], seconds[1]})
		s.report("Go: the compiler's peak memory", "MB", [2]float64{megabytes[0], megabytes[1]})
		s.report("Go, `--split-go`: CPU to compile", "s", [2]float64{seconds[0], seconds[2]})
		s.report("Go, `--split-go`: the compiler's peak memory", "MB", [2]float64{megabytes[0], megabytes[2]})
	})
}

// goBuild compiles all that an SDK imports, and returns the command that compiles the SDK itself.
// The SDK is in a new folder, so none of its packages is in the build cache.
func goBuild(b *testing.B, sdk string) *exec.Cmd {
	b.Helper()
	p := toolchain.NewProject(b, "go", sdk)
	module := p.GoModules()[0]
	dependencies := toolchain.Run(b, p.Dir, "go", "list", "-deps", module+"/...")
	imports := slices.DeleteFunc(strings.Fields(dependencies), func(path string) bool {
		return strings.HasPrefix(path, module)
	})
	toolchain.Run(b, p.Dir, "go", append([]string{"list", "-export"}, imports...)...)
	cmd := exec.CommandContext(b.Context(), "go", "build", "-p", "1", module+"/...")
	cmd.Dir = p.Dir
	return cmd
}

func BenchmarkJava(b *testing.B) { compileCost(b, "java", "Java") }

func BenchmarkDotnet(b *testing.B) { compileCost(b, "dotnet", "C#") }

func compileCost(b *testing.B, language, title string) {
	b.Helper()
	eachSchema(b, language, func(b *testing.B, s subject) {
		for _, sdk := range s.sdks {
			toolchain.AddKubernetesBase(b, sdk)
		}
		s.report(title+": CPU to compile", "s", inTurn(5, func(side int) float64 {
			// A project compiles its SDK only once, so each run needs a new one.
			p := toolchain.NewProject(b, language, s.sdks[side])
			p.AllowWarnings = true
			return cpuOf(b, p.MustBuild)
		}))
	})
}

// cpuOf returns the CPU seconds of the programs that a function runs.
func cpuOf(b *testing.B, run func()) float64 {
	b.Helper()
	sofar := func() float64 {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_CHILDREN, &usage); err != nil {
			b.Fatal(err)
		}
		return cpu(&usage)
	}
	start := sofar()
	run()
	return sofar() - start
}

func cpu(usage *syscall.Rusage) float64 {
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

// peak returns the peak memory of the largest process, in megabytes.
func peak(usage *syscall.Rusage) float64 {
	if runtime.GOOS == "darwin" {
		return float64(usage.Maxrss) / 1024 / 1024 // macOS counts bytes, where Linux counts kilobytes.
	}
	return float64(usage.Maxrss) / 1024
}
