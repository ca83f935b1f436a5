package built_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

const pedantic = "--strict --noUnusedLocals --noUnusedParameters --skipLibCheck --target es2022 --module nodenext"

func TestOverlaysWorkWithoutABuild(t *testing.T) {
	t.Parallel()
	flags := []string{"--language", "nodejs", "--local", "--overlays", "testdata/overlays"}
	out := toolchain.Generate(t, "testdata/bench.yaml", flags...)
	dir := toolchain.NewProject(t, "nodejs", filepath.Join(out, "nodejs")).Dir
	programs := golden.Read(t, "testdata")
	golden.Tree{"main.ts": programs["main.ts"], "main.mjs": programs["main.mjs"]}.Write(t, dir)
	modules := toolchain.NodeModules(t)
	check := func(want string, args ...string) {
		t.Helper()
		if got := strings.TrimSpace(toolchain.Run(t, dir, "node", args...)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", args, got, want)
		}
	}

	const wantOfMain = "hand Top 1.2.3 14 Fine Vise 90"
	check("hand Top 1.2.3 14 hand Vise 90", "main.mjs")
	check(wantOfMain, filepath.Join(modules, "tsx/dist/cli.mjs"), "main.ts")
	tsc := filepath.Join(modules, "typescript5/bin/tsc")
	check("", append([]string{tsc, "main.ts", "--outDir", "bin"}, strings.Fields(pedantic)...)...)
	check(wantOfMain, "bin/main.js")

	// Pulumi runs a program with a ts-node and a TypeScript of its own, unless the program has others.
	if err := os.Remove(filepath.Join(dir, "tsconfig.json")); err != nil {
		t.Fatal(err)
	}
	check(wantOfMain, "-e", `require("@pulumi/pulumi/vendor/ts-node@7.0.1").register({
		compiler: require.resolve("@pulumi/pulumi/vendor/typescript@3.8.3/typescript.js")});
		require("./main.ts");`)
}
