package schema

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The metaschema is checked in parts of a few declarations each.
func TestTheMetaschemaSeesEveryDeclaration(t *testing.T) {
	const count = 45
	const faulty = `{"type": "object", "overlaySupportedLanguages": ["cobol"]}`
	section := func(prefix, body string) string {
		var members []string
		for i := range count {
			members = append(members, fmt.Sprintf(`"shop:index:%s%d": %s`, prefix, i, body))
		}
		return "{" + strings.Join(members, ",") + "}"
	}
	text := fmt.Sprintf(`{"name": "shop", "types": %s, "resources": %s, "functions": %s}`,
		section("Size", faulty), section("Box", faulty), section("get", `{"overlaySupportedLanguages": ["cobol"]}`))
	path := filepath.Join(t.TempDir(), "schema.json")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	_, err := Load(t.Context(), path, Options{Metaschema: true})
	failure, _ := errors.AsType[Failure](err)
	reported := map[string]bool{}
	for _, d := range failure {
		if d.Code == "metaschema" {
			reported[d.Pointer] = true
		}
	}
	if len(reported) != 3*count {
		t.Errorf("%d values are reported, want %d: %v", len(reported), 3*count, err)
	}
}
