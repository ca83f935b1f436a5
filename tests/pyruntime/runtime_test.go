// Package pyruntime_test runs the parts of a Python SDK that depend on how Pulumi's runtime or Python itself works
// inside. In those parts, Pulumi's own SDKs raise, ask for the wrong plugin, or load everything.
package pyruntime_test

import (
	_ "embed"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/gen/languages"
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
	`"stopsByDay": {"mon_day": [{"postCode": "3"}], "tue_day": [{"postCode": "4"}]}}
through a function: ["c"]
unlisted: ["express", "express", 9, ""]
sent on: {"speed": "express", "zone": 9.0}
members: ["slow", "fast"]
a program's own call: ValueError
a property named items: [["letter"], ["letter"]]
the runtime's items: {"items": ["letter"], "values": "low"}
the library's items: [{"items": ["letter"], "values": "low"}, ["letter"]]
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

// check runs a program on the oldest runtime that an SDK can be made for, and on the newest runtime.
func check(t *testing.T, program, want string) {
	t.Helper()
	schema := toolchain.Repo("tests", "pyruntime", "testdata", "schema.yaml")
	oldest := "python=" + languages.Named("python").OldestRuntime
	flagsFor := map[toolchain.Pins][]string{
		toolchain.OldestPins: {"--language", "python", "--runtime", oldest},
		toolchain.NewestPins: {"--language", "python"},
	}
	for pins, flags := range flagsFor {
		t.Run("python"+string(pins), func(t *testing.T) {
			out := toolchain.Generate(t, schema, flags...)
			project := toolchain.NewPinnedProject(t, pins, "python", filepath.Join(out, "python"))
			project.AddProgram("post", program)
			project.MustBuild()
			got := toolchain.Output(t, project.Command("post"))
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
