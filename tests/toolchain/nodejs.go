package toolchain

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// NodeModules returns the folder with the pinned @pulumi/pulumi and TypeScript.
func NodeModules(t testing.TB) string {
	t.Helper()
	return nodeModules(t, UsualPins)
}

func nodeModules(t testing.TB, pins Pins) string {
	t.Helper()
	set := pins.of("nodejs")
	pinned := []string{pin(set, "package.json"), pin(set, "package-lock.json")}
	cache := Cached(t, set, pinned, func(dir string) {
		for _, path := range pinned {
			write(t, filepath.Join(dir, filepath.Base(path)), read(t, path))
		}
		Run(t, dir, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
	})
	return filepath.Join(cache, "node_modules")
}

type nodejs struct{}

func (nodejs) mainFile() string { return "main.ts" }

// projectConfig is a project's tsconfig.json. It has tsc write the JavaScript beside its source,
// so that the JavaScript is next to package.json, as in a published package.
const projectConfig = `{
    "extends": %s,
    "compilerOptions": {
        "outDir": ".", "rootDir": ".", "sourceMap": false, "declarationMap": false, "declarationDir": "declarations"
    },
    "files": [],
    "include": ["sdks/**/*.ts", "programs/**/*.ts"],
    "exclude": []
}`

// install links each SDK into node_modules, under its own name and under the aliases that other SDKs give it.
func (nodejs) install(p *Project) {
	must(p.t, os.Symlink(nodeModules(p.t, p.pins), filepath.Join(p.Dir, "..", "node_modules")))
	base, _ := json.Marshal(Repo("testdata", "golden", "sdk", "native", "want", "nodejs", "tsconfig.json"))
	write(p.t, filepath.Join(p.Dir, "tsconfig.json"), fmt.Sprintf(projectConfig, base))

	folders := map[string]string{}
	aliases := map[string]string{}
	for i := range p.sdks {
		path := filepath.Join(p.sdkDir(i), "package.json")
		text := strings.ReplaceAll(read(p.t, path), "${VERSION}", PublishedVersion)
		write(p.t, path, text)
		var manifest struct {
			Name         string
			Dependencies map[string]string
		}
		must(p.t, json.Unmarshal([]byte(text), &manifest))
		if folders[manifest.Name] == "" {
			folders[manifest.Name] = p.sdkDir(i)
		}
		for name, versions := range manifest.Dependencies {
			if target, isAlias := strings.CutPrefix(versions, "npm:"); isAlias {
				aliases[name] = target[:strings.LastIndexByte(target, '@')]
			}
		}
	}
	for alias, name := range aliases {
		folders[alias] = folders[name]
	}
	for name, folder := range folders {
		link := filepath.Join(p.Dir, "node_modules", name)
		must(p.t, os.MkdirAll(filepath.Dir(link), 0o777))
		must(p.t, os.Symlink(folder, link))
	}
}

func (nodejs) build(p *Project) string {
	tsc := filepath.Join(nodeModules(p.t, p.pins), "typescript", "bin", "tsc")
	return p.complaints(p.exec("node", "--max-old-space-size=8192", tsc))
}

func (nodejs) command(p *Project, program string) *exec.Cmd {
	return p.exec("node", filepath.Join("programs", program, "main.js"))
}
