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

// golang makes each SDK's root package a module, which the project's go.mod replaces with the SDK's folder.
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
	// Downloading under the cache's lock happens once for each set of versions.
	download := func(string) { Run(p.t, pin(set, ""), "go", "mod", "download") }
	Cached(p.t, set, []string{pin(set, "go.sum")}, download)
}

var (
	importLine    = regexp.MustCompile(`(?m)^(?:import |\t)(?:[\w.]+ )?"([^"]+)"$`)
	goDirective   = regexp.MustCompile(`(?m)^go \S+`)
	versionSuffix = regexp.MustCompile(`/v\d+$`)
)

// rootPackage returns the outermost folder with a pulumi-plugin.json, and that folder's import path.
// An SDK need not state the path, so it is taken to be the prefix by which the files most often import a subfolder.
func rootPackage(files golden.Tree) (folder, importPath string) {
	subfolders := map[string]bool{}
	for name := range files {
		if path.Base(name) == "pulumi-plugin.json" && (folder == "" || len(path.Dir(name)) < len(folder)) {
			folder = path.Dir(name)
		}
	}
	for name := range files {
		subfolders[strings.TrimPrefix(path.Dir(name), folder+"/")] = true
	}
	votes := map[string]int{}
	for _, content := range files {
		for _, match := range importLine.FindAllStringSubmatch(content, -1) {
			prefix := path.Dir(match[1])
			isRuntime := strings.Contains(prefix, "/pulumi/pulumi/sdk/v3/")
			if subfolders[path.Base(match[1])] && !isRuntime {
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

// moveModule rewrites an SDK's imports of itself, so that two SDKs with one import path fit in a project.
func moveModule(files golden.Tree, from, to string) string {
	for name, content := range files {
		if strings.HasSuffix(name, ".go") {
			files[name] = strings.NewReplacer(`"`+from+`"`, `"`+to+`"`, `"`+from+`/`, `"`+to+`/`).Replace(content)
		}
	}
	return to
}

var existsByString = regexp.MustCompile(`(Exists\(ctx \*pulumi\.Context,\s+id pulumi\.)StringInput`)

// mendPulumisGo lets Pulumi's SDKs compile with the pinned runtime, whose ExistsResource takes an ID and not a string.
// It also removes the file of unused imports that Pulumi writes for a module whose types are all overlays.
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
	output := p.complaints(p.exec("go", vet...))
	complaints := []byte(g.locate(output))
	// gofmt checks the original SDKs, since moving a module can change the order of its imports.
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
