package trace_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/trace"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first seed")
	seeds     = flag.Uint64("seeds", 24, "how many random schemas to edit")
	mutations = flag.Int("mutations", 1, "how many pairs of edits to try on each of -schemas")
	schemas   = flag.String("schemas", "../../../testdata/golden/sdk/*/schema.*", "a pattern for the schemas to edit")
)

func TestRandomSchemasHaveExactCauses(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			base, versions := difftest.RandomEdits("shop", seed, 2)
			checkEdits(t, "", base, versions[0], versions[1])
		})
	}
}

func TestMutatedSchemasHaveExactCauses(t *testing.T) {
	paths, _ := filepath.Glob(*schemas)
	if len(paths) == 0 {
		t.Fatalf("no schema matches %s", *schemas)
	}
	for i, path := range paths {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(*firstSeed, uint64(i)))
			for range *mutations {
				first := difftest.Mutate(t, random, path)
				second := difftest.Mutate(t, random, path)
				checkEdits(t, path, difftest.Original(t, path), first, second)
			}
		})
	}
}

func TestEveryKindOfChangeHasACause(t *testing.T) {
	for _, c := range difftest.Read(t, "../diff/testdata") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			before, after := c.Sides(t)
			for _, file := range compare(t, before, after).Files {
				if len(file.Causes) == 0 {
					t.Errorf("%s has no cause", file.Path)
				}
				for _, hunk := range file.Hunks {
					if len(hunk.Causes) == 0 {
						t.Errorf("%s: no cause in %s []:\n%s", c.Name, file.Path, spell(hunk))
					}
				}
			}
		})
	}
}

func TestCommentsAreNoRewriting(t *testing.T) {
	c := difftest.Parse(t, "a field gets a description", ` resources:
   shop:index:Box: {properties: {lid: {$ref: "#/types/shop:index:Lid"}}}
 types:
-  shop:index:Lid: {type: object, properties: {size: {type: integer}}}
+  shop:index:Lid: {type: object, properties: {size: {type: integer, description: In inches.}}}
`)
	before, after := c.Sides(t)
	got := compare(t, before, after)
	if len(got.Changes) != 1 || len(got.Files) == 0 {
		t.Fatalf("%d files changed by %q", len(got.Files), difftest.Summary(got.Result))
	}
	for _, file := range got.Files {
		if !file.CommentOnly || !slices.Equal(file.Causes, []string{got.Changes[0].ID}) {
			t.Errorf("%s has the causes %q, and CommentOnly is %v", file.Path, file.Causes, file.CommentOnly)
		}
	}
}

func TestOptionsThatReachSourceFiles(t *testing.T) {
	c := difftest.Parse(t, "options", ` resources:
   shop:index:Box: {inputProperties: {size: {type: integer}}}
+language:
+  csharp: {dictionaryConstructors: true}
+  go: {internalDependencies: [example.com/extra]}
`)
	before, after := c.Sides(t)
	got := compare(t, before, after)
	if !slices.ContainsFunc(got.Files, func(f filediff.File) bool { return f.Path == "dotnet/Box.cs" }) {
		t.Error("the option does not reach the resource")
	}
	for _, file := range got.Files {
		if len(file.Causes) != 1 || !strings.HasPrefix(file.Causes[0], "option-changed-") {
			t.Errorf("%s has the causes %q", file.Path, file.Causes)
		}
	}
}

// traced is a comparison of two versions.
type traced struct {
	*diff.Result
	*filediff.Comparison
}

func compare(t *testing.T, before, after diff.Side) traced {
	t.Helper()
	result := diff.Compare(before, after)
	files, err := trace.Generated(trace.Sides{Before: before, After: after, Result: result})
	if err != nil {
		t.Fatal(err)
	}
	return traced{result, files}
}

// checkEdits makes two edits at once, and then undoes them. What each edit touches it learns with no help from marks,
// by generating the SDKs with and without that edit.
func checkEdits(t *testing.T, origin, base string, first, second difftest.Edited) {
	merged, isClean := difftest.Merge(base, first.Schema, second.Schema)
	if !isClean {
		merged = first.Schema
		second = difftest.Edited{Schema: base, Edit: "nothing"}
	}
	var sides []diff.Side
	for _, text := range []string{base, first.Schema, second.Schema, merged} {
		side, loads := difftest.Load(t, origin, text)
		if !loads {
			return
		}
		sides = append(sides, side)
	}
	checkSquare(t, sides, first.Edit, second.Edit)
	slices.Reverse(sides)
	checkSquare(t, sides, "undoing "+first.Edit, "undoing "+second.Edit)
}

