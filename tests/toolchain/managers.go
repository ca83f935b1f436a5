package toolchain

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// These package managers come from their makers' npm packages, which depend only on their own binaries.
const (
	Pnpm       = "pnpm@12.31.0"
	OlderPnpm  = "pnpm@10.34.10"
	Yarn       = "yarn@1.22.22"
	ModernYarn = "@yarnpkg/cli-dist@4.19.0"
	Bun        = "bun@1.5.0"
)

// NodeTool installs an npm package, given as NAME@VERSION, and returns the folder that has its programs.
func NodeTool(t testing.TB, pkg string) string {
	t.Helper()
	name := strings.NewReplacer("@", "-", "/", "-").Replace(strings.TrimPrefix(pkg, "@"))
	cache := Cached(t, name, nil, func(dir string) {
		write(t, filepath.Join(dir, "package.json"), "{}")
		Run(t, dir, "npm", "install", "--no-audit", "--no-fund", pkg)
	})
	return filepath.Join(cache, "node_modules", ".bin")
}

// PythonTool installs uv or poetry, and returns a folder that has only that program.
func PythonTool(t testing.TB, name string) string {
	t.Helper()
	constraints := pin("python-tools", "constraints.txt")
	return Cached(t, name, []string{constraints}, func(dir string) {
		Run(t, dir, "python3", "-m", "venv", "env")
		bin := filepath.Join(dir, "env", "bin")
		Run(t, dir, filepath.Join(bin, "pip"), "install", "--quiet", "--constraint", constraints, name)
		must(t, os.Symlink(filepath.Join(bin, name), filepath.Join(dir, name)))
	})
}

// PythonConstraints returns the flags with which pip installs the pinned versions of pulumi and of PyInstaller.
func PythonConstraints() []string {
	return []string{
		"--constraint", pin("python", "requirements.txt"),
		"--constraint", pin("python-tools", "constraints.txt"),
	}
}
