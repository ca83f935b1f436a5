// Package publish_test does to an SDK what its maintainers do before they publish it.
package publish_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func writeSchema(t *testing.T, fields string) string {
	dir := t.TempDir()
	golden.Tree{"schema.yaml": `
name: ferry
namespace: coast
version: 1.2.0
resources: {"ferry:index:Crossing": {inputProperties: {port: {type: string}}}}
` + fields}.Write(t, dir)
	return filepath.Join(dir, "schema.yaml")
}

func TestATidiedModuleIsNoDrift(t *testing.T) {
	schema := writeSchema(t, "meta: {supportPack: true}")
	out := toolchain.Generate(t, schema, "--language", "go")
	sdk := filepath.Join(out, "go")
	generated := golden.Read(t, sdk)
	toolchain.Run(t, sdk, "go", "mod", "tidy")
	tidied := golden.Read(t, sdk)
	if tidied["go.mod"] == generated["go.mod"] {
		t.Fatal("go mod tidy left go.mod as it was, so this shows nothing")
	}

	toolchain.Run(t, "", toolchain.Gen(t), "sdk", schema, "--language", "go", "--out", out, "--check")
	toolchain.Run(t, "", toolchain.Gen(t), "sdk", schema, "--language", "go", "--out", out)
	if diff := cmp.Diff(tidied, golden.Read(t, sdk)); diff != "" {
		t.Errorf("generating again changed the module (-tidied +now):\n%s", diff)
	}
	toolchain.Run(t, sdk, "go", "build", "-trimpath", "./...")
}

func TestLicensesBuildQuietly(t *testing.T) {
	for license, want := range map[string]string{
		"Apache 2.0":              "Apache-2.0",
		"MIT OR Ferry's own (v2)": "LicenseRef-MIT-OR-Ferry-s-own-v2",
		"mit OR Ferry terms":      "MIT OR LicenseRef-Ferry-terms",
	} {
		schema := writeSchema(t, fmt.Sprintf("license: %q\nlanguage: {python: {pyproject: {enabled: true}}}", license))
		sdk := filepath.Join(toolchain.Generate(t, schema, "--language", "python"), "python")
		build := exec.CommandContext(t.Context(), toolchain.Python(t), "-m", "build", "--wheel", "--no-isolation", sdk)
		// If bytecode is turned off, setuptools warns of that.
		build.Env = append(build.Environ(), "PYTHONDONTWRITEBYTECODE=")
		said, err := build.CombinedOutput()
		hasWarning := strings.Contains(strings.ToLower(string(said)), "warning")
		if err != nil || hasWarning {
			t.Errorf("%s: want no error and no warning, got %v:\n%s", license, err, said)
		}
		metadata := golden.Read(t, sdk)["coast_ferry.egg-info/PKG-INFO"]
		if !strings.Contains(metadata, "\nLicense-Expression: "+want+"\n") {
			t.Errorf("%s: want %s in:\n%s", license, want, metadata)
		}
	}
}