// checkSquare takes a version, the same with the first edit, with the second edit, and with both.
func checkSquare(t *testing.T, sides []diff.Side, firstEdit, secondEdit string) {
	both := compare(t, sides[0], sides[3])
	first := newFootprint(firstEdit, compare(t, sides[0], sides[1]), compare(t, sides[2], sides[3]))
	second := newFootprint(secondEdit, compare(t, sides[0], sides[2]), compare(t, sides[1], sides[3]))
	isChange := causesIn(both)
	first.addTypes(sides[0], sides[1])
	second.addTypes(sides[0], sides[2])
	// Two edits are related if they are to one declaration, or if they lead to one type.
	areRelated := false
	for token, isEdited := range first.tokens {
		areRelated = areRelated || isEdited && second.tokens[token] && token != sides[0].Package.Name
	}
	for _, file := range both.Files {
		if len(file.Causes) == 0 && len(file.Hunks) == 0 {
			t.Errorf("%s, and %s: %s has no cause", firstEdit, secondEdit, file.Path)
		}
		for _, hunk := range file.Hunks {
			var problem string
			if !areRelated {
				problem = first.check(second, file.Path, hunk) + second.check(first, file.Path, hunk)
			}
			if len(hunk.Causes) == 0 || slices.ContainsFunc(hunk.Causes, func(c string) bool { return !isChange[c] }) {
				problem = "no cause"
			}
			if problem != "" {
				edits := firstEdit + ", and " + secondEdit
				t.Errorf("%s: %s in %s %q:\n%s", edits, problem, file.Path, hunk.Causes, spell(hunk))
			}
		}
	}
}

// addTypes adds the tokens of the types that only one of two versions names in some place, and of those inside them.
func (f footprint) addTypes(before, after diff.Side) {
	oldUses := usesOfTypes(before)
	newUses := usesOfTypes(after)
	all := maps.Clone(oldUses)
	maps.Copy(all, newUses)
	for use, property := range all {
		if oldUses[use] != nil && newUses[use] != nil {
			continue
		}
		properties := []*model.Property{property}
		for _, object := range model.Reach(properties) {
			properties = append(properties, object.Properties...)
		}
		for _, p := range properties {
			p.Type.Leaves(func(leaf *model.Type) { f.tokens[leaf.String()] = leaf.Element() != nil })
		}
	}
}

// usesOfTypes returns every property, under a text that says where it is and how it holds its type.
func usesOfTypes(side diff.Side) map[string]*model.Property {
	pkg := side.Package
	properties := slices.Clone(pkg.Config)
	for _, r := range pkg.AllResources() {
		properties = slices.Concat(properties, r.Inputs, r.Outputs, r.StateInputs())
	}
	for _, f := range pkg.AllFunctions() {
		properties = append(properties, f.Params()...)
		if f.Reply != nil {
			properties = append(properties, f.Reply.Properties...)
		}
	}
	for _, o := range pkg.Objects {
		properties = append(properties, o.Properties...)
	}
	uses := map[string]*model.Property{}
	for _, p := range properties {
		uses[fmt.Sprint(p.Pointer(), p.Type, p.Type.Plain, p.Required)] = p
	}
	return uses
}

// footprint is what one edit does, with and without another edit.
type footprint struct {
	edit           string
	causes, tokens map[string]bool
	// touched has the changed lines under the paths of their files, with how many of the two comparisons have each.
	touched map[[2]string]int
}

func newFootprint(edit string, comparisons ...traced) footprint {
	f := footprint{edit: edit, causes: map[string]bool{}, tokens: map[string]bool{}, touched: map[[2]string]int{}}
	for _, c := range comparisons {
		maps.Copy(f.causes, causesIn(c))
		for _, change := range c.Changes {
			f.tokens[change.Token] = true
		}
		lines := map[[2]string]bool{}
		for _, file := range c.Files {
			for _, hunk := range file.Hunks {
				for _, text := range changedIn(hunk) {
					lines[[2]string{file.Path, text}] = true
				}
			}
		}
		for line := range lines {
			f.touched[line]++
		}
	}
	return f
}

func causesIn(c traced) map[string]bool {
	causes := map[string]bool{}
	for _, change := range c.Changes {
		causes[change.ID] = true
	}
	for _, file := range c.Files {
		causes[trace.Version] = causes[trace.Version] || slices.Contains(file.Causes, trace.Version)
	}
	return causes
}

func changedIn(hunk filediff.Hunk) []string {
	var lines []string
	for _, line := range hunk.Lines {
		if line.Op != filediff.Keep {
			lines = append(lines, string(line.Op)+strings.TrimRight(strings.Join(strings.Fields(line.Text), " "), ",;"))
		}
	}
	return lines
}

// check says what is wrong with how a hunk treats this edit, or "".
func (f footprint) check(other footprint, path string, hunk filediff.Hunk) string {
	isBlamed := slices.ContainsFunc(hunk.Causes, func(c string) bool { return f.causes[c] && !other.causes[c] })
	isOmitted := !slices.ContainsFunc(hunk.Causes, func(c string) bool { return f.causes[c] || !other.causes[c] })
	touches := false
	ownsLine := false
	for _, text := range changedIn(hunk) {
		line := [2]string{path, text}
		touches = touches || f.touched[line] > 0
		// A short line, such as a brace, may be paired differently in each comparison.
		ownsLine = ownsLine || f.touched[line] == 2 && other.touched[line] == 0 && len(text) > 16
	}
	switch {
	case isBlamed && !touches:
		return "blames " + f.edit
	case isOmitted && ownsLine:
		return "omits " + f.edit
	}
	return ""
}

func spell(hunk filediff.Hunk) string {
	var text strings.Builder
	for _, line := range hunk.Lines[:min(len(hunk.Lines), 30)] {
		text.WriteString(string(line.Op) + line.Text)
	}
	return text.String()
}
