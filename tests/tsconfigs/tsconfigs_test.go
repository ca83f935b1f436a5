// Package tsconfigs_test uses the sources of Node.js SDKs as part of a program, with its compiler and its options.
package tsconfigs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

const (
	tsc4   = "node_modules/typescript/bin/tsc"
	tsc5   = "node_modules/typescript5/bin/tsc"
	tsx    = "node_modules/tsx/dist/cli.mjs"
	tsNode = "node_modules/ts-node/dist/bin.js"
)

// These are the compiler options of programs.
const (
	// template is what Pulumi gives a new program, and oldTemplate is what many older programs have.
	template = `"target": "ES2022", "module": "nodenext", "moduleResolution": "nodenext", "moduleDetection": "force",
		"types": ["node"], "strict": true, "noFallthroughCasesInSwitch": true, "noImplicitReturns": true`
	oldTemplate = `"target": "es2016", "module": "commonjs", "moduleResolution": "node", "strict": true,
		"experimentalDecorators": true, "noImplicitReturns": true, "forceConsistentCasingInFileNames": true`
	lax      = `"target": "es2015", "module": "commonjs"`
	pedantic = `"target": "es2020", "lib": ["es2020"], "module": "commonjs", "strict": true, "esModuleInterop": true,
		"declaration": true, "isolatedModules": true, "useDefineForClassFields": true, "noUnusedLocals": true,
		"noImplicitReturns": true, "noUncheckedIndexedAccess": true, "noPropertyAccessFromIndexSignature": true,
		"noUnusedParameters": true, "noImplicitOverride": true`
)

const (
	wantOfMain = `{"loaded":[false,true],"classes":[true,"function","function"],"band":"sw","references":[true,true],` +
		`"functions":["radio:index:scan","radio:index:scan","rack:index:module","by hand"],` +
		`"config":["set late",7,"psu"],"versions":["1.2.3","none"]}`
	wantOfNamed = "Provider Studio Tuner scan scanOutput lw true 7"
)

// newFolder returns a folder with the pinned packages and a tsconfig.json that compiles src into bin.
func newFolder(t *testing.T, options string) string {
	dir := t.TempDir()
	tsconfig := `{"compilerOptions": {"outDir": "bin", "skipLibCheck": true, ` + options + `}, "include": ["src"]}`
	golden.Tree{
		"package.json":  `{"name": "program", "version": "9.9.9"}`,
		"tsconfig.json": tsconfig,
	}.Write(t, dir)
	if err := os.Symlink(toolchain.NodeModules(t), filepath.Join(dir, "node_modules")); err != nil {
		t.Fatal(err)
	}
	return dir
}

func addSDK(t *testing.T, dir, name, schema string, flags ...string) {
	out := toolchain.Generate(t, schema, append(flags, "--language", "nodejs")...)
	golden.Read(t, filepath.Join(out, "nodejs")).Write(t, filepath.Join(dir, "src", "sdk", name))
}

func newProgram(t *testing.T, options string) string {
	dir := newFolder(t, options)
	golden.Read(t, "testdata/program").Write(t, filepath.Join(dir, "src"))
	addSDK(t, dir, "radio", "testdata/radio.yaml")
	addSDK(t, dir, "rack", "testdata/rack.yaml", "--overlays", "testdata/overlays")
	return dir
}

func checkOutput(t *testing.T, dir, want string, args ...string) {
	t.Helper()
	if got := strings.TrimSpace(toolchain.Run(t, dir, "node", args...)); got != want {
		t.Errorf("%s:\n got %s\nwant %s", args, got, want)
	}
}

func TestCompiledByTheProgram(t *testing.T) {
	for name, c := range map[string]struct{ compiler, options string }{
		"template":     {tsc5, template},
		"old template": {tsc4, oldTemplate + `, "rootDir": "src"`},
		"lax":          {tsc5, lax},
		"pedantic":     {tsc4, pedantic},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := newProgram(t, c.options)
			toolchain.Run(t, dir, "node", c.compiler)
			checkOutput(t, dir, wantOfMain, "bin/main.js")
			toolchain.Run(t, dir, "cp", "src/named.mjs", "bin")
			checkOutput(t, dir, wantOfNamed, "bin/named.mjs")
		})
	}
}

// vendored returns the arguments with which node runs a program as Pulumi does when the program brings no ts-node.
func vendored(compiler string) []string {
	const script = `require("@pulumi/pulumi/vendor/ts-node@7.0.1").register({compiler: require.resolve(%q)});
		require("./src/main.ts");`
	return []string{"-e", fmt.Sprintf(script, compiler)}
}

func TestRunFromSource(t *testing.T) {
	const pulumisTypeScript = "@pulumi/pulumi/vendor/typescript@3.8.3/typescript.js"
	for name, c := range map[string]struct {
		options string
		args    []string
	}{
		"ts-node":                         {template, []string{tsNode, "src/main.ts"}},
		"ts-node without checks":          {oldTemplate, []string{tsNode, "--transpileOnly", "src/main.ts"}},
		"tsx":                             {template, []string{tsx, "src/main.ts"}},
		"Pulumi's ts-node":                {template, vendored("typescript5")},
		"Pulumi's ts-node and TypeScript": {oldTemplate, vendored(pulumisTypeScript)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkOutput(t, newProgram(t, c.options), wantOfMain, c.args...)
		})
	}
}

func TestNamedImportsUnderTsx(t *testing.T) {
	checkOutput(t, newProgram(t, template), wantOfNamed, tsx, "src/named.mjs")
}

// Whether a file has an unused import depends on the schema, so this test tries many schemas.
func TestManySchemasPassPedanticOptions(t *testing.T) {
	dir := newFolder(t, pedantic+`, "noEmit": true`)
	for _, name := range []string{"awkward", "bridged", "components", "native"} {
		addSDK(t, dir, name, toolchain.Repo("testdata/golden/sdk", name, "schema.yaml"))
	}
	for seed := range uint64(6) {
		name := fmt.Sprint("seed", seed)
		golden.Tree{name + ".json": awkward.Schema(seed)}.Write(t, dir)
		addSDK(t, dir, name, filepath.Join(dir, name+".json"))
	}
	toolchain.Run(t, dir, "node", tsc5)
}
