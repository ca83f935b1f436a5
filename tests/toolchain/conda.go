package toolchain

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// conda installs packages from conda-forge without their dependencies, and returns the folder that they are in.
// Each package is NAME=VERSION. If micromamba is missing, the test fails and asks the user to install need.
func conda(t testing.TB, need string, packages ...string) string {
	t.Helper()
	return condaWithDependencies(t, need, append(packages, "--no-deps")...)
}

// condaWithDependencies is [conda] for packages that do not work alone. Flags for micromamba may follow them.
func condaWithDependencies(t testing.TB, need string, packages ...string) string {
	t.Helper()
	name := strings.ReplaceAll(packages[0], "=", "-")
	cache := Cached(t, name, nil, func(dir string) {
		if _, err := exec.LookPath("micromamba"); err != nil {
			t.Fatalf("the tests need %s, or micromamba to install it with", need)
		}
		prefix := filepath.Join(dir, "env")
		create := []string{"create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge"}
		Run(t, "", "micromamba", append(create, packages...)...)
	})
	return filepath.Join(cache, "env")
}
