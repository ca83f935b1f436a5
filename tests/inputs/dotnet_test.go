package inputs_test

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/sdkgen/sdkgen/tests/wire"
)

const secretMark = "<secret>"

var (
	// upToFirstMark and upToArgument match the start of a line, in which a mark can only be from the rules.
	upToFirstMark = regexp.MustCompile(`^.*?(<secret>|$)`)
	upToArgument  = regexp.MustCompile(`^ *\w*\.?[^.]*`)
)

// unsetSecret matches a provider's secret that is unset. C# sends it as a secret null, as Pulumi's SDKs do.
var unsetSecret = regexp.MustCompile(`(?m)^    object\.\w+<secret> = null\n`)

// withoutDotnetsMarks removes the secret marks that C# sends on top of what the rules ask for. In C#, the class of an
// object type marks its secrets wherever it is used, even inside another secret or in a function's Output form.
func withoutDotnetsMarks(recording string) string {
	sections := strings.Split(strings.TrimSpace(recording), "\n\n")
	for i, section := range sections {
		if strings.Contains(section, `type = "pulumi:providers:`) {
			section = unsetSecret.ReplaceAllString(section, "")
		}
		lines := strings.Split(section, "\n")
		kept := upToFirstMark
		if strings.HasPrefix(section, "invoke ") {
			kept = upToArgument
		}
		for j, line := range lines {
			start := kept.FindString(line)
			lines[j] = start + strings.ReplaceAll(line[len(start):], secretMark, "")
		}
		slices.Sort(lines[1:])
		sections[i] = strings.Join(lines, "\n")
	}
	return wire.Sorted(strings.Join(sections, "\n\n"))
}

var (
	bareWatch      = regexp.MustCompile(`    object\.watch\.(phoneNumber<secret> |panel\.).*\n`)
	outputsSection = regexp.MustCompile(`(?m)^resource outputs\n(    .*\n)*`)
	secretPartOnly = strings.NewReplacer("door<secret>.pinCode", "door.pinCode<secret>", "door<secret>", "door")
)

// lookupByPackage is how C# names the plugin of a lookup, since its runtime sends the download URL in no other way.
const lookupByPackage = `package safe
    downloadUrl = "https://example.com/plugins"
    name = "safe"
    version = "1.2.3"

`

var lookupOptions = strings.NewReplacer(
	`    additionalSecretOutputs = ["password"]`+"\n", "",
	`pluginDownloadURL = "https://example.com/plugins"`, `packageRef = "ref-to-safe"`)

// assetAsText is a provider's asset, which C# sends as JSON text like any other input that is no string.
var assetAsText = strings.NewReplacer(`object.certificate<asset>.text`,
	`object.certificate.`+sig.Key+` = "`+sig.AssetSig+`"`+"\n    object.certificate.text")

// withinDotnetsTypes changes the expected recording to what C# can send. C# has no exists method and no bare object
// in a union of classes, and cannot tell an Output from a value.
// Its runtime leaves the download URL and the secret outputs out of a lookup.
func withinDotnetsTypes(recording string) string {
	recording = existsLines.ReplaceAllString(recording, "")
	recording = bareWatch.ReplaceAllString(recording, "")
	recording = readSection.ReplaceAllStringFunc(recording, lookupOptions.Replace)
	recording = outputsSection.ReplaceAllStringFunc(recording, secretPartOnly.Replace)
	return wire.Sorted(lookupByPackage + assetAsText.Replace(recording))
}
