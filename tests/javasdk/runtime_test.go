// Package javasdk_test checks what only Java's SDKs have: their helpers, the limits of the JVM, and their builds.
package javasdk_test

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

// generate returns the folder of a schema's Java SDK.
func generate(t *testing.T, schema string) string {
	t.Helper()
	return filepath.Join(toolchain.Generate(t, schema, "--language", "java"), "java")
}

var environment = []string{
	"TILL_MODE=open.all day", "TILL_COUNT=3", "TILL_LEVEL=+09", "TILL_UNLISTED=closing", "TILL_WIDE=5000000000",
}

// notAnInput matches the lines of a recording that say nothing of inputs.
var notAnInput = regexp.MustCompile(`(?m)^    (additionalSecretOutputs|custom|name|parent|tok|type|version) = .*\n`)

// Each program has a text file with what the program must print or send. Those files are not generated.
func TestPrograms(t *testing.T) {
	files := golden.Read(t, "testdata")
	sdk := generate(t, toolchain.Repo("tests", "javasdk", "testdata", "schema.yaml"))
	project := toolchain.NewProject(t, "java", sdk)
	project.AddProgram("settings", files["Settings.java"])
	project.AddProgram("outputs", files["Outputs.java"])
	project.AddProgram("inputs", files["Inputs.java"])
	project.MustBuild()
	check := func(t *testing.T, program, got string) {
		t.Helper()
		if diff := cmp.Diff(files[program+".txt"], got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}

	for _, program := range []string{"settings", "outputs"} {
		t.Run(program, func(t *testing.T) {
			cmd := project.Command(program)
			cmd.Env = append(cmd.Env, environment...)
			check(t, program, toolchain.Output(t, cmd))
		})
	}
	t.Run("inputs", func(t *testing.T) {
		sent := wire.Sent(t, project.Command("inputs"), environment...)
		check(t, "inputs", notAnInput.ReplaceAllString(sent, ""))
	})
}
