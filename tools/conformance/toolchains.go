package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"golang.org/x/mod/modfile"
)

type project = workspace.Project

// A toolchain builds and runs the SDKs and programs of one language.
type toolchain interface {
	// setUp installs Pulumi's runtime into the cache, once.
	setUp(cache string) error
	// pack builds the SDK in a folder, and returns the folder that programs use.
	pack(h *host, folder string) (string, error)
	// program has Pulumi translate a test's program.
	program(h *host, folder string, project project, program *pcl.Program) error
	build(h *host, folder string) error
	command(h *host, r *pulumirpc.RunRequest) (command, environment []string)
}

var toolchains = map[string]toolchain{
	"nodejs": nodeTools{},
	"python": pythonTools{},
	"go":     goTools{},
	"java":   javaTools{},
}

// once calls install, unless an earlier call has succeeded for the same cache.
func once(cache string, install func() error) error {
	done := filepath.Join(cache, "installed")
	if _, err := os.Stat(done); err == nil {
		return nil
	}
	if err := install(); err != nil {
		return err
	}
	return write(done, "")
}

// runFlags tell a Node.js or Python program where the engine is, and which stack the program belongs to.
func runFlags(h *host, r *pulumirpc.RunRequest) []string {
	return []string{
		"--monitor", r.MonitorAddress,
		"--engine", h.engine,
		"--organization", r.Organization,
		"--project", r.Project,
		"--stack", r.Stack,
		"--pwd", r.Info.ProgramDirectory,
		"--parallel", fmt.Sprint(r.Parallel),
	}
}

type nodeTools struct{}

func (nodeTools) setUp(cache string) error {
	return once(cache, func() error {
		return run(cache, "npm", "install", "--prefix", cache,
			"@pulumi/pulumi@3.276.0", "typescript@5.9.3", "@types/node@20.19.43")
	})
}

func (t nodeTools) pack(h *host, folder string) (string, error) {
	if *local {
		linkSDKs(h, folder)
		return folder, nil
	}
	if err := t.build(h, folder); err != nil {
		return "", err
	}
	packed := filepath.Join(folder, "bin")
	manifest := readFile(folder, "package.json")
	return packed, write(filepath.Join(packed, "package.json"), string(manifest))
}

func (nodeTools) program(h *host, folder string, project project, program *pcl.Program) error {
	return nodejs.GenerateProject(folder, project, program, h.sdks, true, "nodejs")
}

func (nodeTools) build(h *host, folder string) error {
	linkSDKs(h, folder)
	return run(folder, filepath.Join(h.cache, "node_modules/.bin/tsc"), "--skipLibCheck", "--outDir", "bin")
}

// linkSDKs lets the Node.js package in a folder import the SDKs of the current test.
func linkSDKs(h *host, folder string) {
	for _, sdk := range h.sdks {
		manifest := must(decode[struct{ Name string }](readFile(sdk, "package.json")))
		link := filepath.Join(folder, "node_modules", manifest.Name)
		check(os.MkdirAll(filepath.Dir(link), 0o755))
		check(os.RemoveAll(link))
		check(os.Symlink(sdk, link))
	}
}

func (nodeTools) command(h *host, r *pulumirpc.RunRequest) ([]string, []string) {
	starter := filepath.Join(h.cache, "node_modules/@pulumi/pulumi/cmd/run")
	command := append([]string{"node", starter}, runFlags(h, r)...)
	if r.DryRun {
		command = append(command, "--dry-run")
	}
	return append(command, "--root-directory", r.Info.RootDirectory, "bin/index.js"), nil
}

type pythonTools struct{}

func (pythonTools) setUp(cache string) error {
	return once(cache, func() error {
		// The script that starts a Python program comes with Pulumi's Go module, and not with its Python package.
		sdk, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/pulumi/pulumi/sdk/v3").Output()
		if err != nil {
			return fmt.Errorf("the first run must start in the tools folder: %w", err)
		}
		starter := readFile(strings.TrimSpace(string(sdk)), "python/cmd/pulumi-language-python-exec")
		return errors.Join(
			write(filepath.Join(cache, "start.py"), string(starter)),
			run(cache, "python3", "-m", "venv", "venv"),
			run(cache, "venv/bin/pip", "install",
				"pulumi==3.272.0", "parver", "semver", "packaging", "setuptools>=70.1"))
	})
}

