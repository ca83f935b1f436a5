// Package pyruntime_test runs the parts of Python SDKs in which Pulumi's raise, ask for the wrong plugin, or load everything.
package pyruntime_test

import (
	_ "embed"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

//go:embed testdata/program.py
var program string

//go:embed testdata/loading.py
var loading string

const want = `read from a list: ["1", "2"]
read from a map: "4"
list beside an enum: ["slow"]
sent: {"speeds": ["slow"], "stops": [{"labels": ["a"], "postCode": "1"}, {"labels": ["b"], "postCode": "2"}], ` +
	`"stopsByDay": {"mon_day": [{"postCode": "3"}], "tue_day": {"postCode": "4"}}}
through a function: ["c"]
unlisted: ["express", "express", 9, ""]
sent on: {"speed": "express", "zone": 9.0}
members: ["slow", "fast"]
a program's own call: ValueError
as built: "2.1.0-nightly.7+Build-05"
2.1.0+nightly.7.build.5: "2.1.0-nightly.7+Build-05"
3.0.0a17+9f8e: "3.0.0-alpha.17+9f8e"
3.0.0b2.dev4: "3.0.0-beta.2.dev.4"
3.0.0.dev4+x: "3.0.0-dev.4+x"
3.0.0.post1: "3.0.0"
3.0.0+next.1: "3.0.0-next.1"
`

const wantLoading = `on import: ['_utilities']
dir: True ['_utilities']
unknown: False False True
threads: 1 1 1
declared: ['StopArgs']
pickled: pulumi_post._inputs 1 True True
stored by name: True
hints: True
from the engine: True
file, then function: True
file as attribute: True
star: True
`

func TestUnionsEnumsAndVersions(t *testing.T) { check(t, program, want) }

func TestLoadsOnFirstUse(t *testing.T) { check(t, loading, wantLoading) }

func check(t *testing.T, program, want string) {
	t.Helper()
	out := toolchain.Generate(t, toolchain.Repo("tests", "pyruntime", "testdata", "schema.yaml"), "--language", "python")
	project := toolchain.NewProject(t, "python", filepath.Join(out, "python"))
	project.AddProgram("post", program)
	project.MustBuild()
	if diff := cmp.Diff(want, toolchain.Output(t, project.Command("post"))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
