// Package install_test installs gen in each of the ways that the manual gives, and generates with it.
package install_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestGoInstallOutlivesTheClone(t *testing.T) {
	clone := t.TempDir()
	bin := t.TempDir()
	// Unlike git clone, this takes the files as they are now, committed or not.
	listed := toolchain.Run(t, toolchain.Repo(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	for name := range strings.SplitSeq(strings.TrimSuffix(listed, "\x00"), "\x00") {
		if content, err := os.ReadFile(toolchain.Repo(name)); !os.IsNotExist(err) {
			must(t, err)
			must(t, os.MkdirAll(filepath.Dir(filepath.Join(clone, name)), 0o777))
			must(t, os.WriteFile(filepath.Join(clone, name), content, 0o666))
		}
	}
	install := exec.CommandContext(t.Context(), "go", "install", "./cmd/gen")
	install.Dir = clone
	install.Env = append(os.Environ(), "GOBIN="+bin)
	toolchain.Output(t, install)
	must(t, os.RemoveAll(clone))
	expectGenerates(t, filepath.Join(bin, "gen"))
}

func TestArchiveWorksElsewhere(t *testing.T) {
	dist := t.TempDir()
	elsewhere := t.TempDir()
	platform := runtime.GOOS + "/" + runtime.GOARCH
	toolchain.Run(t, toolchain.Repo(), "make", "dist", "DIST="+dist, "VERSION=v1.2.3", "PLATFORMS="+platform)
	top := "sdkgen-v1.2.3-" + runtime.GOOS + "-" + runtime.GOARCH
	files := golden.Read(t, dist)
	checksum := sha256.Sum256([]byte(files[top+".tar.gz"]))
	if want := fmt.Sprintf("%x  %s.tar.gz\n", checksum, top); files["checksums.txt"] != want {
		t.Errorf("got checksums %q, want %q", files["checksums.txt"], want)
	}

	toolchain.Run(t, elsewhere, "tar", "-xzf", filepath.Join(dist, top+".tar.gz"))
	gen := filepath.Join(elsewhere, top, "gen")
	if version := toolchain.Run(t, elsewhere, gen, "version"); !strings.HasPrefix(version, "gen v1.2.3 ") {
		t.Errorf("got version %q", version)
	}
	_, err := os.Stat(filepath.Join(elsewhere, top, "docs", "languages", "go.md"))
	must(t, err)
	expectGenerates(t, gen)
}

// expectGenerates runs gen in an empty folder with an empty environment, so that gen can call no other program.
func expectGenerates(t *testing.T, gen string) {
	t.Helper()
	schema := toolchain.Repo("examples", "orchard", "schema.json")
	cmd := exec.CommandContext(t.Context(), gen, "sdk", schema)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{}
	toolchain.Output(t, cmd)
	want := golden.Read(t, toolchain.Generate(t, schema, "--language", "all"))
	got := golden.Read(t, filepath.Join(cmd.Dir, "sdk"))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
