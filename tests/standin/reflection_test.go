package standin_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// The other tests trust a program that runs, so the stand-in has to refuse what the real runtime would refuse.
// want.txt is not generated.
func TestItFailsOnAnSDKsMistakes(t *testing.T) {
	files := golden.Read(t, "testdata")
	project := toolchain.NewProject(t, "dotnet")
	project.AddProgram("mistakes", files["Program.cs"])
	project.MustBuild()

	got := toolchain.Output(t, project.Command("mistakes"))

	if diff := cmp.Diff(lines(files["want.txt"]), lines(got)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
