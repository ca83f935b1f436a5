// Package built checks that a local Node.js SDK, which gen prints as JavaScript and declarations, is what tsc makes of
// the sources of the same SDK.
package built

import (
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// Pairs collects SDKs in both forms, so that one run of the compiler serves them all.
type Pairs struct{ sources, locals []string }

// Add runs gen sdk in a folder with some arguments, once for the sources and once with --local.
func (p *Pairs) Add(t *testing.T, dir string, args ...string) {
	t.Helper()
	generate := func(flags ...string) string {
		out := t.TempDir()
		command := append([]string{"sdk", "--language", "nodejs", "--out", out}, args...)
		toolchain.Run(t, dir, toolchain.Gen(t), append(command, flags...)...)
		return filepath.Join(out, "nodejs")
	}
	p.sources = append(p.sources, generate())
	p.locals = append(p.locals, generate("--local"))
}

// Compare compiles the sources, and fails the test where a local SDK declares or exports anything else.
func (p *Pairs) Compare(t *testing.T) {
	t.Helper()
	compiled := toolchain.NewProject(t, "nodejs", p.sources...)
	compiled.MustBuild()
	local := toolchain.NewProject(t, "nodejs", p.locals...)
	localSDKs := filepath.Join(local.Dir, "sdks")

	scripts := toolchain.Repo("tests", "built", "testdata")
	typeScript := filepath.Join(toolchain.NodeModules(t), "typescript")
	emitted := filepath.Join(compiled.Dir, "declarations", "sdks")
	toolchain.Run(t, local.Dir, "node", "--max-old-space-size=8192",
		filepath.Join(scripts, "declarations.js"), emitted, localSDKs, typeScript)
	toolchain.Run(t, local.Dir, "node",
		filepath.Join(scripts, "modules.js"), filepath.Join(compiled.Dir, "sdks"), localSDKs)
}
