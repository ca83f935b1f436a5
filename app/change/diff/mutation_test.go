package diff_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

var (
	mutations = flag.Int("mutations", 25, "how many random edits to try on each schema")
	schemas   = flag.String("schemas", "../../../testdata/golden/sdk/*/schema.*", "a pattern for the schemas to edit")
)

// The test checks the report against plain lists of symbols, which share no logic with pairing, causes or rules.
func TestRandomEditsAgreeWithTheSymbols(t *testing.T) {
	paths, _ := filepath.Glob(*schemas)
	if len(paths) == 0 {
		t.Fatalf("no schema matches %s", *schemas)
	}
	for i, path := range paths {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, uint64(i)))
			original, loads := difftest.Load(t, path, difftest.Original(t, path))
			if !loads {
				t.Fatal("the schema does not load")
			}
			if changes := difftest.Summary(diff.Compare(original, original)); changes != nil {
				t.Errorf("the schema differs from itself: %q", changes)
			}
			for range *mutations {
				mutant := difftest.Mutate(t, random, path)
				if edited, loads := difftest.Load(t, path, mutant.Schema); loads {
					checkAgainstSymbols(t, mutant.Edit, original, edited)
					checkAgainstSymbols(t, "undoing "+mutant.Edit, edited, original)
				}
			}
		})
	}
}

func checkAgainstSymbols(t *testing.T, edit string, before, after diff.Side) {
	t.Helper()
	result := diff.Compare(before, after)
	for i, language := range result.Languages {
		olds := signatures(before.Plans[i])
		news := signatures(after.Plans[i])
		has := func(rule string) bool {
			return slices.ContainsFunc(result.Changes, func(c diff.Change) bool {
				return c.Rule.ID == rule && slices.Contains(c.Languages, language)
			})
		}
		breaks := result.Count(diff.Breaking, language) > 0
		for _, name := range slices.Sorted(maps.Keys(olds)) {
			if news[name] == "" && !breaks && !has("overlay-added") {
				t.Errorf("%s loses %s in %s, but the report is %q", edit, name, language, difftest.Summary(result))
				break
			}
		}
		// The checks in a constructor are the one break that signatures need not show.
		if breaks && !has("required-input-added") && !has("input-made-required") && holdsAll(news, olds) {
			t.Errorf("%s keeps every signature in %s, but the report is %q", edit, language, difftest.Summary(result))
		}
		if len(news) > len(olds) && len(result.Changes) == 0 {
			t.Errorf("%s adds symbols in %s, but nothing is reported", edit, language)
		}
	}
}

// signatures leaves out what docs/rules.md says that programs do not depend on.
func signatures(planned languages.Planned) map[string]string {
	byName := map[string]string{}
	for s := range planned.StatedDecls() {
		isInherited := s.Role == api.Resource && (s.Name == "id" || s.Name == "urn")
		if !isInherited {
			byName[s.Qualified()] += planned.Syntax.Declare(s, api.Public).String() + "\n"
		}
	}
	return byName
}

func holdsAll(all, some map[string]string) bool {
	for name, signature := range some {
		if all[name] != signature {
			return false
		}
	}
	return true
}
