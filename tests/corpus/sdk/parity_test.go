package sdk_test

import (
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestParity(t *testing.T) {
	parity := toolchain.Shared(t, "tools", "parity")
	// One small run comes first and alone, because the tool sets itself up on first use.
	toolchain.Run(t, "", parity, toolchain.Gen(t), toolchain.Repo("examples", "orchard", "schema.json"))
	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			args := append([]string{"-l", language, "--faults", "testdata/pulumi-faults.tsv", toolchain.Gen(t)}, providers(t)...)
			t.Log(toolchain.Run(t, "", parity, append(args, schemas(t, "features/*")...)...))
		})
	}
}
