package sdk_test

import (
	"slices"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestParity(t *testing.T) {
	flags := []string{"--schema-dir", toolchain.Shared(t, "schemas", "external")}
	args := slices.Concat(providers(t), schemas(t, "features/*"), flags)
	toolchain.Parity(t, args...)
}

func TestParityOfSplitGo(t *testing.T) {
	parity := toolchain.Repo("tools", "parity", "parity.py")
	args := append([]string{"-l", "go", "--split-go", toolchain.Gen(t)}, providers(t)...)
	t.Log(toolchain.Run(t, "", parity, args...))
}
