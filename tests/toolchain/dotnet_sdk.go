package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

const (
	// The .NET SDK and its runtime, to install if there is no dotnet on PATH.
	dotnetVersion, dotnetRuntimeVersion = "10.0.401", "10.0.12"

	// TargetFramework is the one that SDKs name. The tests compile against its own reference assemblies,
	// so that nothing newer slips in, and in the version of C# that goes with it.
	TargetFramework = "net6.0"
	targetCSharp    = "10"
	// targetSDKVersion is a .NET SDK that has those assemblies, and targetRuntimeVersion is what it runs on.
	targetSDKVersion     = "6.0.428"
	targetRuntimeVersion = "6.0.36"
)

// dotnetSDK is an installation of the .NET SDK.
type dotnetSDK struct {
	// root has the program dotnet and the folders sdk and packs.
	root, version, major string
}

var (
	foundDotnet atomic.Pointer[dotnetSDK]
	listedSDK   = regexp.MustCompile(`(?m)^((\d+)\.\S+) \[(.+)\]\s*\z`)
)

func findDotnet(t testing.TB) *dotnetSDK {
	t.Helper()
	if sdk := foundDotnet.Load(); sdk != nil {
		return sdk
	}
	program, err := exec.LookPath("dotnet")
	if err != nil {
		prefix := conda(t, "the .NET SDK, version 8 or later, on PATH", "dotnet-sdk="+dotnetVersion, "dotnet-runtime="+dotnetRuntimeVersion)
		program = filepath.Join(prefix, "lib", "dotnet", "dotnet")
	}
	newest := listedSDK.FindStringSubmatch(Run(t, "", program, "--list-sdks"))
	if newest == nil {
		t.Fatalf("%s is only a runtime, and the tests need the .NET SDK", program)
	}
	foundDotnet.Store(&dotnetSDK{root: filepath.Dir(newest[3]), version: newest[1], major: newest[2]})
	return foundDotnet.Load()
}

func (s *dotnetSDK) command(t testing.TB, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), filepath.Join(s.root, "dotnet"), args...)
	cmd.Env = append(os.Environ(), "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1", "DOTNET_EnableDiagnostics=0",
		"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_TieredPGO=0", "DOTNET_gcServer=0", "DOTNET_gcConcurrent=0")
	return cmd
}

func (s *dotnetSDK) roslyn(file string) string {
	return filepath.Join(s.root, "sdk", s.version, "Roslyn", "bincore", file)
}

// run returns the command that runs an assembly, with those beside it, on the runtime that the compiler runs on.
func (s *dotnetSDK) run(t testing.TB, assembly string, args ...string) *exec.Cmd {
	return s.command(t, append([]string{"exec", "--runtimeconfig", s.roslyn("csc.runtimeconfig.json"), assembly}, args...)...)
}

// csc compiles the tests' own code, in which no warning is allowed. Flags come among the sources.
func (s *dotnetSDK) csc(t testing.TB, output string, references []string, sources ...string) {
	t.Helper()
	flags := []string{"-nologo", "-noconfig", "-nullable:enable", "-warnaserror", "-out:" + output, "-reference:" + strings.Join(references, ",")}
	Output(t, s.run(t, s.roslyn("csc.dll"), append(flags, sources...)...))
}

// referenceAssemblies returns those of a framework in a folder of packs. Its patches all have the same API.
func referenceAssemblies(packs, framework string) []string {
	patches, _ := filepath.Glob(filepath.Join(packs, "Microsoft.NETCore.App.Ref", "*", "ref", framework))
	if len(patches) == 0 {
		return nil
	}
	assemblies, _ := filepath.Glob(filepath.Join(patches[0], "*.dll"))
	return assemblies
}

// targetPacks returns a folder of packs that has the target framework.
func targetPacks(t testing.TB) string {
	t.Helper()
	if packs := filepath.Join(findDotnet(t).root, "packs"); referenceAssemblies(packs, TargetFramework) != nil {
		return packs
	}
	return filepath.Join(oldestDotnet(t).root, "packs")
}

// oldestDotnet returns the .NET SDK of the target framework.
func oldestDotnet(t testing.TB) *dotnetSDK {
	t.Helper()
	need := fmt.Sprintf("the .NET SDK %s beside the newer one", targetSDKVersion)
	prefix := conda(t, need, "dotnet-runtime="+targetRuntimeVersion, "dotnet-sdk="+targetSDKVersion)
	return &dotnetSDK{root: filepath.Join(prefix, "lib", "dotnet"), version: targetSDKVersion}
}

// TargetAssemblies returns the reference assemblies of the target framework.
func TargetAssemblies(t testing.TB) []string {
	t.Helper()
	return referenceAssemblies(targetPacks(t), TargetFramework)
}

// DotnetTool returns the command that runs a C# program of one file, which may use Roslyn.
func DotnetTool(t testing.TB, source string, args ...string) *exec.Cmd {
	t.Helper()
	sdk := findDotnet(t)
	name := strings.TrimSuffix(filepath.Base(source), ".cs")
	dir := Cached(t, "dotnet-"+sdk.version+"-"+name, []string{source}, func(dir string) {
		references := referenceAssemblies(filepath.Join(sdk.root, "packs"), "net"+sdk.major+".0")
		for _, library := range []string{"Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"} {
			write(t, filepath.Join(dir, library), read(t, sdk.roslyn(library)))
			references = append(references, sdk.roslyn(library))
		}
		sdk.csc(t, filepath.Join(dir, name+".dll"), references, "-optimize", source)
	})
	return sdk.run(t, filepath.Join(dir, name+".dll"), args...)
}

// MSBuild returns the command for a verb of dotnet such as build or pack. It leaves no server running, and
// restores into a folder of the test's own, so that no stand-in gets into the user's store of packages.
func MSBuild(t testing.TB, dir, verb string, args ...string) *exec.Cmd {
	t.Helper()
	flags := []string{verb, "--disable-build-servers", "-p:NetCoreTargetingPackRoot=" + targetPacks(t)}
	return findDotnet(t).msbuild(t, dir, slices.Concat(flags, args))
}

// OldestMSBuild is [MSBuild] with the oldest .NET SDK that can build the target framework.
func OldestMSBuild(t testing.TB, dir, verb string, args ...string) *exec.Cmd {
	t.Helper()
	flags := []string{verb, "-nodeReuse:false", "-p:UseSharedCompilation=false"}
	return oldestDotnet(t).msbuild(t, dir, slices.Concat(flags, args))
}

func (s *dotnetSDK) msbuild(t testing.TB, dir string, args []string) *exec.Cmd {
	cmd := s.command(t, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Env, "NUGET_PACKAGES="+t.TempDir(), "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
		"DOTNET_GENERATE_ASPNET_CERTIFICATE=0")
	return cmd
}
