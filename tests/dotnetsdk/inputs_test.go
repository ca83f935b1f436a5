package dotnetsdk_test

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

var (
	ruleInSchema = regexp.MustCompile(`, "(const|default|secret)": ("\w+"|\w+)`)
	optionLine   = regexp.MustCompile(`(?m)^    (custom|name|remote|tok|type|version) = .*\n`)
)

// The program gives and reads values in the ways that only C# has. want.txt is not generated.
func TestWhatAProgramSendsAndReads(t *testing.T) {
	dir := toolchain.Repo("tests", "dotnetsdk", "testdata", "inputs")
	files := golden.Read(t, dir)
	// The other package's SDK is generated without its rules, so any rule that is applied comes from this SDK.
	bare := t.TempDir()
	golden.Tree{"gate.json": ruleInSchema.ReplaceAllString(files["packages/gate-1.0.0.json"], "")}.Write(t, bare)
	other := toolchain.Generate(t, filepath.Join(bare, "gate.json"), "--language", "dotnet")
	own := toolchain.Generate(t, filepath.Join(dir, "schema.yaml"),
		"--language", "dotnet", "--schema-dir", filepath.Join(dir, "packages"))
	project := toolchain.NewProject(t, "dotnet", filepath.Join(own, "dotnet"), filepath.Join(other, "dotnet"))
	project.AddProgram("kennel", files["Program.cs"])
	project.MustBuild()

	sent := wire.Sent(t, project.Command("kennel"), "KENNEL_HOSTS=a;b", "KENNEL_WORD=many", "KENNEL_WIDE=5000000000")

	if diff := cmp.Diff(files["want.txt"], optionLine.ReplaceAllString(sent, "")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
