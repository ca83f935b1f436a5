package diff_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/app/change/difftest"
)

// guessesIn returns the likely successors of an edit, by the token or the property that was removed.
func guessesIn(t *testing.T, edit string) map[string]string {
	t.Helper()
	guesses := map[string]string{}
	for _, c := range difftest.Parse(t, t.Name(), edit).Compare(t).Changes {
		if c.LikelySuccessor == "" {
			continue
		}
		guesses[strings.TrimSpace(c.Token+" "+c.Member)] = c.LikelySuccessor
		if c.Successor != "" || !strings.Contains(c.Message, "`"+c.LikelySuccessor+"` (a guess)") {
			t.Errorf("a guess passes for certain: %s", c.Message)
		}
	}
	return guesses
}

func TestLikelySuccessorsOfDeclarations(t *testing.T) {
	got := guessesIn(t, ` resources:
-  shop:index:Box: {inputProperties: {lid: {$ref: "#/types/shop:index:BoxLid"}}}
+  shop:index:Crate: {inputProperties: {lid: {$ref: "#/types/shop:index:CrateLid"}}}
-  shop:index:Policies: {inputProperties: {names: {type: string}}}
+  shop:index:Policy: {inputProperties: {name: {type: string}}}
# These have no shape, a shape that two new resources share, and an alias that says for certain.
-  shop:index:Empty: {}
+  shop:index:Void: {}
-  shop:index:Till: {inputProperties: {cash: {type: number}}}
+  shop:index:Safe: {inputProperties: {cash: {type: number}}}
+  shop:index:Purse: {inputProperties: {cash: {type: number}}}
-  shop:index:Door: {inputProperties: {width: {type: number}}}
+  shop:index:Doors: {inputProperties: {width: {type: number}}}
   shop:index:Gate: {aliases: [{type: "shop:index:Door"}]}
 functions:
-  shop:index:weigh: {inputs: {properties: {item: {type: string}}}}
+  shop:index:measure: {inputs: {properties: {item: {type: string}}}}
 types:
-  shop:index:BoxLid: {type: object, properties: {size: {type: integer}}}
+  shop:index:CrateLid: {type: object, properties: {size: {type: integer}}}
-  shop:index:Tier: {type: string, enum: [{value: gold}]}
+  shop:index:Level: {type: string, enum: [{value: gold}]}
-  shop:index:Tag: {type: object, properties: {key: {type: string}}}
+  shop:index:Label: {type: object, properties: {key: {type: string}}}
`)
	want := map[string]string{
		"shop:index:Box":      "shop:index:Crate",
		"shop:index:Policies": "shop:index:Policy",
		"shop:index:weigh":    "shop:index:measure",
		"shop:index:Tier":     "shop:index:Level",
		"shop:index:Tag":      "shop:index:Label",
	}
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("guesses (-want +got):\n%s", difference)
	}
}

func TestLikelySuccessorsOfProperties(t *testing.T) {
	got := guessesIn(t, ` config:
-  variables: {addresses: {type: string}}
+  variables: {address: {type: string}}
 resources:
   shop:index:Box:
     inputProperties:
-      shelves: {type: array, items: {type: string}}
+      shelf: {type: string}
-      childrenIds: {type: string}
+      childId: {type: string}
-      size: {type: integer}
+      capacity: {type: integer}
-      from: {type: string, description: Where it starts.}
-      to: {type: string, description: Where it ends.}
+      origin: {type: string, description: Where it starts.}
+      goal: {type: string, description: Where it ends.}
# These are described as different things, and an input does not become an output.
-      fragile: {type: boolean, description: Whether the content breaks easily.}
+      insured: {type: boolean, description: Whether the carrier pays for damage.}
-      weight: {type: number}
+    properties: {mass: {type: number}}
`)
	want := map[string]string{
		"shop:config addresses":      "address",
		"shop:index:Box shelves":     "shelf",
		"shop:index:Box childrenIds": "childId",
		"shop:index:Box size":        "capacity",
		"shop:index:Box from":        "origin",
		"shop:index:Box to":          "goal",
	}
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("guesses (-want +got):\n%s", difference)
	}
}
