// Package standin_test checks the stand-in for Pulumi's .NET runtime, which all the tests of C# rest on.
package standin_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// api.txt is not generated. A line belongs in the file only if the real runtime's source has that declaration.
// When the tests use the real runtime, this test checks each line against it.
func TestItDeclaresNothingThatTheRealOneLacks(t *testing.T) {
	listed := lines(golden.Read(t, "testdata")["api.txt"])
	declared := surface(t, toolchain.StandIn(t))
	if diff := cmp.Diff(listed, declared); diff != "" {
		t.Errorf("(-api.txt +the stand-in):\n%s", diff)
	}

	if inUse := filepath.Join(toolchain.DotnetRuntime(t), "Pulumi.dll"); inUse != toolchain.StandIn(t) {
		offered := surface(t, inUse)
		for _, line := range listed {
			if !slices.Contains(offered, line) {
				t.Errorf("the real runtime lacks %s", line)
			}
		}
	}
}

// A local feed takes the place of NuGet, with the stand-in as its package.
func TestARuntimeIsRestoredByItsVersion(t *testing.T) {
	const version = "3.100.0"
	t.Setenv("RestoreSources", toolchain.StandInFeed(t, version))

	restored := filepath.Join(toolchain.RestoreRuntime(t, t.TempDir(), version), "Pulumi.dll")

	if !slices.Equal(surface(t, restored), surface(t, toolchain.StandIn(t))) {
		t.Errorf("%s is not the assembly in the feed", restored)
	}
}

func surface(t *testing.T, assembly string) []string {
	t.Helper()
	tool := toolchain.Repo("tests", "standin", "testdata", "Surface.cs")
	args := append([]string{assembly}, toolchain.TargetAssemblies(t)...)
	output := toolchain.Output(t, toolchain.DotnetTool(t, tool, args...))
	return lines(output)
}

func lines(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }
