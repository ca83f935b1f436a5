package toolchain

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// conda installs packages of conda-forge, each NAME=VERSION, without those that they depend on, and returns their prefix.
// If there is no micromamba, the test fails with what it needs instead.
func conda(t testing.TB, need string, packages ...string) string {
	t.Helper()
	return condaWithDependencies(t, need, append(packages, "--no-deps")...)
}

// condaWithDependencies is [conda] for packages that do not work alone. Flags for micromamba may follow them.
func condaWithDependencies(t testing.TB, need string, packages ...string) string {
	t.Helper()
	return filepath.Join(Cached(t, strings.ReplaceAll(packages[0], "=", "-"), nil, func(dir string) {
		if _, err := exec.LookPath("micromamba"); err != nil {
			t.Fatalf("the tests need %s, or micromamba to install it with", need)
		}
		create := []string{"create", "--yes", "--quiet", "--prefix", filepath.Join(dir, "env"), "--channel", "conda-forge"}
		Run(t, "", "micromamba", append(create, packages...)...)
	}), "env")
}
