package sdk_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
	"github.com/sdkgen/sdkgen/tests/built"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestProvidersAndFeaturesCompile(t *testing.T) {
	var outputs []string
	for _, path := range compiledSchemas(t) {
		if !needsOverlays(t, path) {
			out := generate(t, path)
			toolchain.AddKubernetesBase(t, filepath.Join(out, "dotnet"))
			outputs = append(outputs, out)
		}
	}
	toolchain.MustCompile(t, outputs...)
}

// compiledSchemas lists first the packages that others refer to, since imports get the first SDK of each name.
func compiledSchemas(t *testing.T) []string {
	t.Helper()
	paths := schemas(t, "external/*.json", "features/*")
	if *all {
		return append(paths, providers(t)...)
	}
	someProviders := schemas(t, "providers/command-*", "providers/docker-build-*", "providers/std-*", "providers/tls-*")
	return append(paths, someProviders...)
}

// needsOverlays reports whether generated code uses a hand-written type, which the corpus does not have.
func needsOverlays(t *testing.T, path string) bool {
	t.Helper()
	pkg, err := schema.Load(t.Context(), path, schema.Options{SchemaDir: toolchain.Shared(t, "schemas", "external")})
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(model.Open(pkg).Objects, func(o *model.Object) bool { return o.Overlay && o.Use != 0 })
}

func TestLocalNodeSDKsAreWhatTscMakes(t *testing.T) {
	if !*all {
		t.Skip("this is for make exhaustive")
	}
	var pairs built.Pairs
	for _, path := range compiledSchemas(t) {
		if !needsOverlays(t, path) {
			pairs.Add(t, "", path, "--schema-dir", toolchain.Shared(t, "schemas", "external"))
		}
	}
	pairs.Compare(t)
}
