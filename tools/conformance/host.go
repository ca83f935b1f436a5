package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
)

// host implements as much of a Pulumi language host as the tests need.
// The tests run one at a time, so it can keep the state of the current test.
type host struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
	tools               toolchain
	cache, work, engine string
	// sdks are the packed SDKs that the current test uses, by package name.
	sdks map[string]string
	// request is the engine's request to generate the current test's program.
	request *pulumirpc.GenerateProjectRequest
}

func (h *host) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{}, nil
}

func (h *host) GeneratePackage(
	_ context.Context, r *pulumirpc.GeneratePackageRequest,
) (*pulumirpc.GeneratePackageResponse, error) {
	h.sdks = r.LocalDependencies
	// A package is generated after the packages that it refers to, so their schemas are in this folder by then.
	schemas := filepath.Join(h.cache, "schemas")
	out := must(os.MkdirTemp(h.work, "sdk-"))
	file := filepath.Join(schemas, filepath.Base(r.Directory)+".json")
	check(write(file, r.Schema))
	flags := []string{"--language", *language, "--schema-dir", schemas, "--out", out, file}
	command := append([]string{*refgen}, flags...)
	if *gen != "" {
		command = append([]string{*gen, "sdk", "--local=" + strconv.FormatBool(*local)}, flags...)
	}
	if err := run("", command...); err != nil {
		return nil, err
	}
	sdk := os.DirFS(filepath.Join(out, *language))
	return &pulumirpc.GeneratePackageResponse{}, os.CopyFS(r.Directory, sdk)
}

func (h *host) Pack(_ context.Context, r *pulumirpc.PackRequest) (*pulumirpc.PackResponse, error) {
	folder := filepath.Join(r.DestinationDirectory, filepath.Base(r.PackageDirectory))
	check(os.RemoveAll(folder))
	check(os.CopyFS(folder, os.DirFS(r.PackageDirectory)))
	packed, err := h.tools.pack(h, folder)
	return &pulumirpc.PackResponse{ArtifactPath: packed}, err
}

func (h *host) GenerateProject(
	_ context.Context, r *pulumirpc.GenerateProjectRequest,
) (_ *pulumirpc.GenerateProjectResponse, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("the program generator panicked: %v", p)
		}
	}()
	h.sdks = r.LocalDependencies
	h.request = r
	loader := must(schema.NewLoaderClient(r.LoaderTarget))
	defer loader.Close()
	cached := schema.NewCachedLoader(loader)
	program, diagnostics, err := pcl.BindDirectory(r.SourceDirectory, cached, pcl.PreferOutputVersionedInvokes)
	if err != nil || diagnostics.HasErrors() {
		return nil, errors.Join(err, diagnostics)
	}
	project := must(decode[project]([]byte(r.Project)))
	return &pulumirpc.GenerateProjectResponse{}, h.tools.program(h, r.TargetDirectory, project, program)
}

func (h *host) InstallDependencies(
	r *pulumirpc.InstallDependenciesRequest, _ pulumirpc.LanguageRuntime_InstallDependenciesServer,
) error {
	return h.tools.build(h, r.Info.ProgramDirectory)
}

func (h *host) GetProgramDependencies(
	context.Context, *pulumirpc.GetProgramDependenciesRequest,
) (*pulumirpc.GetProgramDependenciesResponse, error) {
	response := &pulumirpc.GetProgramDependenciesResponse{}
	for name := range h.sdks {
		response.Dependencies = append(response.Dependencies, &pulumirpc.DependencyInfo{Name: name})
	}
	return response, nil
}

// GetRequiredPackages reads what each SDK says of its plugin, as Pulumi's hosts do.
func (h *host) GetRequiredPackages(
	context.Context, *pulumirpc.GetRequiredPackagesRequest,
) (*pulumirpc.GetRequiredPackagesResponse, error) {
	response := &pulumirpc.GetRequiredPackagesResponse{}
	for _, sdk := range h.sdks {
		p, err := pluginOf(sdk)
		if err != nil {
			return nil, err
		}
		response.Packages = append(response.Packages, &pulumirpc.PackageDependency{
			Kind:             "resource",
			Name:             p.Name,
			Version:          p.Version,
			Server:           p.Server,
			Parameterization: parameters(p.Parameterization),
			Extension:        parameters(p.ExtensionParameterization),
		})
	}
	return response, nil
}

func (h *host) Run(_ context.Context, r *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	command, environment := h.tools.command(h, r)
	environment = append(environment,
		"PULUMI_CONFIG="+toJSON(r.Config, "{}"),
		"PULUMI_CONFIG_SECRET_KEYS="+toJSON(r.ConfigSecretKeys, "[]"))
	err := runFor(2*time.Minute, r.Info.ProgramDirectory, environment, command...)
	response := &pulumirpc.RunResponse{}
	// A program exits with 32 when it has already reported its error to the engine.
	if exit, exited := errors.AsType[*exec.ExitError](err); exited && exit.ExitCode() == 32 {
		response.Bail = true
	} else if err != nil {
		response.Error = err.Error()
	}
	return response, nil
}

// pluginOf reads the description of an SDK's plugin, from package.json or else from pulumi-plugin.json.
func pluginOf(sdk string) (found plugin.PulumiPluginJSON, err error) {
	if data, missing := os.ReadFile(filepath.Join(sdk, "package.json")); missing == nil {
		manifest, err := decode[struct{ Pulumi plugin.PulumiPluginJSON }](data)
		return manifest.Pulumi, err
	}
	err = filepath.WalkDir(sdk, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Base(path) == "pulumi-plugin.json" {
			found, err = decode[plugin.PulumiPluginJSON](readFile(path))
		}
		return err
	})
	return found, err
}

func parameters(p *plugin.PulumiParameterizationJSON) *pulumirpc.PackageParameterization {
	if p == nil {
		return nil
	}
	return &pulumirpc.PackageParameterization{Name: p.Name, Version: p.Version, Value: p.Value}
}

func run(folder string, command ...string) error {
	return runFor(15*time.Minute, folder, nil, command...)
}

func runFor(limit time.Duration, folder string, environment []string, command ...string) error {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir = folder
	cmd.Env = append(os.Environ(), environment...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", filepath.Base(command[0]), err, output)
	}
	return nil
}

func write(path, content string) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644))
}

// readFile ends the run if the file cannot be read.
func readFile(path ...string) []byte { return must(os.ReadFile(filepath.Join(path...))) }

func decode[T any](data []byte) (value T, err error) {
	err = json.Unmarshal(data, &value)
	return value, err
}

func toJSON(value any, ifNull string) string {
	data := must(json.Marshal(value))
	if string(data) != "null" {
		return string(data)
	}
	return ifNull
}
