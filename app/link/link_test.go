package link_test

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/sdkgen/sdkgen/app/link"
	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/schema"
)

type files = golden.Tree

// example is a repository, and what gen should print in it. tests/link runs such commands.
type example struct {
	name  string
	files files
	// workDir is a path from the top of the repository, and out is a path from there.
	workDir, out string
	// want has the lines that are indented in the output.
	want string
}

const (
	packageJSON = `{"dependencies": {"@pulumi/pulumi": "^3.270.0"}}`
	linked      = "@pulumi/shop@link:./sdk/nodejs"
	addToPip    = `printf '%s\n' '-e ./sdk/python' >> requirements.txt && `
	editGoMod   = "go mod edit -require=example.com/pulumi-shop/sdk/go/v2@v2.0.0 " +
		"-replace=example.com/pulumi-shop/sdk/go/v2=./sdk/go && "
	loadGo = "go list -mod=mod ./... example.com/pulumi-shop/sdk/go/v2/shop/..."
)

func runtime(name, options string) string {
	return "runtime: {name: " + name + ", options: {" + options + "}}\n"
}

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func TestFindsTheProgram(t *testing.T) {
	check(t, []example{{
		name:  "the runtime decides among manifests",
		files: files{"Pulumi.yaml": "runtime: python", "package.json": packageJSON, "requirements.txt": ""},
		want:  addToPip + "pip install -r requirements.txt",
	}, {
		name:  "without a project, each manifest counts",
		files: files{"package.json": packageJSON, "pyproject.toml": ""},
		want:  "npm install ./sdk/nodejs\npip install -e ./sdk/python",
	}, {
		name:  "a project goes before the top of its repository",
		files: files{"go.mod": "", "it's here/Pulumi.yml": "runtime: nodejs", "it's here/package.json": packageJSON},
		out:   "it's here/sdk",
		want:  `cd './it'\''s here' && npm install ./sdk/nodejs`,
	}, {
		name:  "main names a folder",
		files: files{"Pulumi.yaml": "runtime: python\nmain: src/", "src/pyproject.toml": "[tool.poetry]"},
		want:  "cd ./src && poetry add --editable ../sdk/python",
	}, {
		name:  "main names a file that is yet to be built",
		files: files{"Pulumi.yaml": "runtime: nodejs\nmain: bin/index.js", "package.json": packageJSON},
		want:  "npm install ./sdk/nodejs",
	}, {
		name:    "the manifest is above the project",
		files:   files{"infra/Pulumi.json": `{"runtime": "nodejs"}`, "package.json": packageJSON},
		workDir: "infra",
		want:    "cd .. && npm install ./infra/sdk/nodejs",
	}, {
		name:  "the go.mod among a provider's SDKs is no program's",
		files: files{"sdk/go.mod": "", "package.json": packageJSON},
		want:  "npm install ./sdk/nodejs",
	}, {
		name:    "the search ends with the repository",
		files:   files{"Pulumi.yaml": "runtime: go", "inner/.git": "", "inner/package.json": packageJSON},
		workDir: "inner",
		want:    "npm install ./sdk/nodejs",
	}, {
		name: "files from Windows",
		files: files{
			"Pulumi.yaml":  utf16("name: app\r\nruntime: nodejs\r\n"),
			"package.json": "\ufeff" + `{"packageManager": "pnpm@9", "devDependencies": {"@pulumi/pulumi": "4"}}`,
			"go.mod":       "",
		},
		want: "pnpm add " + linked,
	}})
}

func TestNodeJS(t *testing.T) {
	const workspace = `{"workspaces": ["*"], "dependencies": {"@pulumi/pulumi": "catalog:"}}`
	check(t, []example{{
		name: "the option goes before a lock file",
		files: files{
			"Pulumi.yaml":  runtime("nodejs", "packagemanager: pnpm, typescript: false"),
			"package.json": packageJSON,
			"yarn.lock":    "",
		},
		want: "pnpm add " + linked,
	}, {
		name:  "bun as the runtime",
		files: files{"Pulumi.yaml": "runtime: bun", "package.json": packageJSON},
		want:  "bun add " + linked,
	}, {
		name:    "the lock file of a workspace",
		files:   files{"package.json": workspace, "yarn.lock": "", "app/package.json": packageJSON},
		workDir: "app",
		want: "npm pkg set 'dependencies[@pulumi/shop]=link:./sdk/nodejs' && " +
			"npm pkg set 'resolutions[**/@pulumi/shop/@pulumi/pulumi]=^3.270.0' --prefix .. && yarn install",
	}, {
		name:    "the lock file of another package",
		files:   files{"package.json": "{}", "yarn.lock": "", "app/package.json": packageJSON},
		workDir: "app",
		want:    "npm install ./sdk/nodejs",
	}, {
		name:  "the top of a workspace of pnpm",
		files: files{"package.json": packageJSON, "pnpm-workspace.yaml": ""},
		want:  "pnpm add --workspace-root " + linked,
	}, {
		name:  "the top of a workspace of Yarn 4",
		files: files{"package.json": workspace, "yarn.lock": "# Yarn\n\n__metadata:\n"},
		want:  "yarn add " + linked,
	}, {
		name:  "an older runtime is raised",
		files: files{"package.json": `{"dependencies": {"@pulumi/pulumi": "^3.113.0"}}`},
		want:  "npm install ./sdk/nodejs '@pulumi/pulumi@^3.269.0'",
	}, {
		name:  "a link brings no dependencies",
		files: files{"package.json": "{}", "bun.lock": ""},
		want:  "bun add " + linked + " '@pulumi/pulumi@^3.269.0'",
	}, {
		name:    "outside",
		files:   files{"app/package.json": packageJSON},
		workDir: "app",
		out:     "../sdk",
		want: `printf '%s\n' install-links=true >> .npmrc && ` +
			"npm uninstall @pulumi/shop && npm install ../sdk/nodejs",
	}})
}

