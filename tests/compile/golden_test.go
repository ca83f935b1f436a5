// Package compile_test builds generated SDKs with the real toolchains.
package compile_test

import (
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestGoldenSDKsCompile(t *testing.T) {
	referenced, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk/*/packages/*.json"))
	outputs, _ := filepath.Glob(toolchain.Repo("testdata/golden/sdk/*/want"))
	if len(outputs) == 0 {
		t.Fatal("there are no golden SDKs")
	}
	for _, schema := range referenced {
		outputs = append(outputs, toolchain.Generate(t, schema))
	}
	toolchain.MustCompile(t, outputs...)
}
