package peer_test

import (
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

func TestParity(t *testing.T) {
	toolchain.Parity(t,
		toolchain.Repo("examples", "orchard", "schema.json"),
		toolchain.Repo("testdata", "cases", "changes"),
		toolchain.Repo("testdata", "cases", "markup"),
		wire.Testdata("schemas"))
}
