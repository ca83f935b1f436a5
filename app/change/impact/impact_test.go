package impact

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/app/change/state"
)

func TestEveryRuleHasAnAnswer(t *testing.T) {
	for _, rule := range diff.Rules {
		answer, isListed := answers[rule.ID]
		if !isListed {
			t.Errorf("answers does not say what %s does to a stack", rule.ID)
		}
		if answer == nil && rule.Severity >= diff.Risky {
			t.Errorf("%s is %s, and yet touches no stack", rule.ID, rule.Severity)
		}
	}
	if len(answers) != len(diff.Rules) {
		t.Errorf("there are %d answers to %d rules", len(answers), len(diff.Rules))
	}
}

// TestCases runs the cases in testdata, which that folder's README explains.
func TestCases(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			t.Run(file.Name, func(t *testing.T) { checkCase(t, string(file.Data)) })
		}
	}
}

func checkCase(t *testing.T, text string) {
	marked := map[string][]string{}
	var schemas string
	for line := range strings.Lines(text) {
		if strings.ContainsAny(line[:1], "@!~>") {
			marked[line[:1]] = append(marked[line[:1]], strings.TrimSpace(line[1:]))
		} else {
			schemas += line
		}
	}
	program := append(marked[">"], "main.py")[0]
	upgrade := upgradeOf(t, difftest.Parse(t, t.Name(), schemas))
	result := Assess(upgrade, []*state.Stack{stackOf(t, program, marked["@"])})
	var got []string
	var prose string
	for _, f := range slices.Concat(slices.Concat(result.Stacks[0].Certain, result.Stacks[0].Possible)...) {
		got = append(got, summarize(f))
		prose += f.Message + " " + f.Advice + "\n"
	}
	if difference := cmp.Diff(marked["!"], got); difference != "" {
		t.Errorf("findings (-want +got):\n%s%s", difference, prose)
	}
	for _, phrase := range marked["~"] {
		if !strings.Contains(prose, phrase) {
			t.Errorf("no finding says %q:\n%s", phrase, prose)
		}
	}
}

func summarize(f Finding) string {
	name := "program"
	if f.Resource != nil {
		name = f.Resource.Name
	}
	effect := f.Effect.String()
	if !f.IsCertain {
		effect += "?"
	}
	return strings.TrimSpace(effect + " " + name + " " + f.Path)
}

func upgradeOf(t testing.TB, c difftest.Case) Upgrade {
	before, after := c.Sides(t)
	return Upgrade{Old: before, New: after, Changes: diff.Compare(before, after)}
}

const secret = `{4dabf18193072939515e22adb298388d: 1b47061264138c4ac30d75fd1eb44270, ciphertext: x}`

// stackOf makes a state from lines of the form NAME TYPE {FIELDS}.
func stackOf(t testing.TB, program string, lines []string) *state.Stack {
	var resources []map[string]any
	urns := map[any]string{}
	for i, line := range lines {
		parts := strings.SplitN(strings.ReplaceAll(line, "SECRET", secret), " ", 3)
		token := parts[1]
		if !strings.Contains(token, ":") {
			token = "shop:index:" + token
		}
		urns[parts[0]] = "urn:pulumi:prod::app::" + token + "::" + parts[0]
		resource := map[string]any{
			"urn":            urns[parts[0]],
			"type":           token,
			"custom":         true,
			"sourcePosition": fmt.Sprintf("project:///%s#%d", program, i+1),
		}
		var fields map[string]any
		if err := yaml.Unmarshal([]byte(parts[2]), &fields); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		maps.Copy(resource, fields)
		resource["parent"] = urns[resource["parent"]]
		resources = append(resources, resource)
	}
	return decodeResources(t, resources)
}

func decodeResources(t testing.TB, resources []map[string]any) *state.Stack {
	text, err := json.Marshal(map[string]any{"version": 3, "deployment": map[string]any{"resources": resources}})
	if err != nil {
		t.Fatal(err)
	}
	stack, err := state.Decode("state.json", text)
	if err != nil {
		t.Fatal(err)
	}
	return stack
}
