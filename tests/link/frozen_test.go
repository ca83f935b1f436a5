package link_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// unspellable is a version that PEP 440 has no way to write.
const unspellable = "2.1.0-nightly.7+Build-05"

// Each of the program's SDKs learns its version in another way.
var versionsSent = []string{
	`version = "` + unspellable + `"`, `version = "3.0.0-alpha.4+dev"`, "shop/releases", `label = "first"`,
	`parameterization.version = "0.4.0"`, `version = "5.6.7"`, "host/releases", "object.months = 12",
}

// generateThree writes a local SDK, one to publish and a parameterized one to publish, and a program that uses them.
func generateThree(u *user) (local, published, parameterized string) {
	u.write("main.py", fixture(u.t, "programs.txtar", "standalone.py"))
	kiosk := strings.ReplaceAll(read(u.t, testdata("shop.yaml")), "shop", "kiosk")
	kiosk = strings.Replace(kiosk, "language:\n", "language:\n  python: {respectSchemaVersion: true}\n", 1)
	u.write("kiosk.yaml", strings.Replace(kiosk, ":index:", ":front/desk:", 1))
	generate := func(schema string, flags ...string) string {
		return filepath.Join(toolchain.Generate(u.t, schema, append(flags, "--language", "python")...), "python")
	}
	local = generate(testdata("shop.yaml"), "--local", "--version", unspellable)
	published = generate(filepath.Join(u.app, "kiosk.yaml"), "--version", "3.0.0-alpha.4+dev")
	parameterized = generate(testdata("packages/tenant-0.4.0.json"))
	return local, published, parameterized
}

func TestPythonSDKsRunFromTheirFolders(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	local, published, parameterized := generateThree(u)
	folders := strings.Join([]string{local, published, parameterized}, string(filepath.ListSeparator))
	u.env = append(u.env, "PYTHONPATH="+folders)

	u.mustSend([]string{toolchain.Python(t), "-m", "main"}, versionsSent...)
}

// PyInstaller gets no hint at hidden imports or data files.
func TestFrozenProgramAsksForTheRightPlugins(t *testing.T) {
	if !*all {
		t.Skip("freezing takes a minute; give -managers")
	}
	t.Parallel()
	u := newUser(t)
	local, published, parameterized := generateThree(u)
	u.shell(u.app, "python3 -m venv venv")
	install := []string{"venv/bin/pip", "install", "--quiet", "pyinstaller", "--editable", local, published}
	toolchain.Output(t, u.command(u.app, slices.Concat(install, toolchain.PythonConstraints())...))

	toolchain.Output(t, u.command(u.app, "venv/bin/pyinstaller", "--paths", parameterized, "main.py"))

	u.shell(u.app, "rm -r venv")
	u.mustSend([]string{"dist/main/main"}, versionsSent...)
}
