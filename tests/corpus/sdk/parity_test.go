package sdk_test

import (
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestParity(t *testing.T) {
	toolchain.Parity(t, slices.Concat(providers(t), schemas(t, "features/*"), []string{"--schema-dir", toolchain.Shared(t, "schemas", "external")})...)
}

func TestParityOfSplitGo(t *testing.T) {
	t.Log(toolchain.Run(t, "", toolchain.Repo("tools", "parity", "parity.py"), append([]string{"-l", "go", "--split-go", toolchain.Gen(t)}, providers(t)...)...))
}
