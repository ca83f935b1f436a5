package breaks_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

var packages = flag.Uint64("packages", 1, "how many random packages go through ten releases")

// release runs gen lock for each schema but the last, and returns the folder of the last one's SDKs.
func release(t *testing.T, file string, schemas []string) string {
	t.Helper()
	dir := t.TempDir()
	for i, text := range schemas {
		golden.Tree{"sdkgen.yaml": "formatVersion: 1\nschema: " + file, file: text}.Write(t, dir)
		if i < len(schemas)-1 {
			toolchain.Run(t, dir, toolchain.Gen(t), "lock")
		}
	}
	toolchain.Run(t, dir, toolchain.Gen(t), "sdk")
	return filepath.Join(dir, "sdk")
}

func TestTheFirstAPICompilesAfterTenReleases(t *testing.T) {
	var lasts []string
	said := claims{}
	for next := *seed; next < *seed+*packages; next++ {
		schemas := awkward.Releases(next, 11)
		said.addWholeAPI(fmt.Sprint("seed ", next), difftest.Locked(t, schemas[0], ""), &diff.Result{})
		lasts = append(lasts, release(t, "schema.json", schemas))
	}
	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			_, faults := compile(t, language, lasts, said[language], t.TempDir())
			for id, one := range said[language] {
				one.check(t, "", faults[id])
			}
		})
	}
}

var lockedPrograms = map[string]string{
	"nodejs": "main.ts", "python": "main.py", "go": "main.go", "java": "Main.java", "dotnet": "Program.cs",
}

// lockedRequests has what some requests must say, by their subjects. Each value is a pattern for one line.
var lockedRequests = map[string][]string{
	"resource bucket": {
		`type = "shop:storage:Store"`, `alias.*shop:index:Bucket`,
		`object.acl = "private"`, `object.key<secret> = "k"`, `object.size = 3`,
	},
	"read found":     {`type = "shop:storage:Store"`, `id = "b-1"`},
	"resource shelf": {`type = "shop:racks:Shelf"`, `alias.*shop:index:Shelf`, `object.rule.days = 7`},
	"resource kit":   {`type = "shop:index:Toolbox"`, `alias.*shop:index:Kit`},
	"resource meter": {`object.label = "3"`, `object.unit = "kWh"`},
}

// The programs were written for the old schema. They run on the new one's SDKs, through forwarders and kept forms.
func TestOldProgramsRunOnLockedSDKs(t *testing.T) {
	files := golden.Read(t, filepath.Join("testdata", "locked"))
	out := release(t, "schema.yaml", []string{files["old.yaml"], files["new.yaml"]})
	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			project := newProject(t, language, []string{out})
			project.AddProgram("old", files[lockedPrograms[language]])
			project.MustBuild()
			if language == "python" {
				for _, fault := range typeErrors(t, project, 1, t.TempDir()) {
					t.Error(fault)
				}
			}

			requests := map[string]string{}
			for section := range strings.SplitSeq(wire.Sent(t, project.Command("old")), "\n\n") {
				subject, facts, _ := strings.Cut(section, "\n")
				requests[subject] = facts
			}
			for subject, patterns := range lockedRequests {
				for _, pattern := range patterns {
					if !regexp.MustCompile(pattern).MatchString(requests[subject]) {
						t.Errorf("%s lacks %s:\n%s", subject, pattern, requests[subject])
					}
				}
			}
		})
	}
}
