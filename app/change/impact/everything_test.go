package impact

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const canary = "canary"

// sample returns a value of a type that has every field, and the canary for all text and all keys of maps.
func sample(t *model.Type, depth int) any {
	switch {
	case depth == 0:
		return nil
	case t.Kind == model.KindArray:
		return []any{sample(t.Elem, depth-1)}
	case t.Kind == model.KindMap:
		return map[string]any{canary: sample(t.Elem, depth-1)}
	case t.Kind == model.KindUnion:
		return sample(t.Union.Members[0], depth)
	case t.Kind == model.KindObject:
		return sampleFields(t.Object.Properties, depth-1)
	case t.Kind == model.KindEnum:
		return t.Enum.Members[len(t.Enum.Members)-1].Value
	case t.Kind == model.KindBoolean:
		return true
	case t.Kind == model.KindInteger, t.Kind == model.KindNumber:
		return 7
	default:
		return canary
	}
}

func sampleFields(properties []*model.Property, depth int) map[string]any {
	fields := map[string]any{}
	for _, property := range properties {
		fields[property.Name] = sample(property.Type, depth)
	}
	return fields
}

// stackOfEverything has each resource with every input, with none, and as a lookup, and also a default provider.
func stackOfEverything(t *testing.T, pkg *model.Package, file string) *state.Stack {
	var resources []map[string]any
	for _, r := range pkg.AllResources() {
		for name, inputs := range map[string][]*model.Property{"full": r.Inputs, "empty": nil, "default": pkg.Config} {
			resources = append(resources, map[string]any{
				"urn":            fmt.Sprintf("urn:pulumi:prod::app::%s::%s", typeInState(r), name),
				"type":           typeInState(r),
				"custom":         !r.IsComponent,
				"external":       name == "default" && r.CanLookUp(),
				"inputs":         sampleFields(inputs, 5),
				"sourcePosition": "project:///" + file + "#1",
			})
		}
	}
	return decodeResources(t, resources)
}

// The cases of package diff have every rule, with subjects of every kind.
func TestEveryBreakReachesAStackThatUsesEverything(t *testing.T) {
	for _, c := range difftest.Read(t, "../diff/testdata") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			upgrade := upgradeOf(t, c)
			var stacks []*state.Stack
			for _, file := range []string{"a.ts", "a.py", "a.go", "a.java", "a.cs", "a.yaml"} {
				stacks = append(stacks, stackOfEverything(t, upgrade.Old.Package, file))
			}
			result := Assess(upgrade, stacks)
			for _, change := range result.Only(upgrade.Changes, Untouched).Of(diff.Breaking) {
				t.Errorf("no stack is touched by %s of %s: %s", change.Rule.ID, change.Token, change.Message)
			}
			for _, stack := range result.Stacks {
				for _, f := range slices.Concat(slices.Concat(stack.Certain, stack.Possible)...) {
					if text := f.Path + f.Message + f.Advice; strings.Contains(text, canary) {
						t.Errorf("a finding shows a value: %s", text)
					}
				}
			}
		})
	}
}
