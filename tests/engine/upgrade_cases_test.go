package engine_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var baseSchema = toolchain.Repo("testdata", "cases", "changes", "base.json")

// moreUpgrades add what testdata/cases/changes lacks, above all replacements. Each has pairs of texts,
// of which the second replaces the first in the base schema's compact JSON.
var moreUpgrades = map[string][]string{
	"resource-renamed": {
		`"depot:index:Bucket":`,
		`"depot:index:Crate":`,
		`"depot:index:Container"`,
		`"depot:index:Box"`,
	},
	"resource-renamed-with-alias": {
		`"depot:index:Bucket":`, `"depot:index:Crate":`, `"depot:index:Container"`, `"depot:index:Bucket"`,
	},
	"component-moved":       {`depot:index:Site`, `depot:web:Site`},
	"component-removed":     {`depot:index:Site`, `depot:index:Portal`},
	"default-added":         {`"description":"Price tier."`, `"default":"free"`},
	"forcing-default-added": {`"description":"Zone to pin to."`, `"default":"z1","willReplaceOnChanges":true`},
	"forcing-input-added": {
		`"quota":`, `"layout":{"type":"string","default":"flat","willReplaceOnChanges":true},"quota":`,
	},
	"enum-value-changed":    {`"value":"pro"`, `"value":"professional"`},
	"input-retyped":         {`"description":"Display name.","type":"string"`, `"type":"boolean"`},
	"field-removed":         {`"days":{"description":"Days until expiry.","type":"integer"},`, ``},
	"field-made-required":   {`"required":["prefix"]`, `"required":["prefix","days"]`},
	"field-made-a-number":   {`"Days until expiry.","type":"integer"`, `"Days until expiry.","type":"number"`},
	"output-made-optional":  {`"required":["endpoint","usage"]`, `"required":["usage"]`},
	"output-field-replaced": {`"bytes"`, `"size"`},
	"setting-removed":       {`"region":{"description":"Default region.","type":"string"},`, ``},
}

var toCrate = strings.NewReplacer("Bucket(", "Crate(", "BucketArgs", "CrateArgs")

// programEdits are what a user does about a compile error. In other cases, the test takes out the failing lines.
var programEdits = map[string]*strings.Replacer{
	"npm-package-renamed":         strings.NewReplacer("@example/depot", "@other/depot"),
	"resource-renamed":            toCrate,
	"resource-renamed-with-alias": toCrate,
	"component-moved": strings.NewReplacer(
		"depot.Site(", "depot.web.Site(",
		"depot.NewSite(", "web.NewSite(",
		"depot.SiteArgs", "web.SiteArgs",
		`"example.com/depot/sdk/go/depot"`, `"example.com/depot/sdk/go/depot"; "example.com/depot/sdk/go/depot/web"`),
}

// upgrades returns the path of each case's new schema, by the case's name.
func upgrades(t *testing.T) map[string]string {
	schemas := map[string]string{}
	paths, err := filepath.Glob(filepath.Join(filepath.Dir(baseSchema), "*.json"))
	must(t, err)
	for _, path := range paths {
		schemas[strings.TrimSuffix(filepath.Base(path), ".json")] = path
	}
	delete(schemas, "base")

	text, err := os.ReadFile(baseSchema)
	must(t, err)
	var base any
	must(t, json.Unmarshal(text, &base))
	compact, err := json.Marshal(base)
	must(t, err)
	dir := t.TempDir()
	for name, pairs := range moreUpgrades {
		edited := strings.NewReplacer(pairs...).Replace(string(compact))
		if edited == string(compact) {
			t.Fatalf("%s changes nothing", name)
		}
		golden.Tree{name + ".json": edited}.Write(t, dir)
		schemas[name] = filepath.Join(dir, name+".json")
	}
	return schemas
}
