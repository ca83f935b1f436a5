package project

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v5"
	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

const whole = `formatVersion: 1
schema: provider/schema.json
languages: [all, java]
out: /built/sdk
version: v1.2.0-rc.1
overlays: ../extra
schemaDir: schemas
include: ["shop:*"]
exclude: ["shop:*:Old"]
fixQuirks: true
readme: {python: README.md}
docs: {format: markdown}
accept:
  - {rule: property-removed, token: a, member: x, reason: &why "It never\n worked."}
  - {rule: parameters-shifted, token: "*", reason: *why}
`

func TestEveryKey(t *testing.T) {
	got, err := parse("up/c.yaml", []byte(whole))
	if err != nil {
		t.Fatal(err)
	}
	at := func(line int) diag.Position { return diag.Position{File: "up/c.yaml", Line: line, Column: 5} }
	want := &Project{
		File:       "up/c.yaml",
		Schema:     "up/provider/schema.json",
		Languages:  []string{"all", "java"},
		Out:        "/built/sdk",
		Version:    "v1.2.0-rc.1",
		Overlays:   "extra",
		SchemaDir:  "up/schemas",
		Include:    []string{"shop:*"},
		Exclude:    []string{"shop:*:Old"},
		Switches:   map[string]bool{},
		Runtimes:   map[string]string{},
		Readmes:    map[string]string{"python": "up/README.md"},
		DocsOut:    "up/site",
		DocsFormat: "markdown",
		Accept: []diff.Acceptance{
			{Rule: "property-removed", Token: "a", Member: "x", Reason: "It never worked.", Position: at(14)},
			{Rule: "parameters-shifted", Token: "*", Reason: "It never worked.", Position: at(15)},
		},
	}
	if difference := cmp.Diff(want, got); difference != "" || !editorsAccept(t, whole) {
		t.Errorf("the JSON Schema refuses it, or else (-want +got):\n%s", difference)
	}
}

func TestAskingForTheOldWireIsWarnedOf(t *testing.T) {
	got, err := parse("sdkgen.yaml", []byte("formatVersion: 1\nfixQuirks: false\n---\n"))
	const want = `sdkgen.yaml:2:12: warning: "fixQuirks" has no effect`
	if err != nil || len(got.Warnings) != 1 || !strings.HasPrefix(got.Warnings[0].String(), want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMistakes(t *testing.T) {
	const start = "formatVersion: 1\n"
	const accept = start + "accept:\n"
	for text, want := range map[string]string{
		"languages: [go]":                `1:1: error: "formatVersion" is missing`,
		"formatVersion: 2\nignore: []":   "1:16: error: this gen reads formatVersion 1, not `2`",
		"- a":                            "1:1: error: expected a mapping",
		start + "acept: []":              "2:1: error: unknown key `acept`; did you mean \"accept\"?",
		start + "schema: [a]":            `2:9: error: "schema" must be text`,
		start + "languages: go":          `2:12: error: "languages" must be a list`,
		start + "languages: [go, pyton]": `2:17: error: unknown language "pyton"`,
		start + "fixQuirks: 'yes'":       `2:12: error: "fixQuirks" must be true or false`,
		start + "readme: README.md":      "2:9: error: expected a mapping with the keys nodejs, python",
		start + "readme: {ruby: a}":      "2:10: error: unknown key `ruby`; there are nodejs, python",
		start + "docs: {format: pdf}":    "2:16: error: there is no format `pdf`; there are html and markdown",
		accept + "  rule: a":             `3:3: error: "accept" must be a list`,
		accept + "- a\n":                 "3:3: error: expected a mapping",

		accept + "- {rule: type-changed, token: t}":              `3:3: error: this entry needs a "reason"`,
		accept + "- {rule: type-changed, token: [t], reason: r}": `3:31: error: "token" must be text`,

		accept + "- {rule: type-change, token: t, reason: r}": "3:10: error: there is no rule `type-change`; " +
			"did you mean",
	} {
		expectMistake(t, text, want)
		if editorsAccept(t, text) {
			t.Errorf("the JSON Schema accepts %q", text)
		}
	}
	expectMistake(t, "", `1:1: error: "formatVersion" is missing`)
	expectMistake(t, start+"\n\ta: b", "3:1: error: this is not valid YAML: found")
	expectMistake(t, "---\n"+start+"---\nout: a\n---\n", "4:1: error: this is a second document")
	expectMistake(t, start+"out: a\nout: b", "3:1: error: `out` is given twice")
	expectMistake(t, start+"version: one", "2:10: error: `one` is not a semantic version")
	expectMistake(t, accept+`- {rule: type-changed, token: t, reason: " "}`, `3:42: error: "reason" must be text`)
}

func expectMistake(t *testing.T, text, want string) {
	t.Helper()
	if _, err := parse("c.yaml", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), "c.yaml:"+want) {
		t.Errorf("%q:\n got %v\nwant c.yaml:%s", text, err, want)
	}
}

func editorsAccept(t *testing.T, text string) bool {
	t.Helper()
	var parsed, asJSON any
	if err := yaml.Unmarshal([]byte(text), &parsed); err != nil {
		t.Fatal(err)
	}
	encoded, _ := json.Marshal(parsed)
	if err := json.Unmarshal(encoded, &asJSON); err != nil {
		t.Fatal(err)
	}
	return jsonschema.MustCompileString("schema.json", JSONSchema()).Validate(asJSON) == nil
}

func TestTheManualHasTheJSONSchema(t *testing.T) {
	const path = "../../docs/sdkgen.schema.json"
	if golden.Updating() {
		if err := os.WriteFile(path, []byte(JSONSchema()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(path); string(got) != JSONSchema() {
		t.Errorf("%s is out of date; run make golden", path)
	}
}
