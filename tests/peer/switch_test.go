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

// generators holds the Makefile line by which each kind of provider has Pulumi write the SDK of the language $1.
var generators = map[string]string{
	"native":  "pulumi package gen-sdk $$(SCHEMA) --version $$(PROVIDER_VERSION) --language $1 --out sdk/",
	"bridged": "VERSION=$$(PROVIDER_VERSION) bin/$$(CODEGEN) $1 --out sdk/$1/",
}

// allowedChange matches the lines of git status that providers' CI accepts after a build with another version.
var allowedChange = regexp.MustCompile(`(?m)^ M sdk/(.*/pulumi-plugin\.json|dotnet/[^/]*\.csproj|` +
	`go/.*/pulumiUtilities\.go|nodejs/package\.json|python/pyproject\.toml|java/build\.gradle)\n`)

func TestSwitchingARepository(t *testing.T) {
	for kind, generator := range generators {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			r := newRepository(t, generator)
			r.run("make generate && git add . && git commit --quiet --message before")

			report := r.run("rm -r bin/pulumi .make && gen init 2>&1")
			if !strings.Contains(report, "and ours lack\n  None.\n") {
				t.Errorf("the report finds a name that our SDKs lack:\n%s", report)
			}
			r.run("git add . && git commit --quiet --message switch && make generate")
			if changes := r.run("git status --porcelain"); changes != "" {
				t.Errorf("make does not write what gen sdk did:\n%s", changes)
			}
			r.run("gen sdk --check")
			r.run("cmp README.md sdk/python/README.md && grep own sdk/dotnet/logo.png && test -f hook-ran")

			r.run("rm -r .make && make generate PROVIDER_VERSION=1.4.0-alpha.7+abc")
			changes := r.run("git status --porcelain")
			allowed := allowedChange.FindAllString(changes, -1)
			others := allowedChange.ReplaceAllString(changes, "")
			if len(allowed) < len(toolchain.Languages) || others != "" {
				t.Errorf("another version should change each SDK, and only where CI allows it:\n%s", changes)
			}
		})
	}
}

// bridge generates elsewhere through the pulumi on PATH, and copies the result in, as the Terraform bridge does.
const bridge = `#!/bin/sh -e
work=$(mktemp -d)
pulumi package gen-sdk provider/cmd/*/schema.json --version "$VERSION" --language "$1" --out "$work"
mkdir -p "$3"
cp -R "$work/$1/." "$3"
rm -r "$work"
echo "name: shop" >"$3/Pulumi.yaml"
`

type repository struct {
	t   *testing.T
	dir string
}

// newRepository makes a provider's repository. Its bin/pulumi is on PATH and runs Pulumi's generators.
// Once a test removes that script, only gen can write an SDK.
func newRepository(t *testing.T, generator string) repository {
	r := repository{t: t, dir: filepath.Join(t.TempDir(), "provider")}
	fixture := golden.Read(t, "testdata/provider")
	const schema = "provider/cmd/pulumi-resource-shop/schema.json"
	const goMod = "module example.com/pulumi-shop/sdk\n\ngo 1.21\n\nrequire github.com/pulumi/pulumi/sdk/v3 v3.277.0\n"
	pulumi := `#!/bin/sh -e
schema=$3 version=$5 language=$7 out=$9
case $language in java) refgen=` + toolchain.Refgen(t, "java") + `;; *) refgen=` + toolchain.Refgen(t, "go") + `;; esac
$refgen -language "$language" -version "$version" -out "$out" "$schema"
`
	makefile := regexp.MustCompile(`GENERATOR\((\w+)\)`).ReplaceAllString(fixture["Makefile"], generator)
	golden.Tree{
		"Makefile":              makefile,
		schema:                  fixture["schema.json"],
		"README.md":             "# The shop\n",
		".gitignore":            "/bin\n/.make\n/hook-ran\nsdk/dotnet/version.txt\n",
		"sdk-hooks.mk":          "POST_GEN_SDK_NODEJS = touch hook-ran\n",
		"sdk/go.mod":            goMod,
		"bin/pulumi":            pulumi,
		"bin/pulumi-tfgen-shop": bridge,
	}.Write(t, r.dir)
	r.run("chmod +x bin/* && git init --quiet && make generate && echo own >sdk/dotnet/logo.png && rm hook-ran")
	return r
}

func (r repository) run(script string) string {
	r.t.Helper()
	cmd := exec.CommandContext(r.t.Context(), "sh", "-ec", script)
	cmd.Dir = r.dir
	cmd.Env = append(os.Environ(), gitIdentity...)
	path := []string{filepath.Join(r.dir, "bin"), filepath.Dir(toolchain.Gen(r.t)), os.Getenv("PATH")}
	cmd.Env = append(cmd.Env, "PATH="+strings.Join(path, string(filepath.ListSeparator)), "MAKEFLAGS=")
	return toolchain.Output(r.t, cmd)
}

var gitIdentity = []string{
	"GIT_CONFIG_NOSYSTEM=1",
	"GIT_CONFIG_GLOBAL=" + toolchain.Repo("tests", "action", "testdata", "gitconfig"),
}

// The clone has a small program in place of gen, as building the real one takes minutes.
func TestTheStandInBuildsThePinnedCommit(t *testing.T) {
	const smallGen = `package main

import "fmt"

var version string

func main() { fmt.Println("gen", version, "first") }
`
	r := repository{t: t, dir: t.TempDir()}
	golden.Tree{
		"clone/go.mod":          "module clone\n\ngo 1.21\n",
		"clone/cmd/gen/main.go": smallGen,
		"provider/schema.yaml":  "name: shop",
	}.Write(t, r.dir)
	r.run(`cd clone && git init --quiet && git add . && git commit --quiet --message one
		commit=$(git rev-parse --short=12 HEAD)
		sed -i.bak s/first/second/ cmd/gen/main.go && git commit --quiet --all --message two
		cd ../provider && gen init 2>/dev/null
		printf 'formatVersion: 1\ngenVersion: v0.0.0-20260101000000-%s\n' "$commit" >sdkgen.yaml
		echo 'genRepository: ../clone' >>sdkgen.yaml`)

	// The second run needs no clone, since the first has filled the cache.
	got := r.run(`export GOCACHE=$(go env GOCACHE) XDG_CACHE_HOME=$PWD/cache GOOS=plan9
		provider/.sdkgen/gen sdk && rm -rf clone && provider/.sdkgen/gen sdk`)
	if !regexp.MustCompile(`\A(gen v0\S+ first\n){2}\z`).MatchString(got) {
		t.Errorf("got %q", got)
	}
}
