package filediff

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

func TestSDKs(t *testing.T) {
	planned := func(files ...plan.File) []languages.Planned {
		return []languages.Planned{
			{Language: &plan.Language{Info: plan.Info{Name: "go"}}, SDK: &plan.SDK{Files: files}},
		}
	}
	before := planned(
		plan.Text("same.go", "a"), plan.Text("z.go", "// a\n"), plan.Text("gone.go", "a\n"), plan.Text("b.go", "a\n"))
	after := planned(
		plan.Text("same.go", "a"), plan.Text("z.go", "// b\n"), plan.Text("empty", ""), plan.Text("b.go", "a\nb\n"))
	c := SDKs(before, after)
	want := []string{
		"go/b.go modified +1 -0",
		"go/empty added +0 -0",
		"go/gone.go removed +0 -1",
		"go/z.go modified +1 -1 comments",
	}
	if d := cmp.Diff(want, listing(c)); d != "" || c.Unchanged != 1 {
		t.Errorf("%d unchanged (-want +got):\n%s", c.Unchanged, d)
	}
}
