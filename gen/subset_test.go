package gen_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
)

func TestAnySubsetHasPartOfTheWholeAPI(t *testing.T) {
	smaller := 0
	for seed := range uint64(40) {
		pkg := schematest.Load(t, awkward.Schema(seed))
		whole := listAPI(t, pkg)
		random := rand.New(rand.NewPCG(seed, 1))
		for range 3 {
			part := listAPI(t, pkg.Subset(func(*model.Decl) bool { return random.IntN(3) == 0 }))
			for line := range part {
				if !whole[line] {
					t.Fatalf("seed %d: only the subset has %s", seed, line)
				}
			}
			if len(part) < len(whole) {
				smaller++
			}
		}
	}
	if smaller < 100 {
		t.Errorf("only %d of 120 subsets left anything out", smaller)
	}
}

func listAPI(t *testing.T, pkg *model.Package) map[string]bool {
	t.Helper()
	plans, diagnostics := languages.Plan(pkg, languages.All, nil)
	if err := diag.Err(diagnostics); err != nil {
		t.Fatal(err)
	}
	lines := map[string]bool{}
	for _, planned := range plans {
		for s := range planned.Decls() {
			signature := planned.Syntax.Declare(s, api.Public)
			line := fmt.Sprintln(planned.Name, s.Subject().Pointer(), s.Qualified(), signature)
			lines[line] = true
		}
	}
	return lines
}
