package difftest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
)

// Original returns the schema in a file as JSON.
func Original(t *testing.T, path string) string {
	t.Helper()
	return encode(t, decode(t, path))
}

// Mutate returns the schema in a file with one key deleted, or one type changed.
func Mutate(t *testing.T, random *rand.Rand, path string) Edited {
	t.Helper()
	document := decode(t, path)
	edit := mutate(random, document)
	return Edited{Schema: encode(t, document), Edit: edit}
}

func encode(t *testing.T, document object) string {
	t.Helper()
	text, err := json.Marshal(document)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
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

// Load plans a version of the schema in a file, with the folder "packages" beside that file for what it refers to.
// It reports false for a version that an edit has made invalid.
func Load(t *testing.T, origin, text string) (diff.Side, bool) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "schema.json")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	options := schema.Options{SchemaDir: filepath.Join(filepath.Dir(origin), "packages")}
	if _, err := os.Stat(options.SchemaDir); err != nil {
		options.SchemaDir = ""
	}
	loaded, err := schema.Load(t.Context(), path, options)
	if err != nil {
		return diff.Side{}, false
	}
	plans, diagnostics := languages.Plan(model.Open(loaded), languages.All, nil)
	return diff.Side{Package: model.Open(loaded), Plans: plans}, diag.Err(diagnostics) == nil
}
