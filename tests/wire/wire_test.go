package wire_test

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

func TestOurSDKsSendWhatWasRecorded(t *testing.T) {
	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			recordings := wire.Record(t, language, func(schema string) string {
				return toolchain.Generate(t, schema, "--language", language, "--schema-dir", filepath.Dir(schema))
			})

			golden.Check(t, wire.Testdata("recordings", language), recordings)
		})
	}
}

func TestLocalNodeSDKsSendTheSame(t *testing.T) {
	t.Parallel()
	recordings := wire.Record(t, "nodejs", func(schema string) string {
		return toolchain.Generate(t, schema, "--language", "nodejs", "--local", "--schema-dir", filepath.Dir(schema))
	})

	if diff := cmp.Diff(golden.Read(t, wire.Testdata("recordings", "nodejs")), recordings); diff != "" {
		t.Errorf("(-recorded +sent):\n%s", diff)
	}
}
