// Package breaks_test holds the report to its word: a program that works with the old SDK fails with
// the new one in the languages that a breaking change names, and in no other.
package breaks_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// sharedPackage holds all the cases that change only declarations, so that it is compiled once.
const sharedPackage = "shop"

// trial is a case that has programs. Its declarations are renamed, so that many trials fit in one package.
type trial struct {
	difftest.Case
	// id names the programs, and pkg is the package that they import.
	id, pkg string
	// breaks has, for each language, the rules of the breaking changes that the report lists.
	breaks map[string][]*diff.Rule
}

func TestEveryBreakingRuleHasPrograms(t *testing.T) {
	shown := map[*diff.Rule]bool{}
	for _, trial := range trials(t) {
		for _, rules := range trial.breaks {
			// If two rules apply, a failing program does not show which of them is right.
			shown[rules[0]] = shown[rules[0]] || len(rules) == 1
		}
	}
	for _, rule := range diff.Rules {
		if rule.Severity == diff.Breaking && !shown[rule] {
			t.Errorf("no case with programs shows that %s breaks them", rule.ID)
		}
	}
}

func TestProgramsBreakAsReported(t *testing.T) {
	all := trials(t)
	before := generate(t, all, func(c trial) string { return c.Old })
	after := generate(t, all, func(c trial) string { return c.New })
	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			scratch := t.TempDir()
			withOld := failures(t, language, before, all, scratch)
			withNew := failures(t, language, after, all, scratch)
			for _, c := range all {
				failure := withNew[c.id]
				rules := c.breaks[language]
				switch {
				case withOld[c.id] != "":
					t.Errorf("%s: the program fails with the old SDK:\n%s", c.Name, withOld[c.id])
				case failure == "" && len(rules) > 0:
					t.Errorf("%s: %s is reported, but the program works with the new SDK", c.Name, rules[0].ID)
				case failure != "" && len(rules) == 0:
					t.Errorf("%s: no break is reported, but the program fails with the new SDK:\n%s", c.Name, failure)
				case failure != "":
					t.Logf("%s: %s", c.Name, strings.SplitN(failure, "\n", 2)[0])
				}
			}
		})
	}
}

func trials(t *testing.T) []trial {
	t.Helper()
	var all []trial
	for _, c := range difftest.Read(t, toolchain.Repo("app", "change", "diff", "testdata")) {
		if len(c.Programs) == 0 {
			continue
		}
		if len(c.Programs) != len(toolchain.Languages) {
			t.Fatalf("%s: a case has a program in every language, or in none", c.Name)
		}
		all = append(all, newTrial(t, c, len(all)))
	}
	return all
}

func newTrial(t *testing.T, c difftest.Case, index int) trial {
	t.Helper()
	// The word is unique to the trial, and has only lower-case letters, so that no language respells it.
	word := string([]byte{'q', byte('a' + index/26), byte('a' + index%26)})
	result := trial{Case: c, id: "case" + word, pkg: sharedPackage, breaks: map[string][]*diff.Rule{}}
	for _, change := range c.Compare(t).Of(diff.Breaking) {
		for _, language := range change.Languages {
			if !slices.Contains(result.breaks[language], change.Rule) {
				result.breaks[language] = append(result.breaks[language], change.Rule)
			}
		}
	}
	if !onlyDeclares(t, c.Old) || !onlyDeclares(t, c.New) {
		result.pkg += word
	}
	rename := strings.NewReplacer("Box", "Box"+word, "box", "box"+word,
		sharedPackage, result.pkg, "Pulumi.Shop", "Pulumi."+capitalized(result.pkg)).Replace
	result.Old = rename(c.Old)
	result.New = rename(c.New)
	result.Programs = maps.Clone(c.Programs)
	for language, program := range c.Programs {
		result.Programs[language] = rename(program)
	}
	return result
}

// onlyDeclares reports whether a part of a schema has nothing but resources, functions and types.
func onlyDeclares(t *testing.T, part string) bool {
	t.Helper()
	var keys map[string]any
	if err := yaml.Unmarshal([]byte(part), &keys); err != nil {
		t.Fatal(err)
	}
	delete(keys, "resources")
	delete(keys, "functions")
	delete(keys, "types")
	return len(keys) == 0
}

// generate writes one version of every package, and returns the folders.
func generate(t *testing.T, all []trial, version func(trial) string) []string {
	t.Helper()
	parts := map[string][]string{}
	for _, c := range all {
		parts[c.pkg] = append(parts[c.pkg], version(c))
	}
	var outputs []string
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		path := filepath.Join(t.TempDir(), "schema.json")
		text := difftest.Schema(t, name, parts[name]...)
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		outputs = append(outputs, toolchain.Generate(t, path))
	}
	return outputs
}
