package diff_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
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
			dir := t.TempDir()
			original, loads := load(t, dir, path, decode(t, path))
			if !loads {
				t.Fatal("the schema does not load")
			}
			if changes := difftest.Summary(diff.Compare(original, original)); changes != nil {
				t.Errorf("the schema differs from itself: %q", changes)
			}
			for range *mutations {
				document := decode(t, path)
				edit := mutate(random, document)
				if edited, loads := load(t, dir, path, document); loads {
					checkAgainstSymbols(t, edit, original, edited)
					checkAgainstSymbols(t, "undoing "+edit, edited, original)
				}
			}
		})
	}
}

func decode(t *testing.T, path string) map[string]any {
	t.Helper()
	var document map[string]any
	text, err := os.ReadFile(path)
	if err == nil {
		err = yaml.Unmarshal(text, &document)
	}
	if err != nil {
		t.Fatal(err)
	}
	return document
}

// load reports false for a document that an edit has made invalid.
func load(t *testing.T, dir, origin string, document map[string]any) (diff.Side, bool) {
	t.Helper()
	path := filepath.Join(dir, "schema.json")
	text, err := json.Marshal(document)
	if err == nil {
		err = os.WriteFile(path, text, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	options := schema.Options{SchemaDir: filepath.Join(filepath.Dir(origin), "packages")}
	loaded, err := schema.Load(t.Context(), path, options)
	if err != nil {
		return diff.Side{}, false
	}
	plans, diagnostics := languages.Plan(model.Open(loaded), languages.All, nil)
	return diff.Side{Package: model.Open(loaded), Plans: plans}, diag.Err(diagnostics) == nil
}

// mutate deletes one key or changes one type, and returns a description of the edit.
func mutate(random *rand.Rand, document map[string]any) string {
	type site struct {
		in           map[string]any
		key, pointer string
	}
	var sites []site
	var walk func(in map[string]any, pointer string)
	walk = func(in map[string]any, pointer string) {
		for _, key := range slices.Sorted(maps.Keys(in)) {
			sites = append(sites, site{in, key, diag.Pointer(pointer, key)})
			if inner, isMap := in[key].(map[string]any); isMap {
				walk(inner, diag.Pointer(pointer, key))
			}
		}
	}
	walk(document, "")
	chosen := sites[random.IntN(len(sites))]
	if _, isText := chosen.in[chosen.key].(string); isText && chosen.key == "type" {
		chosen.in["type"] = []string{"string", "integer", "number", "boolean"}[random.IntN(4)]
		return fmt.Sprintf("setting %s to %s", chosen.pointer, chosen.in["type"])
	}
	delete(chosen.in, chosen.key)
	return "deleting " + chosen.pointer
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
