package peer_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// generators have the line by which each kind of provider has Pulumi write the SDK of the language $1.
var generators = map[string]string{
	"native":  "pulumi package gen-sdk $$(SCHEMA) --version $$(PROVIDER_VERSION) --language $1 --out sdk/",
	"bridged": "VERSION=$$(PROVIDER_VERSION) bin/$$(CODEGEN) $1 --out sdk/$1/",
}

// allowedChange matches the lines of git status that providers' CI accepts after a build with another version.
var allowedChange = regexp.MustCompile(`(?m)^ M sdk/(.*/pulumi-plugin\.json|dotnet/[^/]*\.csproj|go/.*/pulumiUtilities\.go|` +
	`nodejs/package\.json|python/pyproject\.toml|java/build\.gradle)\n`)

func TestSwitchingARepository(t *testing.T) {
	for kind, generator := range generators {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			r := newRepository(t, generator)
			r.run("make generate && git add . && git commit --quiet --message before")

			r.run("rm -r bin .make && gen init >../steps.sh && sh -e ../steps.sh")
			r.run("git add . && git commit --quiet --message switch && make generate")
			if changes := r.run("git status --porcelain"); changes != "" {
				t.Errorf("make does not write what gen sdk did:\n%s", changes)
			}
			r.run("gen sdk --check && cmp README.md sdk/python/README.md && grep own sdk/dotnet/logo.png && test -f hook-ran && cd sdk && go vet ./...")

			r.run("rm -r .make && make generate PROVIDER_VERSION=1.4.0-alpha.7+abc")
			changes := r.run("git status --porcelain")
			if count := len(allowedChange.FindAllString(changes, -1)); count < len(toolchain.Languages) || allowedChange.ReplaceAllString(changes, "") != "" {
				t.Errorf("another version should change each SDK, and only where CI allows it:\n%s", changes)
			}
			if kind == "native" {
				toolchain.MustCompile(t, filepath.Join(r.dir, "sdk"))
			}
		})
	}
}

type repository struct {
	t   *testing.T
	dir string
}

// newRepository has Pulumi's generators in bin, which is on PATH. Once that is gone, only gen can write an SDK.
func newRepository(t *testing.T, generator string) repository {
	r, fixture := repository{t, filepath.Join(t.TempDir(), "provider")}, golden.Read(t, "testdata/provider")
	const schema = "provider/cmd/pulumi-resource-shop/schema.json"
	refgen := `case $language in java) refgen=` + toolchain.Refgen(t, "java") + `;; *) refgen=` + toolchain.Refgen(t, "go") + ";; esac\n" +
		`$refgen -language "$language" -version "$VERSION" -out sdk ` + schema + "\n"
	golden.Tree{
		"Makefile":              regexp.MustCompile(`GENERATOR\((\w+)\)`).ReplaceAllString(fixture["Makefile"], generator),
		schema:                  fixture["schema.json"],
		"README.md":             "# The shop\n",
		".gitignore":            "/bin\n/.make\n/hook-ran\nsdk/dotnet/version.txt\n",
		"sdk-hooks.mk":          "POST_GEN_SDK_NODEJS = touch hook-ran\n",
		"sdk/go.mod":            "module example.com/pulumi-shop/sdk\n\ngo 1.21\n\nrequire github.com/pulumi/pulumi/sdk/v3 v3.100.0\n",
		"bin/pulumi":            "#!/bin/sh -e\nVERSION=$5 language=$7\n" + refgen,
		"bin/pulumi-tfgen-shop": "#!/bin/sh -e\nlanguage=$1\n" + refgen + `echo "name: shop" >"sdk/$language/Pulumi.yaml"` + "\n",
	}.Write(t, r.dir)
	r.run("chmod +x bin/* && git init --quiet && make generate && echo own >sdk/dotnet/logo.png && rm hook-ran")
	return r
}

func (r repository) run(script string) string {
	r.t.Helper()
	cmd := exec.CommandContext(r.t.Context(), "sh", "-ec", script)
	cmd.Dir, cmd.Env = r.dir, append(os.Environ(), gitIdentity...)
	path := []string{filepath.Join(r.dir, "bin"), filepath.Dir(toolchain.Gen(r.t)), os.Getenv("PATH")}
	cmd.Env = append(cmd.Env, "PATH="+strings.Join(path, string(filepath.ListSeparator)), "MAKEFLAGS=")
	return toolchain.Output(r.t, cmd)
}

var gitIdentity = []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + toolchain.Repo("tests", "action", "testdata", "gitconfig")}

// The clone has a stand-in for gen, as building the real one takes minutes.
func TestTheLauncherBuildsGenWhereThereIsNone(t *testing.T) {
	r := repository{t, t.TempDir()}
	golden.Tree{
		"clone/go.mod":          "module clone\n\ngo 1.21\n",
		"clone/cmd/gen/main.go": "package main\n\nimport (\n\"fmt\"\n\"os\"\n)\n\nfunc main() { fmt.Println(os.Args[1:]) }\n",
		"blank":                 golden.Read(t, toolchain.Repo("internal", "setup"))["launcher.sh"],
	}.Write(t, r.dir)
	r.run(`cd clone && git init --quiet && git add . && git commit --quiet --message one &&
		sed -e "s|^repository=|&$PWD|" -e "s|^commit=|&$(git rev-parse HEAD)|" ../blank >../filled`)

	const withoutGen = `export GOCACHE=$(go env GOCACHE) XDG_CACHE_HOME=$PWD/cache PATH=$(go env GOROOT)/bin:/usr/bin:/bin; `
	if got := r.run(withoutGen + `sh filled sdk "a b" && rm -rf clone && sh filled again`); got != "[sdk a b]\n[again]\n" {
		t.Errorf("got %q", got)
	}
	if got := r.run(withoutGen + `! sh blank sdk 2>&1`); !strings.Contains(got, "needs the address of a clone") {
		t.Errorf("got %q", got)
	}
}
