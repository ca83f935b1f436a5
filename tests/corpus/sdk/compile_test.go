package sdk_test

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestProvidersAndFeaturesCompile(t *testing.T) {
	// The packages that others refer to come first, so that they keep their names.
	paths := schemas(t, "external/*.json", "features/*")
	if *all {
		paths = append(paths, providers(t)...)
	} else {
		paths = append(paths, schemas(t, "providers/command-*", "providers/docker-build-*", "providers/std-*", "providers/tls-*")...)
	}
	var outputs []string
	for _, path := range paths {
		if !needsOverlays(t, path) {
			outputs = append(outputs, generate(t, path))
		}
	}
	toolchain.MustCompile(t, outputs...)
}

// needsOverlays reports whether generated code uses a hand-written type, which the corpus does not have.
func needsOverlays(t *testing.T, path string) bool {
	t.Helper()
	pkg, err := schema.Load(t.Context(), path, schema.Options{SchemaDir: toolchain.Shared(t, "schemas", "external")})
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(model.Open(pkg).Objects, func(o *model.Object) bool { return o.Overlay && o.Use != 0 })
}

var locatedError = regexp.MustCompile(`(?m)^\S+\.json:\d+:\d+: error: `)

func TestHardRows(t *testing.T) {
	var outputs []string
	for _, row := range rows(t, "hard") {
		name, expected := row[0], row[1]
		out := filepath.Join(t.TempDir(), name)
		cmd := exec.Command(toolchain.Gen(t), "sdk", toolchain.Shared(t, "schemas", "hard", name+".json"), "--out", out)
		said, err := cmd.CombinedOutput()
		_, statErr := os.Stat(out)
		switch {
		case err == nil && expected != "refused":
			outputs = append(outputs, out)
		case err == nil || expected == "works":
			t.Errorf("%s: expected %q, and got %v\n%s", name, expected, cmd.ProcessState, said)
		case cmd.ProcessState.ExitCode() != 2 || !locatedError.Match(said) || !errors.Is(statErr, fs.ErrNotExist):
			t.Errorf("%s: a refusal exits 2, has a position and writes nothing; got %v\n%s", name, cmd.ProcessState, said)
		}
	}
	toolchain.MustCompile(t, outputs...)
}
