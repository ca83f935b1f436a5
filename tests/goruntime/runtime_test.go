// Package goruntime_test runs the parts of Go SDKs that Pulumi's have no working peer for: the
// helpers of the generic variant, both variants in one program, very deep collections, inputs that outgrow their
// fields, and packages that are split.
package goruntime_test

import (
	_ "embed"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var (
	//go:embed testdata/outputs.go
	outputsProgram string
	//go:embed testdata/inputs.go
	inputsProgram string
	//go:embed testdata/inputs.txt
	wantInputs string
)

const wantOutputs = `the caller's size is unset: true
size: "large"
port: 80
past the end: {"Port":null,"Tags":null}
before the start: null
no such resource: [null,null,null]
object pointer: "north"
absent resource: null
deep: [[[["a"]]]]
enum pointer: "small"
no policy: null
list: [{"Port":1,"Tags":null}]
generic key (secret): "k"
generic size: "large"
generic policy: {"Extra":"more","First":{"Port":80,"Tags":null},` +
	`"Rules":[{"Port":1,"Tags":["a"]},{"Port":80,"Tags":null}]}
generic named: {"a":{"Port":1,"Tags":["a"]}}
generic rule: 1
generic extra: "more"
generic list: [{"Port":1,"Tags":["a"]},{"Port":80,"Tags":null}]
`

func TestBothVariantsRun(t *testing.T) {
	schema := toolchain.Repo("tests", "goruntime", "testdata", "schema.yaml")
	project := newProject(t, filepath.Join(toolchain.Generate(t, schema, "--language", "go"), "go"))
	project.MustBuild()
	checkPrograms(t, project)
}

func newProject(t *testing.T, sdk string) *toolchain.Project {
	t.Helper()
	project := toolchain.NewProject(t, "go", sdk)
	project.AddProgram("outputs", outputsProgram)
	project.AddProgram("inputs", inputsProgram)
	return project
}

func checkPrograms(t *testing.T, project *toolchain.Project) {
	t.Helper()
	for name, want := range map[string]string{"outputs": wantOutputs, "inputs": wantInputs} {
		cmd := project.Command(name)
		cmd.Env = append(cmd.Env,
			"YARD_SIZE=large", "YARD_UNLISTED=huge", "YARD_TOO_WIDE=9007199254740992", "YARD_WIDE=-9007199254740991")
		diff := cmp.Diff(want, toolchain.Output(t, cmd))
		if diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
