package toolchain

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// Python returns the interpreter of an environment with the pinned pulumi, mypy, ruff and build tools.
func Python(t testing.TB) string {
	t.Helper()
	return pinnedPython(t, UsualPins)
}

func pinnedPython(t testing.TB, pins Pins) string {
	t.Helper()
	set := pins.of("python")
	requirements := pin(set, "requirements.txt")
	cache := Cached(t, set, []string{requirements}, func(dir string) {
		interpreter := "python3"
		if pins == OldestPins {
			interpreter = filepath.Join(condaWithDependencies(t, "Python 3.9", "python=3.9"), "bin", "python")
		}
		Run(t, "", interpreter, "-m", "venv", dir)
		python := filepath.Join(dir, "bin", "python")
		Run(t, "", python, "-m", "pip", "install", "--quiet", "--requirement", requirements)
	})
	return filepath.Join(cache, "bin", "python")
}

type python struct{}

func (python) mainFile() string { return "main.py" }

var (
	distributionName    = regexp.MustCompile(`\bname\s*=\s*["']([^"']+)`)
	distributionVersion = regexp.MustCompile(`(?i)\bversion\s*=\s*["'](\d[^"']*)`)
)

// install writes the metadata that pip would write, from which an SDK learns its version.
func (python) install(p *Project) {
	for i := range p.sdks {
		files := golden.Read(p.t, p.sdkDir(i))
		manifest := files["pyproject.toml"] + files["setup.py"]
		name := distributionName.FindStringSubmatch(manifest)
		version := PublishedVersion
		if name == nil {
			p.t.Fatalf("%s does not say what it is called", p.sdks[i])
		}
		if fixed := distributionVersion.FindStringSubmatch(manifest); fixed != nil && fixed[1] != "0.0.0" {
			version = fixed[1]
		}
		folder := strings.ReplaceAll(name[1], "-", "_") + "-" + version + ".dist-info"
		write(p.t, filepath.Join(p.sdkDir(i), folder, "METADATA"), "Name: "+name[1]+"\nVersion: "+version+"\n")
	}
}

func (l python) build(p *Project) string {
	return p.complaints(l.interpreter(p, Repo("tests", "toolchain", "check_python.py")))
}

func (l python) command(p *Project, program string) *exec.Cmd {
	return l.interpreter(p, filepath.Join("programs", program, "main.py"))
}

func (python) interpreter(p *Project, script string) *exec.Cmd {
	folders := make([]string, len(p.sdks))
	for i := range folders {
		folders[i] = p.sdkDir(i)
	}
	cmd := p.exec(pinnedPython(p.t, p.pins), script)
	cmd.Env = append(cmd.Env, "PYTHONPATH="+strings.Join(folders, string(filepath.ListSeparator)))
	return cmd
}
