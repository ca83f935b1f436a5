package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// golang makes each SDK's root package a module that the project replaces with its folder.
type golang struct{ modules []string }

func (*golang) mainFile() string { return "main.go" }

func (g *golang) install(p *Project) {
	set := p.pins.of("go")
	goMod := []byte(read(p.t, pin(set, "go.mod")))
	// An SDK is compiled at the version of the language that the runtime asks for.
	language := "go 1.25"
	if p.pins == OldestPins {
		language = goDirective.FindString(string(goMod))
	}
	for i := range p.sdks {
		files := golden.Read(p.t, p.sdkDir(i))
		folder, module := rootPackage(files)
		if module == "" {
			p.t.Fatalf("the import path of %s cannot be told from its imports", p.sdks[i])
		}
		if slices.Contains(g.modules, module) {
			module = moveModule(files, module, fmt.Sprintf("copy%d.test/%s", i, module))
		}
		files[path.Join(folder, "go.mod")] = "module " + module + "\n\n" + language + "\n"
		files.Write(p.t, p.sdkDir(i))
		g.modules = append(g.modules, module)
		goMod = fmt.Appendf(goMod, "\nrequire %s %s\nreplace %[1]s => ./%[3]s\n",
			module, majorVersion(module), path.Join("sdks", fmt.Sprint(i), folder))
	}
	write(p.t, filepath.Join(p.Dir, "go.mod"), string(goMod))
	write(p.t, filepath.Join(p.Dir, "go.sum"), read(p.t, pin(set, "go.sum")))
	Cached(p.t, set, []string{pin(set, "go.sum")}, func(string) { Run(p.t, pin(set, ""), "go", "mod", "download") })
}

var (
	importLine    = regexp.MustCompile(`(?m)^(?:import |\t)(?:[\w.]+ )?"([^"]+)"$`)
	goDirective   = regexp.MustCompile(`(?m)^go \S+`)
	versionSuffix = regexp.MustCompile(`/v\d+$`)
)

// rootPackage finds the folder of pulumi-plugin.json, and its import path: the prefix by which
// the SDK's files most often import the folders below it.
func rootPackage(files golden.Tree) (folder, importPath string) {
	below := map[string]bool{}
	for name := range files {
		if path.Base(name) == "pulumi-plugin.json" && (folder == "" || len(path.Dir(name)) < len(folder)) {
			folder = path.Dir(name)
		}
	}
	for name := range files {
		below[strings.TrimPrefix(path.Dir(name), folder+"/")] = true
	}
	votes := map[string]int{}
	for _, content := range files {
		for _, match := range importLine.FindAllStringSubmatch(content, -1) {
			if prefix := path.Dir(match[1]); below[path.Base(match[1])] && !strings.Contains(prefix, "/pulumi/pulumi/sdk/v3/") {
				votes[prefix]++
			}
		}
	}
	delete(votes, ".")
	for prefix, count := range votes {
		if best := votes[importPath]; count > best || count == best && prefix < importPath {
			importPath = prefix
		}
	}
	return folder, importPath
}

func moveModule(files golden.Tree, from, to string) string {
	for name, content := range files {
		if strings.HasSuffix(name, ".go") {
			files[name] = strings.NewReplacer(`"`+from+`"`, `"`+to+`"`, `"`+from+`/`, `"`+to+`/`).Replace(content)
		}
	}
	return to
}

var existsByString = regexp.MustCompile(`(Exists\(ctx \*pulumi\.Context,\s+id pulumi\.)StringInput`)

// mendPulumisGo lets Pulumi's SDKs compile with the runtime that ours are tested on, whose ExistsResource takes an ID.
// It also removes the file of unused imports that they have for a module whose types are all overlays.
func mendPulumisGo(t testing.TB, dir string) {
	for name, content := range golden.Read(t, dir) {
		switch {
		case filepath.Base(name) == "pulumiTypes.go" && !strings.Contains(content, "\ntype "):
			must(t, os.Remove(filepath.Join(dir, name)))
		case existsByString.MatchString(content):
			write(t, filepath.Join(dir, name), existsByString.ReplaceAllString(content, "${1}IDInput"))
		}
	}
}

func majorVersion(module string) string {
	if suffix := versionSuffix.FindString(module); suffix != "" {
		return suffix[1:] + ".0.0"
	}
	return "v0.0.0"
}

func (g *golang) build(p *Project) string {
	vet := []string{"vet", "-trimpath"}
	for _, module := range g.modules {
		vet = append(vet, module+"/...")
	}
	if len(p.programs) > 0 {
		vet = append(vet, "./programs/...")
	}
	complaints := []byte(g.locate(p.complaints(p.exec("go", vet...))))
	// The originals are checked, since moving a module can change the order of its imports.
	for i, sdk := range p.sdks {
		for file := range strings.Lines(Run(p.t, sdk, "sh", "-c", "gofmt -l . 2>&1 || true")) {
			complaints = fmt.Appendf(complaints, "sdks/%d: gofmt would change %s", i, file)
		}
	}
	return string(complaints)
}

// locate turns the module paths that -trimpath puts in messages back into folders.
func (g *golang) locate(complaints string) string {
	for i, module := range slices.Backward(g.modules) {
		complaints = strings.ReplaceAll(complaints, module+"@"+majorVersion(module), fmt.Sprint("sdks/", i))
	}
	return strings.ReplaceAll(complaints, "sdkgen.test/project/", "")
}

func (*golang) command(p *Project, program string) *exec.Cmd {
	binary := filepath.Join(p.Dir, "bin", program)
	if _, err := os.Stat(binary); err != nil {
		Output(p.t, p.exec("go", "build", "-trimpath", "-ldflags=-s -w", "-o", binary, "./programs/"+program))
	}
	return p.exec(binary)
}
