// Package goruntime_test runs the parts of Go SDKs that Pulumi's have no working peer for: the
// helpers of the generic variant, both variants in one program, very deep collections, and packages that are split.
package goruntime_test

import (
	_ "embed"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

//go:embed testdata/program.go
var program string

const want = `the caller's size is unset: true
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
generic policy: {"Extra":"more","First":{"Port":80,"Tags":null},"Rules":[{"Port":1,"Tags":["a"]},{"Port":null,"Tags":null}]}
generic named: {"a":{"Port":1,"Tags":["a"]}}
generic rule: 1
generic extra: "more"
generic list: [{"Port":1,"Tags":["a"]},{"Port":null,"Tags":null}]
`

func TestBothVariantsRun(t *testing.T) { checkProgram(t, want) }

// Only the rules in lists and maps gain something: their default port.
func TestBothVariantsRunWithQuirksFixed(t *testing.T) {
	checkProgram(t, strings.ReplaceAll(want, `,{"Port":null,`, `,{"Port":80,`), "--fix-quirks")
}

func checkProgram(t *testing.T, want string, flags ...string) {
	t.Helper()
	out := toolchain.Generate(t, toolchain.Repo("tests", "goruntime", "testdata", "schema.yaml"), append(flags, "--language", "go")...)
	project := toolchain.NewProject(t, "go", filepath.Join(out, "go"))
	project.AddProgram("both", program)
	project.MustBuild()
	checkOutput(t, project, want)
}

func checkOutput(t *testing.T, project *toolchain.Project, want string) {
	t.Helper()
	cmd := project.Command("both")
	cmd.Env = append(cmd.Env, "YARD_SIZE=large")
	if diff := cmp.Diff(want, toolchain.Output(t, cmd)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
