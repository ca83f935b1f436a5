package inputs_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

var programFiles = map[string]string{
	"nodejs": "main.ts", "python": "main.py", "go": "main.go", "java": "Main.java", "dotnet": "Program.cs",
}

// These programs do what the random programs do not: they give Outputs and dicts, give values that fit several members
// of a union, look resources up, and use a type of another package. want.txt is not generated.
func TestOneProgramInEveryLanguage(t *testing.T) {
	files := golden.Read(t, "testdata")
	testdata := func(name string) string { return toolchain.Repo("tests", "inputs", "testdata", name) }
	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			packages := testdata("packages")
			own := toolchain.Generate(t, testdata("schema.yaml"), "--language", language, "--schema-dir", packages)
			other := toolchain.Generate(t, testdata("packages/lock-1.0.0.json"), "--language", language)
			project := toolchain.NewProject(t, language, filepath.Join(own, language), filepath.Join(other, language))
			project.AddProgram("safe", files[programFiles[language]])
			project.MustBuild()

			sent := wire.Sent(t, project.Command("safe"),
				"SAFE_WORD=many", "SAFE_ZERO=0", "SAFE_EMPTY=", "SAFE_HOSTS=a;b",
				`PULUMI_CONFIG={"safe:verify": "false"}`)

			sent = withProvidersDecoded(sent)
			want := files["want.txt"]
			switch language {
			case "nodejs":
				want = withAssetAsJSON(want)
			case "go":
				want = withPluginOfReadAsPackage(want)
			case "java":
				want = withSignatureOfAsset(withinJavasRuntime(want))
			case "dotnet":
				want = withinDotnetsTypes(want)
				sent = withoutDotnetsMarks(sent)
			}
			if diff := cmp.Diff(want, sent); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// withAssetAsJSON allows for Node.js, which has always given a provider an asset as the JSON of its fields.
func withAssetAsJSON(recording string) string {
	const asFields = "certificate.__pulumiAsset = true\n    object.certificate."
	return strings.Replace(recording, "certificate<asset>.", asFields, 1)
}

var (
	readSection = regexp.MustCompile(`(?m)^read .*\n(    .*\n)*`)
	pluginLine  = regexp.MustCompile(`    (version|pluginDownloadURL) = .*\n`)
)

// withPluginOfReadAsPackage allows for Pulumi's Go runtime, with which a read can name its plugin only as a package.
func withPluginOfReadAsPackage(recording string) string {
	const registration = `
package safe
    downloadUrl = "https://example.com/plugins"
    name = "safe"
    version = "1.2.3"
`
	recording = readSection.ReplaceAllStringFunc(recording, func(section string) string {
		const packageLine = "    packageRef = \"ref-to-safe\"\n"
		section = strings.Replace(section, "    pluginDownloadURL", packageLine+"    pluginDownloadURL", 1)
		return pluginLine.ReplaceAllString(section, "")
	})
	return wire.Sorted(recording + registration)
}

var (
	existsLines  = regexp.MustCompile(`(?m)^exists .*\n(    .*\n)*\n|^    exists = .*\n`)
	querySection = regexp.MustCompile(`(?m)^(read|invoke|call) .*\n(    .*\n)*`)
	unsentLine   = regexp.MustCompile(`    (pluginDownloadURL|additionalSecretOutputs) = .*\n`)
)

// withSignatureOfAsset allows for a runtime that gives a provider an asset as the JSON of its form on the wire.
func withSignatureOfAsset(recording string) string {
	const signature = `4dabf18193072939515e22adb298388d = "c44067f5952c0a294b673a41bacd8c17"`
	return strings.Replace(recording, "certificate<asset>.", "certificate."+signature+"\n    object.certificate.", 1)
}

// withinJavasRuntime allows for Pulumi's Java runtime, which has no exists method.
// It sends the download URL and the secret outputs only when it registers a resource.
func withinJavasRuntime(recording string) string {
	recording = existsLines.ReplaceAllString(recording, "")
	return querySection.ReplaceAllStringFunc(recording, func(section string) string {
		return unsentLine.ReplaceAllString(section, "")
	})
}
