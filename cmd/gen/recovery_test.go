package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// manyResources writes a schema whose resources are all in one module, and returns its path.
func manyResources(t *testing.T, module string, count int) string {
	t.Helper()
	resources := make([]string, count)
	for i := range resources {
		resources[i] = fmt.Sprintf(`"pets:%s:Pet%d": {}`, module, i)
	}
	path := filepath.Join(t.TempDir(), "schema.json")
	text := `{"name": "pets", "resources": {` + strings.Join(resources, ",") + "}}"
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func startSDK(t *testing.T, source, out string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "gen", "sdk", source, "--out", out)
	cmd.Stderr = t.Output()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return cmd
}

// expectMended runs gen on out with a new schema, and expects the same result as in an empty folder.
// A file that the manifest has lost would stay in out, and so fail the test.
func expectMended(t *testing.T, out string) {
	t.Helper()
	source := manyResources(t, "last", 1)
	clean := t.TempDir()
	for _, dir := range []string{out, clean} {
		if err := startSDK(t, source, dir).Wait(); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(golden.Read(t, clean), golden.Read(t, out)); diff != "" {
		t.Error(diff)
	}
}

func TestRunAfterKillGivesTheCleanResult(t *testing.T) {
	out := t.TempDir()
	cmd := startSDK(t, manyResources(t, "first", 400), out)
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for written := []string(nil); len(written) == 0; time.Sleep(time.Millisecond) {
		hasEnded := len(ended) > 0
		written, _ = filepath.Glob(filepath.Join(out, "nodejs", "first", "*"))
		if hasEnded && len(written) == 0 {
			t.Fatalf("gen wrote nothing: %v", <-ended)
		}
	}
	_ = cmd.Process.Kill() // gen may have finished already.
	t.Log("gen ended with:", <-ended)
	expectMended(t, out)
}

func TestRunAfterTwoAtOnceGivesTheCleanResult(t *testing.T) {
	out := t.TempDir()
	first := manyResources(t, "first", 200)
	second := manyResources(t, "second", 200)
	for _, cmd := range []*exec.Cmd{startSDK(t, first, out), startSDK(t, second, out)} {
		if err := cmd.Wait(); err != nil {
			t.Error(err)
		}
	}
	expectMended(t, out)
}

func TestInterruptEndsARunThatWaitsForInput(t *testing.T) {
	t.Parallel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "gen", "sdk", "-", "--out", t.TempDir())
	cmd.Stderr = &stderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	// This is more than a pipe holds, so once it is written gen is under way.
	if _, err := stdin.Write(bytes.Repeat([]byte(" "), 1<<20)); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	err = cmd.Wait()
	if cmd.ProcessState.ExitCode() != exitTrouble || !strings.Contains(stderr.String(), "interrupted") {
		t.Errorf("got %v: %s", err, &stderr)
	}
}

func TestPanicIsTrouble(t *testing.T) {
	root := &cobra.Command{Run: func(*cobra.Command, []string) { panic(errFinding) }}
	root.SetArgs([]string{})
	var stderr bytes.Buffer
	code := exitCode(&stderr, execute(t.Context(), root))
	if code != exitTrouble || !strings.Contains(stderr.String(), "a bug") {
		t.Errorf("got exit code %d: %s", code, &stderr)
	}
}
