package diff

import (
	"slices"
	"strings"
	"testing"
)

func TestConfigFaults(t *testing.T) {
	const start = "formatVersion: 1\naccept:\n"
	for text, want := range map[string]string{
		"":                             `c.yaml: error: "formatVersion" is missing`,
		"formatVersion: 2\nignore: []": "c.yaml:1:16: error: this gen reads formatVersion 1, not `2`",
		"formatVersion: 1\n\n\ta: b":   "c.yaml:3:1: error: this is not valid YAML: found",
		"- a":                          "c.yaml:1:1: error: expected a mapping",
		"formatVersion: 1\nacept: []":  "c.yaml:2:1: error: unknown key `acept`; did you mean \"accept\"?",
		start + "  rule: a":            `c.yaml:3:3: error: "accept" must be a list`,
		start + "- a\n":                "c.yaml:3:3: error: expected a mapping",
		start + "- {}\naccept: []":     "c.yaml:4:1: error: `accept` is given twice",
		start + "- {rule: type-changed, token: t}":                `c.yaml:3:3: error: this entry needs a "reason"`,
		start + "- {rule: type-changed, token: [t], reason: r}":   `c.yaml:3:31: error: "token" must be text`,
		start + "- {rule: type-change, token: t, reason: r}":      "c.yaml:3:10: error: there is no rule `type-change`; did you mean",
		start + "- {rule: type-changed, token: t, reason: \" \"}": `c.yaml:3:42: error: "reason" must be text`,
	} {
		if _, err := ParseConfig("c.yaml", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestAccept(t *testing.T) {
	config, err := ParseConfig("c.yaml", []byte(`formatVersion: 1
accept:
  - {rule: property-removed, token: a, member: x, reason: &why "It never\n worked."}
  - {rule: parameters-shifted, token: "*", reason: *why}
  - {rule: property-removed, token: gone, reason: Released.}
`))
	if err != nil {
		t.Fatal(err)
	}
	result := Result{Changes: []Change{
		{Rule: propertyRemoved, Token: "a", Member: "x"},
		{Rule: parametersShifted, Token: "b"},
		{Rule: secretDropped, Token: "a", Member: "x"},
	}}

	warnings := result.Accept(config)

	var got []string
	for _, c := range result.Changes {
		got = append(got, c.Rule.ID+" "+c.Accepted)
	}
	want := []string{"secret-dropped ", "property-removed It never worked.", "parameters-shifted It never worked."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if result.Worst() != Risky || len(warnings) != 1 || warnings[0].Position.Line != 5 {
		t.Errorf("got %s and %v, want risky and a warning on line 5", result.Worst(), warnings)
	}
	other := Result{Changes: []Change{{Rule: propertyRemoved, Token: "a", Member: "y"}}}
	if other.Accept(config); other.Worst() != Breaking {
		t.Error("an entry for one member accepts a change to another")
	}
}
