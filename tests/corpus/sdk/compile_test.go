package sdk_test

import (
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestProvidersAndFeaturesCompile(t *testing.T) {
	// The packages that others refer to come first, so that they keep their names.
	paths := schemas(t, "external/*.json", "features/*")
	if *all {
		paths = append(paths, providers(t)...)
	} else {
		paths = append(paths, schemas(t, "providers/command-*", "providers/docker-build-*", "providers/std-*", "providers/tls-*")...)
	}
	var outputs []string
	for _, path := range paths {
		if !needsOverlays(t, path) {
			outputs = append(outputs, generate(t, path))
		}
	}
	toolchain.MustCompile(t, outputs...)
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
