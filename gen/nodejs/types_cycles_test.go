package nodejs_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/nodejs"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

var unlifted = regexp.MustCompile(`(\w+): pulumi\.OutputInstance<`)

func checkUnlifted(t *testing.T, pkg *model.Package, want string) {
	t.Helper()
	sdk, _ := schematest.Plan(pkg, nodejs.Plan, plan.Options{})
	var got []string
	for path, text := range schematest.Print(sdk.Files) {
		for _, match := range unlifted.FindAllStringSubmatch(text, -1) {
			got = append(got, strings.TrimSuffix(path, "ts")+match[1])
		}
	}
	slices.Sort(got)
	if !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("got %s, want %s", got, want)
	}
}

// The tests in tests/cases compile the SDK of this schema, which shows that these outputs are enough.
func TestOnlyOutputsThatCannotCompileAreUnlifted(t *testing.T) {
	pkg := schematest.Load(t, golden.Read(t, "../../testdata/cases/hard")["resource-cycles.json"])
	checkUnlifted(t, pkg, `axe.get book.shelf door.lock egg.hen forester.tree hen.egg menu.submenus player.team
		task.subtasks yard.shed`)
}

func TestACycleInAnotherPackage(t *testing.T) {
	loops := golden.Tree{"loops-1.0.0.json": golden.Read(t, "../../testdata/cases/hard")["resource-cycles.json"]}
	checkUnlifted(t, schematest.Load(t, `
name: p
resources:
  p:index:A:
    properties:
      book: {$ref: "/loops/v1.0.0/schema.json#/resources/loops:index:Book"}
      menu: {$ref: "/loops/v1.0.0/schema.json#/resources/loops:index:Menu"}
      tree: {$ref: "/loops/v1.0.0/schema.json#/resources/loops:index:Tree"}`, loops), "a.tree")
}
