package source

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestReadStream(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	for size := range 12 {
		text := "abcdefghijkl"[:size]
		got, err := readStream(strings.NewReader(text), "input", 4, 10)
		if size <= 10 && (got != text || err != nil) || size > 10 && err == nil {
			t.Errorf("%d bytes: got %q, %v", size, got, err)
		}
	}
	if left, _ := os.ReadDir(os.TempDir()); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

// Callers treat a file that is missing at a revision as a new file, so no other error may be ErrNotExist.
func TestOnlyAMissingFileIsErrNotExist(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PULUMI_HOME", ".")
	check := func(source string, missing bool) {
		t.Helper()
		if _, err := Read(t.Context(), source, Request{}); err == nil || errors.Is(err, fs.ErrNotExist) != missing {
			t.Errorf("%s: got %v, want a missing file: %t", source, err, missing)
		}
	}
	check("HEAD:outside-a-repository.json", false)
	const commit = "-c user.name=test -c user.email=test@example.com commit -q --allow-empty -m first"
	for _, command := range []string{"init -q", commit} {
		if out, err := exec.Command("git", strings.Fields(command)...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	check("schema.json", true)
	check("HEAD:a folder/schema.json", true)
	check("HEAD:", false)
	check("HEAD~1:schema.json", false)
	check(strings.Repeat("1", 40)+":schema.json", false)
	check("--help:schema.json", false)
	check("demo@1.0.0", false)
	t.Setenv("PATH", "")
	check("HEAD:without-git.json", false)
}
