// Package lint_test runs the linters and type checkers of the languages other than Go.
package lint_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// copyRuntime copies some of the files that every SDK ships from a folder of the golden SDKs into dir.
// Their templates are not valid source, so the linters read the files as they are printed.
func copyRuntime(t *testing.T, dir, goldenFolder string, paths ...string) {
	t.Helper()
	sdk := golden.Read(t, toolchain.Repo("testdata", "golden", "sdk", goldenFolder))
	for _, path := range paths {
		if sdk[path] == "" {
			t.Fatalf("%s has no %s", goldenFolder, path)
		}
		golden.Tree{path: sdk[path]}.Write(t, dir)
	}
}

// pythonRuntimes returns a folder with the shipped files of two SDKs, which take all branches of the templates.
func pythonRuntimes(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for _, sdk := range []string{"parameterized/want/python/pulumi_ledger", "references/want/python/pulumi_hedge"} {
		pythonPackage := filepath.Join(dir, filepath.Base(sdk))
		golden.Tree{"__init__.py": ""}.Write(t, pythonPackage)
		copyRuntime(t, pythonPackage, sdk, "_utilities.py", "_input_rules.py")
	}
	return dir
}

func TestRuff(t *testing.T) {
	toolchain.Run(t, toolchain.Repo(), toolchain.Python(t), "-m", "ruff", "check", "--no-cache",
		"--config", "ruff.toml", ".", pythonRuntimes(t))
}

func TestMypy(t *testing.T) {
	cache := toolchain.Cached(t, "mypy", nil, func(string) {})
	toolchain.Run(t, toolchain.Repo(), toolchain.Python(t), "-m", "mypy", "--strict", "--cache-dir", cache,
		pythonRuntimes(t), "tools")
}

// The scripts of the pages are JavaScript, with their types in comments.
func TestTypeScript(t *testing.T) {
	dir := t.TempDir()
	golden.Read(t, toolchain.Repo("templates")).Write(t, dir)
	copyRuntime(t, filepath.Join(dir, "nodejs"), "parameterized/want/nodejs", "utilities.ts", "utilities.rules.ts")
	golden.Read(t, toolchain.Repo("tools", "parity", "surface")).Write(t, filepath.Join(dir, "surface"))
	if err := os.Symlink(toolchain.NodeModules(t), filepath.Join(dir, "node_modules")); err != nil {
		t.Fatal(err)
	}
	tsc := strings.Fields(`
		node_modules/typescript/bin/tsc --noEmit --strict --allowJs --checkJs --skipLibCheck --target es2022`)
	for folder, flags := range map[string][]string{
		"nodejs":  {"--module", "nodenext", "--types", "node"},
		"surface": {"--module", "nodenext", "--types", "node", "--noImplicitAny", "false"},
		"docs":    {"--typeRoots", "none"},
		"report":  {"--typeRoots", "none"},
	} {
		sources, _ := filepath.Glob(filepath.Join(dir, folder, "*.[jt]s"))
		toolchain.Run(t, dir, "node", slices.Concat(tsc, flags, sources)...)
	}
}

// tests/action checks the scripts of the GitHub Action.
func TestShellcheck(t *testing.T) {
	standIns, _ := filepath.Glob(toolchain.Repo("app", "setup", "scripts", "*"))
	toolchain.Run(t, toolchain.Repo(), "shellcheck", append(standIns, ".ci/run", "tests/install-programs.sh")...)
}