func TestPython(t *testing.T) {
	check(t, []example{{
		name:  "an environment that nothing names",
		files: files{"requirements.txt": "pulumi\r\n", ".venv/pyvenv.cfg": "home = /", ".venv/Scripts/python.exe": ""},
		want: `printf '%s\r\n' '-e ./sdk/python' >> requirements.txt && ` +
			".venv/Scripts/python -m pip install -r requirements.txt",
	}, {
		name:  "an environment without pip",
		files: files{"requirements.txt": "", "venv/pyvenv.cfg": "home = /\nuv = 0.9.0\n"},
		want:  addToPip + "uv pip install --python venv/bin/python -r requirements.txt",
	}, {
		name:  "linked already",
		files: files{"requirements.txt": "pulumi\r\n-e ./sdk/python\r\n"},
		want:  "pip install -r requirements.txt",
	}, {
		name:  "a shell cannot add to UTF-16",
		files: files{"requirements.txt": utf16("pulumi\r\n")},
		want:  "-e ./sdk/python\npip install -r requirements.txt",
	}, {
		name:  "uv's own environment",
		files: files{"Pulumi.yaml": runtime("python", "virtualenv: .venv"), "pyproject.toml": "", "uv.lock": ""},
		want:  "uv add --editable ./sdk/python",
	}, {
		name:  "the toolchain goes before a lock file",
		files: files{"Pulumi.yaml": runtime("python", "toolchain: poetry"), "pyproject.toml": "", "uv.lock": ""},
		want:  "poetry add --editable ./sdk/python",
	}, {
		name:  "Poetry keeps a relative path",
		files: files{"pyproject.toml": "[tool.poetry.dependencies]\npulumi-shop = {path = \"sdk/python\"}"},
		want:  "poetry update pulumi_shop",
	}, {
		name:  "a template that is not installed yet",
		files: files{"Pulumi.yaml": runtime("python", "toolchain: uv"), "requirements.txt": ""},
		want:  addToPip + "pulumi install",
	}})
}

func TestCompiledLanguages(t *testing.T) {
	check(t, []example{{
		name:  "Go, imported",
		files: files{"go.mod": "", "main.go": `import "example.com/pulumi-shop/sdk/go/v2/shop"`},
		want:  editGoMod + "go mod tidy",
	}, {
		name:  "Go, vendored",
		files: files{"go.mod": "", "vendor/modules.txt": ""},
		want:  editGoMod + loadGo + " && go mod vendor",
	}, {
		name:  "F# lists its sources",
		files: files{"App.fsproj": ""},
		want:  "dotnet add App.fsproj reference ./sdk/dotnet/Pulumi.Shop.csproj",
	}, {
		name: "main names one of two projects, which leaves the SDK out already",
		files: files{
			"Pulumi.yaml": "runtime: dotnet\nmain: B.csproj",
			"A.csproj":    "",
			"B.csproj":    "$(DefaultItemExcludes);sdk/dotnet/**",
		},
		want: "dotnet add B.csproj reference ./sdk/dotnet/Pulumi.Shop.csproj",
	}})
}

func check(t *testing.T, examples []example) {
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			top := t.TempDir()
			files{".git": "", "shop.yaml": "{name: shop, version: 2.1.0}"}.Write(t, top)
			e.files.Write(t, top)
			pkg, err := schema.Load(t.Context(), filepath.Join(top, "shop.yaml"), schema.Options{})
			must(t, err)
			job, err := generate.Plan(model.Open(pkg), generate.Options{Local: true})
			must(t, err)
			t.Chdir(filepath.Join(top, e.workDir))
			out := cmp.Or(e.out, "sdk")
			must(t, os.MkdirAll(out, 0o777))

			var printed strings.Builder
			link.Advise(&printed, &printed, out, job.Plans)

			if got := indentedLines(printed.String()); got != e.want {
				t.Errorf("gen printed:\n%s\nwant:\n    %s", &printed, e.want)
			}
		})
	}
}

func indentedLines(text string) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if rest, isIndented := strings.CutPrefix(line, "    "); isIndented {
			lines = append(lines, rest)
		}
	}
	return strings.Join(lines, "\n")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
