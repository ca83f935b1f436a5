package diff_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

func TestCases(t *testing.T) {
	for _, c := range difftest.Read(t, "testdata") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			result := c.Compare(t)
			if difference := cmp.Diff(c.Want, difftest.Summary(result)); difference != "" {
				t.Errorf("changes (-want +got):\n%s\n%s", difference, describe(result))
			}
		})
	}
}

func describe(result *diff.Result) string {
	var text strings.Builder
	for _, c := range result.Changes {
		fmt.Fprintf(&text, "%s %s: %s\n", c.Token, c.Path, c.Message)
		for _, s := range c.Signatures {
			fmt.Fprintf(&text, "    %s %s: %s => %s\n", s.Language, s.Symbol, s.Before, s.After)
		}
	}
	return text.String()
}

func TestMessages(t *testing.T) {
	var text strings.Builder
	for _, c := range difftest.Read(t, "testdata") {
		fmt.Fprintf(&text, "%s\n", c.Name)
		for _, change := range c.Compare(t).Changes {
			fmt.Fprintf(&text, "    %s: %s\n", change.Path, change.Message)
		}
	}
	golden.CheckFile(t, "testdata/messages.txt", text.String())
}

func TestEveryRuleHasACase(t *testing.T) {
	used := map[string]bool{}
	for _, c := range difftest.Read(t, "testdata") {
		for _, line := range c.Want {
			used[strings.Fields(line)[0]] = true
		}
	}
	for _, rule := range diff.Rules {
		if rule == diff.CodeChanged {
			continue // Only a comparison of files reports it.
		}
		if !used[rule.ID] {
			t.Errorf("no case in testdata has a change of rule %s", rule.ID)
		}
	}
}

func TestASubsetHidesChangesOutsideIt(t *testing.T) {
	c := difftest.Parse(t, "", ` resources:
   shop:index:Box: {inputProperties: {rule: {$ref: "#/types/shop:index:Rule"}}}
-  shop:index:Crate: {inputProperties: {lid: {$ref: "#/types/shop:index:Lid"}}}
 types:
-  shop:index:Lid: {type: object, properties: {size: {type: integer}}}
-  shop:index:Rule: {type: object, properties: {days: {type: integer}}}
+  shop:index:Rule: {type: object, properties: {days: {type: integer, secret: true}}}
`)
	side := func(part string) diff.Side {
		pkg := schematest.Load(t, difftest.Schema(t, "shop", part))
		return difftest.Side(t, pkg.Subset(func(d *model.Decl) bool { return d.Name == "Box" }))
	}
	got := difftest.Summary(diff.Compare(side(c.Old), side(c.New)))
	if want := []string{"secret-added Rule days: all"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
