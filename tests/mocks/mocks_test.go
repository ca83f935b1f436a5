// Package mocks_test runs the golden SDKs under Pulumi's own mocks, as their users' unit tests do.
package mocks_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// report is what a program prints, by golden case: the inputs that the mocks got under each token,
// and under "seen" what it read back. A resource among the inputs is spelled as its token.
type report map[string]map[string]any

var programs = map[string]string{
	"nodejs": "main.ts", "python": "main.py", "go": "main.go", "java": "Main.java", "dotnet": "Program.cs",
}

// The languages have different names for things, but all programs must send the same.
func TestGoldenSDKsUnderMocks(t *testing.T) {
	files := golden.Read(t, "testdata")
	want := decode(t, files["want.json"])
	outputs, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk/*/want"))
	for _, output := range outputs {
		if name := filepath.Base(filepath.Dir(output)); want[name] == nil {
			t.Errorf("the programs do not use the golden SDK %q", name)
		}
	}
	referenced, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk/*/packages/*.json"))
	for _, schema := range referenced {
		outputs = append(outputs, toolchain.Generate(t, schema))
	}

	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			var sdks []string
			for _, output := range outputs {
				sdks = append(sdks, filepath.Join(output, language))
			}
			project := toolchain.NewProject(t, language, sdks...)
			project.AddProgram("mocks", files[programs[language]])
			project.MustBuild()

			cmd := project.Command("mocks")
			cmd.Env = append(cmd.Env, "KILN_LOGGED=true", "HARBOR_PORT=Leith")
			if diff := cmp.Diff(want, decode(t, toolchain.Output(t, cmd))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// decode reads the last JSON object in text. Without an engine, a runtime prints its warnings before that object.
func decode(t *testing.T, text string) report {
	var r report
	if err := json.Unmarshal([]byte(text[strings.LastIndex(text, "\n{")+1:]), &r); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return r
}
