package breaks_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/schema"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

var (
	// The default seed draws an input and an output that have the same name but different types.
	seed  = flag.Uint64("seed", 11, "the seed of the first random edit")
	edits = flag.Int("edits", 6, "how many random edits to try")
)

// claim is a program that works with an old SDK, and whether the report says that the new SDK breaks it.
type claim struct {
	about, code string
	breaks      bool
}

// claims holds claims by language, and then by the name of the program.
type claims map[string]map[string]claim

func (c claims) add(language string, one claim) {
	if c[language] == nil {
		c[language] = map[string]claim{}
	}
	c[language][fmt.Sprint("claim", len(c[language]))] = one
}

// addWitnesses adds the witnesses of each breaking change, and describes the witnesses that are missing.
func (c claims) addWitnesses(edit string, result *diff.Result) (lacking []string) {
	for _, change := range result.Of(diff.Breaking) {
		about := edit + ": " + change.Message
		witnesses := change.Witnesses()
		for _, w := range witnesses {
			c.add(w.Language, claim{about: about, code: w.Code, breaks: true})
		}
		for _, language := range change.Languages {
			hasWitness := slices.ContainsFunc(witnesses, func(w diff.Witness) bool { return w.Language == language })
			if !hasWitness {
				lacking = append(lacking, language+": "+about)
			}
		}
	}
	return lacking
}

// addWholeAPI adds a program that uses all of an old SDK, for each language in which nothing is said to break.
func (c claims) addWholeAPI(edit string, before diff.Side, result *diff.Result) {
	for _, planned := range before.Plans {
		if result.Count(diff.Breaking, planned.Name) > 0 {
			continue
		}
		var probes []program.Probe
		for d := range planned.StatedDecls() {
			probes = append(probes, planned.Prober().Probes(d)...)
		}
		code := printer.String(planned.Probes(probes).Print)
		c.add(planned.Name, claim{about: edit + ": the whole API", code: code})
	}
}

func TestWitnessesOfEveryRule(t *testing.T) {
	all := trials(t)
	said := claims{}
	for _, c := range all {
		before, _, _ := plan(t, difftest.Schema(t, c.pkg, c.Old))
		after, _, _ := plan(t, difftest.Schema(t, c.pkg, c.New))
		for _, lacking := range said.addWitnesses(c.Name, diff.Compare(before, after)) {
			t.Errorf("there is no witness in %s", lacking)
		}
	}
	olds := generate(t, all, func(c trial) string { return c.Old })
	news := generate(t, all, func(c trial) string { return c.New })
	said.check(t, olds, news)
}

func TestRandomEdits(t *testing.T) {
	var olds, news []string
	said := claims{}
	for next := *seed; len(olds) < *edits; next++ {
		oldText, newText, description := difftest.RandomPair(fmt.Sprint("edit", next), next)
		before, oldPath, isOldValid := plan(t, oldText)
		after, newPath, isNewValid := plan(t, newText)
		if !isOldValid || !isNewValid {
			continue
		}
		edit := fmt.Sprint("seed ", next, ", ", description)
		result := diff.Compare(before, after)
		for _, lacking := range said.addWitnesses(edit, result) {
			t.Errorf("there is no witness in %s", lacking)
		}
		said.addWholeAPI(edit, before, result)
		olds = append(olds, toolchain.Generate(t, oldPath))
		news = append(news, toolchain.Generate(t, newPath))
	}
	said.check(t, olds, news)
}

func plan(t *testing.T, text string) (side diff.Side, path string, isValid bool) {
	t.Helper()
	dir := t.TempDir()
	golden.Tree{"schema.json": text}.Write(t, dir)
	path = filepath.Join(dir, "schema.json")
	loaded, err := schema.Load(t.Context(), path, schema.Options{})
	if err != nil {
		return diff.Side{}, path, false
	}
	plans, diagnostics := languages.Plan(model.Open(loaded), languages.All, nil)
	return diff.Side{Package: model.Open(loaded), Plans: plans}, path, diag.Err(diagnostics) == nil
}

// check compiles every claim with both SDKs, but runs only the witnesses that compile with the new SDK.
// In Python it runs every witness with the old SDK, since little else checks Python code.
func (c claims) check(t *testing.T, olds, news []string) {
	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			scratch := t.TempDir()
			witnesses := 0
			withOld, oldFaults := compile(t, language, olds, c[language], scratch)
			withNew, newFaults := compile(t, language, news, c[language], scratch)
			for _, id := range slices.Sorted(maps.Keys(c[language])) {
				one := c[language][id]
				if one.breaks && oldFaults[id] == "" && (newFaults[id] == "" || language == "python") {
					oldFaults[id] = outcome(t, withOld, id)
				}
				if one.breaks && newFaults[id] == "" {
					newFaults[id] = outcome(t, withNew, id)
				}
				one.check(t, oldFaults[id], newFaults[id])
				if one.breaks {
					witnesses++
				}
			}
			t.Logf("%d witnesses, and %d programs that use a whole API", witnesses, len(c[language])-witnesses)
		})
	}
}

func (c claim) check(t *testing.T, oldFault, newFault string) {
	t.Helper()
	code := c.code
	if !c.breaks {
		code = ""
	}
	switch {
	case oldFault != "":
		t.Errorf("%s\nIt fails with the old SDK:\n%.1500s\n%s", c.about, oldFault, code)
	case c.breaks && newFault == "":
		t.Errorf("%s\nThe witness works with the new SDK:\n%s", c.about, code)
	case !c.breaks && newFault != "":
		t.Errorf("%s\nNo break is reported, but it fails with the new SDK:\n%.1500s", c.about, newFault)
	}
}

func outcome(t *testing.T, project *toolchain.Project, id string) string {
	t.Helper()
	if err := wire.Try(t, project.Command(id)); err != nil {
		return err.Error()
	}
	return ""
}

// compile builds the programs, and returns the compiler's messages for each program that does not compile.
func compile(
	t *testing.T, language string, outputs []string, all map[string]claim, scratch string,
) (*toolchain.Project, map[string]string) {
	t.Helper()
	project := newProject(t, language, outputs)
	for id, one := range all {
		project.AddProgram(id, one.code)
	}
	faults := map[string]string(project.Build())
	for id, fault := range faults {
		if !strings.HasPrefix(id, "claim") {
			t.Fatalf("%s does not build:\n%s", id, fault)
		}
	}
	switch language {
	case "python":
		maps.Copy(faults, typeErrors(t, project, len(outputs), scratch))
	case "go":
		// A missing import stops the go command before it looks at any types, so build again without those programs.
		for id := range faults {
			if err := os.RemoveAll(filepath.Join(project.Dir, "programs", id)); err != nil {
				t.Fatal(err)
			}
		}
		if len(faults) > 0 && len(faults) < len(all) {
			maps.Copy(faults, project.Build())
		}
	}
	return project, faults
}
