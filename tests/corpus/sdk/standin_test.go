package sdk_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// Pulumi's own C# SDKs must compile against the stand-in, unchanged. An SDK that the corpus lists as not compiling
// must not compile here either, or the stand-in would be more forgiving than the real runtime.
func TestPulumisSDKsCompileAgainstTheStandIn(t *testing.T) {
	paths := compiledSchemas(t)
	statuses := pulumisStatuses(t)
	var sdks []string
	for _, path := range paths {
		out := toolchain.GeneratePulumis(t, "dotnet", path, toolchain.Shared(t, "schemas", "external"))
		sdks = append(sdks, filepath.Join(out, "dotnet"))
	}
	project := toolchain.NewProject(t, "dotnet", sdks...)
	project.AllowWarnings = true

	problems := project.Build()

	for i, path := range paths {
		name := filepath.Base(filepath.Dir(path)) + "/" + filepath.Base(path)
		status := statuses[name]
		problem := problems[sdks[i]]
		switch {
		case status == "" && problem != "":
			t.Errorf("Pulumi's SDK of %s does not compile:\n%.2000s", name, problem)
		case slices.Contains([]string{"broken", "needs-overlay"}, status) && problem == "":
			t.Errorf("Pulumi's SDK of %s compiles, but is listed as %s", name, status)
		}
	}
}

// pulumisStatuses says, by schema, why Pulumi's C# SDK does not compile by itself.
func pulumisStatuses(t *testing.T) map[string]string {
	t.Helper()
	table, err := os.ReadFile(toolchain.Shared(t, "schemas", "pulumi-java-dotnet.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	statuses := map[string]string{}
	for line := range strings.Lines(string(table)) {
		if row := strings.Fields(line); row[1] == "dotnet" {
			statuses[row[0]] = row[2]
		}
	}
	return statuses
}
