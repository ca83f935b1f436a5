package cases_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var locatedError = regexp.MustCompile(`(?m)^\S+\.json:\d+:\d+: error: `)

func TestHardRows(t *testing.T) {
	var outputs []string
	for _, row := range rows(t, "hard") {
		name := row[0]
		expected := row[1]
		out := filepath.Join(t.TempDir(), name)
		cmd := exec.Command(toolchain.Gen(t), "sdk", casePath("hard", name+".json"), "--out", out)
		said, err := cmd.CombinedOutput()
		_, statErr := os.Stat(out)
		switch {
		case err == nil && expected != "refused":
			outputs = append(outputs, out)
		case err == nil || expected == "works":
			t.Errorf("%s: expected %q, and got %v\n%s", name, expected, cmd.ProcessState, said)
		case cmd.ProcessState.ExitCode() != 2 || !locatedError.Match(said) || !errors.Is(statErr, fs.ErrNotExist):
			t.Errorf("%s: a refusal exits 2, has a position and writes nothing; got %v\n%s",
				name, cmd.ProcessState, said)
		}
	}
	toolchain.MustCompile(t, outputs...)
}

func TestMarkupRows(t *testing.T) {
	out := toolchain.Generate(t, casePath("markup", "yard.json"))
	for _, language := range toolchain.Languages {
		files := golden.Read(t, filepath.Join(out, language))
		text := strings.Join(slices.Collect(maps.Values(files)), "\n")
		for _, row := range rows(t, "markup") {
			applies := row[0] == language || row[0] == "all"
			if applies && strings.Contains(text, row[2]) != (row[1] == "has") {
				t.Errorf("it is not so that the %s SDK %s %q", language, row[1], row[2])
			}
		}
	}
}
