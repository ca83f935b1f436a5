// Package javasdk_test checks what only Java's SDKs have: their helpers, the limits of the JVM, and their builds.
package javasdk_test

import (
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// generate returns the folder of a schema's Java SDK.
func generate(t *testing.T, schema string, flags ...string) string {
	t.Helper()
	return filepath.Join(toolchain.Generate(t, schema, append(flags, "--language", "java")...), "java")
}

func TestSettingsAndSecrets(t *testing.T) {
	project := toolchain.NewProject(t, "java", generate(t, toolchain.Repo("tests", "javasdk", "testdata", "schema.yaml")))
	project.AddProgram("runtime", golden.Read(t, "testdata")["Main.java"])
	project.MustBuild()
	cmd := project.Command("runtime")
	cmd.Env = append(cmd.Env, "TILL_MODE=open.all day", "TILL_COUNT=3")

	const want = `environment: [Optional[open.all day], Optional[3], Optional[3.0], Optional.empty]
enums: [Open, High]
unions: [12, true]
object: [Optional[3], Optional[Shut], 2, many, 3]
input class: Optional[7]
required throws: Missing required configuration variable 'token'
by name: Shut
malformed throws: the value of level is not a valid org.example.till.enums.Level
no integer: 1.5
provider: {pin=secret 1234.0}
resource: {capacity=5.36870912E9, code=secret first, limit=Right.of(none), mode=Mode[value='open.all day']}
id: register-id
`
	if got := toolchain.Output(t, cmd); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
