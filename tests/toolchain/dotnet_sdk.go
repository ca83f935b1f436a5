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
	// These versions of the .NET SDK and its runtime are installed if there is no dotnet on PATH.
	dotnetVersion        = "10.0.401"
	dotnetRuntimeVersion = "10.0.12"

	// TargetFramework is the framework that generated SDKs target. The tests compile against its reference assemblies,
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
	root    string
	version string
	major   string
}

var (
	foundDotnet atomic.Pointer[dotnetSDK]
	// lastListedSDK matches the last line of `dotnet --list-sdks`: the version, its major part, and the folder.
	lastListedSDK = regexp.MustCompile(`(?m)^((\d+)\.\S+) \[(.+)\]\s*\z`)
)

func findDotnet(t testing.TB) *dotnetSDK {
	t.Helper()
	if sdk := foundDotnet.Load(); sdk != nil {
		return sdk
	}
	program, err := exec.LookPath("dotnet")
	if err != nil {
		const need = "the .NET SDK, version 8 or later, on PATH"
		prefix := conda(t, need, "dotnet-sdk="+dotnetVersion, "dotnet-runtime="+dotnetRuntimeVersion)
		program = filepath.Join(prefix, "lib", "dotnet", "dotnet")
	}
	newest := lastListedSDK.FindStringSubmatch(Run(t, "", program, "--list-sdks"))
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

// run returns the command that runs an assembly on the compiler's own runtime. It can load the assemblies beside it.
func (s *dotnetSDK) run(t testing.TB, assembly string, args ...string) *exec.Cmd {
	start := []string{"exec", "--runtimeconfig", s.roslyn("csc.runtimeconfig.json"), assembly}
	return s.command(t, append(start, args...)...)
}

// csc compiles the tests' own code, in which no warning is allowed. args are source files and compiler flags.
func (s *dotnetSDK) csc(t testing.TB, output string, references []string, args ...string) {
	t.Helper()
	flags := []string{
		"-nologo", "-noconfig", "-nullable:enable", "-warnaserror",
		"-out:" + output, "-reference:" + strings.Join(references, ","),
	}
	Output(t, s.run(t, s.roslyn("csc.dll"), append(flags, args...)...))
}

// referenceAssemblies returns a framework's reference assemblies from a folder of targeting packs.
// All patch releases of a framework have the same API, so any of them will do.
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

// MSBuild returns the command for a verb of dotnet such as build or pack. The command leaves no server running,
// and restores into a temporary folder, so that no stand-in gets into the user's store of packages.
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
