package gen_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

const shopSchema = `
name: shop
version: 1.0.0
resources:
  shop:index:Cart: {}
`

// Each of these is added to shopSchema.
const (
	parameterized  = "parameterization: {baseProvider: {name: base, version: 1.0.0}, parameter: aGk=}"
	extension      = "extensionParameterization: {baseProvider: {name: base, version: 1.0.0}, parameter: aGk=}"
	singleFunction = "functions: {'shop:index:count': {outputs: {type: integer}}}"
	singleMethod   = `  shop:index:Till: {methods: {count: 'shop:index:Till/count'}}
functions:
  shop:index:Till/count:
    inputs: {properties: {__self__: {$ref: '#/resources/shop:index:Till'}}, required: [__self__]}
    outputs: {type: integer}`
)

func planFor(t *testing.T, language, runtime, schema string) (languages.Planned, []diag.Diagnostic) {
	t.Helper()
	options := plan.Options{Runtimes: map[string]string{language: runtime}}
	planned, diagnostics := languages.PlanOne(schematest.Load(t, schema), languages.Named(language), options)
	if err := diag.Err(diagnostics); err != nil {
		t.Fatal(err)
	}
	return planned, diagnostics
}

func runtimeOf(t *testing.T, planned languages.Planned) plan.Minimum {
	t.Helper()
	at := slices.IndexFunc(planned.Minimums, func(m plan.Minimum) bool { return m.IsRuntime })
	if at < 0 {
		t.Fatalf("no minimum of %s is its runtime", planned.Name)
	}
	return planned.Minimums[at]
}

func TestAnSDKAsksForTheRuntimeThatItNeeds(t *testing.T) {
	const parameterizedWithFunction = parameterized + "\n" + singleFunction
	for _, c := range []struct{ language, given, addition, want, warning string }{
		{"nodejs", "3.142.0", singleFunction, "^3.142.0", ""},
		{"nodejs", "3.280.0", "", "^3.280.0", ""},
		{"nodejs", "3.142.0", singleMethod, "^3.171.0", "the result of method shop:index:Till/count is not an object"},
		{"nodejs", "3.142.0", parameterized, "^3.238.0", "the package is parameterized"},
		{"nodejs", "3.240.0", parameterized, "^3.240.0", ""},
		{"nodejs", "3.240.0", extension, "^3.251.0", "the package is an extension"},
		{"nodejs", "3.142.0", "language: {nodejs: {dependencies: {'@pulumi/pulumi': '~3.150.1'}}}", "~3.150.1", ""},
		{"nodejs", "3.142.0", "language: {nodejs: {dependencies: {'@pulumi/pulumi': '^3.0.0'}}}", "^3.142.0", ""},
		{"python", "3.165.0", "", ">=3.165.0,<4.0.0", ""},
		{"python", "3.165.0", singleFunction, ">=3.204.0,<4.0.0", "the result of function shop:index:count"},
		{"python", "3.165.0", parameterizedWithFunction, ">=3.247.0,<4.0.0", "the package is parameterized"},
		{"python", "3.165.0", "language: {python: {requires: {pulumi: '>=3.165.0,<3.300'}}}", ">=3.165.0,<3.300", ""},
		{"go", "3.142.0", singleFunction, "v3.142.0", ""},
		{"go", "3.142.0", parameterized, "v3.228.0", "the package is parameterized"},
		{"java", "1.0.0", "", "1.0.0", ""},
		{"java", "1.0.0", "language: {java: {dependencies: {'com.pulumi:pulumi': 1.4.0}}}", "1.4.0", ""},
		{"java", "1.0.0", parameterized, "1.36.1", "the package is parameterized"},
		{"dotnet", "3.90.0", "", "[3.90.0,4)", ""},
		{"dotnet", "3.90.0", "language: {csharp: {packageReferences: {Pulumi: '3.*'}}}", "3.*", ""},
		{"dotnet", "3.90.0", extension, "[3.109.0,4)", "the package is an extension"},
		{"dotnet", "", extension, "[3.109.0,4)", ""},
	} {
		planned, diagnostics := planFor(t, c.language, c.given, shopSchema+c.addition)

		if got := runtimeOf(t, planned).Range; got != c.want {
			t.Errorf("%s %s with %q asks for %s, want %s", c.language, c.given, c.addition, got, c.want)
		}
		warning := ""
		for _, d := range diagnostics {
			warning += d.Message
		}
		if !strings.Contains(warning, c.warning) || c.warning == "" && warning != "" {
			t.Errorf("%s %s with %q warns %q, want %q", c.language, c.given, c.addition, warning, c.warning)
		}
	}
}

func TestExistsNeedsItsRuntime(t *testing.T) {
	for _, language := range []string{"nodejs", "python", "go"} {
		for runtime, want := range map[string]bool{"3.268.0": false, "3.269.0": true, "": true} {
			planned, _ := planFor(t, language, runtime, shopSchema)

			decls := slices.Collect(planned.Decls())
			got := slices.ContainsFunc(decls, func(d *api.Decl) bool { return d.Role == api.Exists })
			if got != want {
				t.Errorf("%s for %q: has exists = %t", language, runtime, got)
			}
		}
	}
}

func TestTheRuntimeIsFoundInACommittedSDK(t *testing.T) {
	const goMod = "require github.com/pulumi/pulumi/sdk/v3 v3.200.0\n"
	const pom = "<groupId>com.pulumi</groupId>\n  <artifactId>pulumi</artifactId>\n  <version>1.4.0</version>"
	const fourPartVersion = `<PackageReference Include="Pulumi" Version="[3.76.1.0,4)" />`
	for _, c := range []struct{ language, path, content, want string }{
		{"nodejs", "nodejs/package.json", `{"dependencies": {"@pulumi/pulumi": "^3.142.0"}}`, "^3.142.0"},
		{"python", "python/pyproject.toml", `dependencies = ["pulumi-aws>=7", "pulumi>=3.165.0,<4"]`, ">=3.165.0,<4"},
		{"python", "python/setup.py", `install_requires=['pulumi>=3.0.0,<4.0.0']`, ">=3.0.0,<4.0.0"},
		{"go", "go.mod", goMod, "v3.200.0"},
		{"go", "go/go.mod", goMod, "v3.200.0"},
		{"go", "go/shop/go.mod", goMod, "v3.200.0"},
		{"go", "nodejs/go.mod", goMod, ""},
		{"java", "java/build.gradle", `implementation("com.pulumi:pulumi:1.0.0")`, "1.0.0"},
		{"java", "java/pom.xml", pom, "1.4.0"},
		{"dotnet", "dotnet/Shop.csproj", fourPartVersion, "[3.76.1.0,4)"},
		{"dotnet", "dotnet/Shop.csproj", `<PackageReference Include="Pulumi" Version="3.*" />`, ""},
	} {
		planned, _ := planFor(t, c.language, "", shopSchema)
		dir := t.TempDir()
		golden.Tree{c.path: c.content}.Write(t, dir)

		if got, _ := runtimeOf(t, planned).Find(dir + "/" + c.language); got != c.want {
			t.Errorf("%s: found %q, want %q", c.path, got, c.want)
		}
	}
}
