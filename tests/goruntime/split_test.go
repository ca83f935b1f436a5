package goruntime_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// positioned is a program that prints the line at which the runtime says that a resource was declared.
const positioned = `package main

import (
	"fmt"
	"path"

	"example.com/yard"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type mocks struct{ pulumi.MockResourceMonitor }

func (mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	at := args.RegisterRPC.GetSourcePosition()
	fmt.Printf("%T at %s:%d\n", yard.Gate{}, path.Base(at.Uri), at.Line)
	return "id", nil, nil
}

func main() {
	_ = pulumi.RunErr(func(ctx *pulumi.Context) error {
		_, err := yard.NewGate(ctx, "gate", nil)
		return err
	}, pulumi.WithMocks("project", "stack", mocks{}))
}
`

// large returns the path of the test schema, with enough types added for the package to be split.
func large(t *testing.T) string {
	t.Helper()
	var filler strings.Builder
	for i := range 80 {
		fmt.Fprintf(&filler, "  yard:index:Filler%d: {type: object, properties: {size: {type: integer}}}\n", i)
	}
	dir := t.TempDir()
	schema := golden.Read(t, "testdata")["schema.yaml"]
	golden.Tree{"schema.yaml": strings.Replace(schema, "types:\n", "types:\n"+filler.String(), 1)}.Write(t, dir)
	return filepath.Join(dir, "schema.yaml")
}

func TestProgramsCannotTellThatAPackageIsSplit(t *testing.T) {
	sdk := filepath.Join(toolchain.Generate(t, large(t), "--language", "go", "--split-go"), "go")
	for _, piece := range []string{"yard/internal/part1", "yard/internal/shared0_0", "yard/x/internal/shared0_0"} {
		if _, err := os.Stat(filepath.Join(sdk, piece)); err != nil {
			t.Fatal(err)
		}
	}
	project := newProject(t, sdk)
	project.AddProgram("positioned", positioned)
	project.MustBuild()
	checkPrograms(t, project)
	if diff := cmp.Diff("yard.Gate at main.go:22\n", toolchain.Output(t, project.Command("positioned"))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
