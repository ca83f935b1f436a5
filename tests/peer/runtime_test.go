package peer_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

// beyondPulumis lists the members of the runtime that our C# SDKs use and Pulumi's SDKs do not, each with the reason.
// The runtime's source has them all as public members at 3.76.1, the oldest version that the SDKs ask for.
var beyondPulumis = map[string]string{
	"StackReference": "a schema may refer to it, and Pulumi's SDK then names a class that does not exist",

	"InputArgs":                              forWholeInputs,
	"CustomResource.get_Id()":                forWholeInputs,
	"Resource.get_Urn()":                     forWholeInputs,
	"Output.All`1(IEnumerable<Output<M0>>)":  forWholeInputs,
	"Output.Create`1(M0)":                    forWholeInputs,
	"Output`1.Apply`1(Func<T0, Output<M0>>)": forWholeInputs,

	"InputExtensions":                                 forSecrets,
	"InputExtensions.ToOutput`1(Input<M0>)":           forSecrets,
	"InputJson.op_Implicit(Output<JsonElement>)":      forSecrets,
	"InputUnion`2.op_Implicit(Output<Union<T0, T1>>)": forSecrets,
	"Output.CreateSecret`1(Output<M0>)":               forSecrets,

	"OutputConstructorParameterAttribute":               forOddNames,
	"OutputConstructorParameterAttribute..ctor(String)": forOddNames,

	"InvokeOptions.get_Provider()":                forPackages,
	"OutputUtilities":                             forPackages,
	"OutputUtilities.GetValueAsync`1(Output<M0>)": forPackages,
	"ResourceOptions.get_PluginDownloadURL()":     forPackages,
	"ResourceOptions.get_Version()":               forPackages,
}

const (
	forWholeInputs = "a provider's input waits for all the Outputs inside it, and is secret if any is"
	forSecrets     = "a secret keeps the type of its property, and null stays null"
	forOddNames    = "an output can have a name that no parameter can"
	forPackages    = "the runtime drops the package of InvokeAsync, and the download URL of a lookup"
)

// What Pulumi's own SDKs use is sure to be in the real runtime, whatever the stand-in gets wrong.
func TestDotnetSDKsUseOnlyWhatPulumisDoOfTheRuntime(t *testing.T) {
	schemas, _ := filepath.Glob(wire.Testdata("schemas", "*.json"))
	schemas = append(schemas, toolchain.Repo("tests", "peer", "testdata", "rest.yaml"))
	var ours, theirs []string
	for _, schema := range schemas {
		out := toolchain.GeneratePulumis(t, "dotnet", schema, filepath.Dir(schema))
		applyMends(t, "dotnet", out)
		theirs = append(theirs, out)
		ours = append(ours, toolchain.Generate(t, schema, "--language", "dotnet", "--schema-dir", filepath.Dir(schema)))
	}
	goldens, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk/*/want"))
	referenced, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk/*/packages/*.json"))
	for _, schema := range referenced {
		ours = append(ours, toolchain.Generate(t, schema, "--language", "dotnet"))
	}

	used := runtimeUse(t, append(ours, goldens...))
	allowed := runtimeUse(t, theirs)

	extra := slices.DeleteFunc(used, func(member string) bool { return slices.Contains(allowed, member) })
	for _, member := range extra {
		if beyondPulumis[member] == "" {
			t.Errorf("our SDKs use %s, and Pulumi's do not", member)
		}
	}
	for _, member := range slices.Sorted(maps.Keys(beyondPulumis)) {
		if !slices.Contains(extra, member) {
			t.Errorf("%s need not be listed", member)
		}
	}
}

// runtimeUse compiles the C# SDKs in some folders, and returns the types and members of the runtime that they refer to.
func runtimeUse(t *testing.T, outputs []string) []string {
	t.Helper()
	sdks := make([]string, len(outputs))
	for i, out := range outputs {
		sdks[i] = filepath.Join(out, "dotnet")
		toolchain.AddKubernetesBase(t, sdks[i])
	}
	project := toolchain.NewProject(t, "dotnet", sdks...)
	project.AllowWarnings = true
	project.MustBuild()
	source := toolchain.Repo("tests", "peer", "testdata", "RuntimeUse.cs")
	tool := toolchain.DotnetTool(t, source, project.Assemblies()...)
	members := strings.Split(strings.TrimSpace(toolchain.Output(t, tool)), "\n")
	t.Logf("%d SDKs use %d types and members", len(sdks), len(members))
	return members
}