func (pythonTools) pack(h *host, folder string) (string, error) {
	packed := filepath.Join(folder, "installed")
	pip := filepath.Join(h.cache, "venv/bin/pip")
	return packed, run(folder, pip, "install", "--no-deps", "--no-build-isolation", "--target", packed, ".")
}

func (pythonTools) program(h *host, folder string, project project, program *pcl.Program) error {
	return python.GenerateProject(folder, project, program, h.sdks, "", "")
}

func (pythonTools) build(*host, string) error { return nil }

func (pythonTools) command(h *host, r *pulumirpc.RunRequest) ([]string, []string) {
	command := []string{filepath.Join(h.cache, "venv/bin/python"), filepath.Join(h.cache, "start.py")}
	command = append(command, runFlags(h, r)...)
	command = append(command, "--root_directory", r.Info.RootDirectory, "--dry_run", fmt.Sprint(r.DryRun))
	command = append(command, r.Info.EntryPoint)
	sdks := slices.Collect(maps.Values(h.sdks))
	return command, []string{"PYTHONPATH=" + strings.Join(sdks, string(os.PathListSeparator))}
}

type goTools struct{}

func (goTools) setUp(cache string) error {
	const goMod = "module program\n\ngo 1.26.6\n\nrequire github.com/pulumi/pulumi/sdk/v3 v3.277.0\n"
	const imports = `package program
import (_ "github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"; _ "github.com/blang/semver")`
	return once(cache, func() error {
		return errors.Join(
			write(filepath.Join(cache, "go.mod"), goMod),
			write(filepath.Join(cache, "imports.go"), imports),
			run(cache, "go", "mod", "tidy"))
	})
}

func (goTools) pack(_ *host, folder string) (string, error) { return folder, nil }

func (goTools) program(h *host, folder string, project project, program *pcl.Program) error {
	return gogen.GenerateProject(folder, project, program, h.sdks)
}

// build gives the program the cache's go.mod, so that nothing is resolved again for each test.
func (goTools) build(h *host, folder string) error {
	module := readFile(h.cache, "go.mod")
	for _, sdk := range h.sdks {
		manifest, err := os.ReadFile(filepath.Join(sdk, "go.mod"))
		if err != nil {
			return err
		}
		path := modfile.ModulePath(manifest)
		version := "v0"
		if last := filepath.Base(path); last[0] == 'v' && strings.Trim(last[1:], "0123456789") == "" {
			version = last
		}
		module = fmt.Appendf(module, "require %s %s.0.0\nreplace %[1]s => %[3]s\n", path, version, sdk)
	}
	check(write(filepath.Join(folder, "go.mod"), string(module)))
	sums := readFile(h.cache, "go.sum")
	check(write(filepath.Join(folder, "go.sum"), string(sums)))
	return run(folder, "go", "build", "-mod=mod", "-ldflags=-s -w", "-o", "program", ".")
}

func (goTools) command(h *host, r *pulumirpc.RunRequest) ([]string, []string) {
	return []string{filepath.Join(r.Info.ProgramDirectory, "program")}, runEnvironment(h, r)
}

// runEnvironment is [runFlags] for Go and Java programs, which read the environment instead of flags.
func runEnvironment(h *host, r *pulumirpc.RunRequest) []string {
	return []string{
		"PULUMI_MONITOR=" + r.MonitorAddress, "PULUMI_ENGINE=" + h.engine, "PULUMI_ORGANIZATION=" + r.Organization,
		"PULUMI_PROJECT=" + r.Project, "PULUMI_STACK=" + r.Stack, "PULUMI_ROOT_DIRECTORY=" + r.Info.RootDirectory,
		"PULUMI_PARALLEL=" + fmt.Sprint(r.Parallel), "PULUMI_DRY_RUN=" + fmt.Sprint(r.DryRun),
	}
}
