package peer_test

import (
	"regexp"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// mend is a change without which Pulumi's SDK does not compile or run, and so could not be compared.
type mend struct {
	// manual is a phrase from the language's page of the manual, where the page tells of the fault.
	manual      string
	file, fault *regexp.Regexp
	with        string
}

var mends = map[string][]mend{
	"java": {
		{
			manual: "a component with a secret output",
			file:   regexp.MustCompile(`/Warehouse\.java$`),
			fault:  regexp.MustCompile(`\.additionalSecretOutputs\(List\.of\([^)]*\)\)`),
		},
		{
			manual: "an enum of integers",
			file:   regexp.MustCompile(`/Priority\.java$`),
			fault:  regexp.MustCompile(`(@EnumType\.Converter)(\s+public (java\.lang\.)?Integer)`),
			with:   "$1 double asDouble() { return value; } $2",
		},
	},
	"dotnet": {
		{
			manual: "a component with a secret output",
			file:   regexp.MustCompile(`/Warehouse\.cs$`),
			fault:  regexp.MustCompile(`AdditionalSecretOutputs =\s+\{[^}]*\},`),
		},
		{
			manual: "a method whose result is no object",
			file:   regexp.MustCompile(`/Warehouse\.cs$`),
			fault:  regexp.MustCompile(`public \S+ (FreeBays|MainCrane)\(\)[^;]*;`),
		},
		{
			manual: "an enum of another module",
			file:   regexp.MustCompile(`/Freezer\.cs$`),
			fault:  regexp.MustCompile(`Cold\.Storage\.(Material\.Steel)`),
			with:   "$1",
		},
		{
			manual: "a package that it refers to",
			file:   regexp.MustCompile(`/Pulumi\.Courier\.csproj$`),
			fault:  regexp.MustCompile(`<PackageReference Include="Pulumi" .*`),
			with:   `$0 <PackageReference Include="Pulumi.Depot" />`,
		},
	},
}

// applyMends mends the SDKs in a folder, and returns the manual's phrase for each mend that changed a file.
func applyMends(t *testing.T, language, dir string) (applied []string) {
	for path, content := range golden.Read(t, dir) {
		for _, m := range mends[language] {
			if m.file.MatchString(path) && m.fault.MatchString(content) {
				content = m.fault.ReplaceAllString(content, m.with)
				golden.Tree{path: content}.Write(t, dir)
				applied = append(applied, m.manual)
			}
		}
	}
	return applied
}

// onlyOurs matches the parts of our recordings that Pulumi's SDKs cannot produce. Most come from lines that a program
// leaves out for Pulumi's SDKs, and a program starts the names of their resources and outputs with "ours".
var onlyOurs = map[string]*regexp.Regexp{
	// Our Get names its plugin by way of a package.
	"go": regexp.MustCompile(`(?m)^package (depot|bridged)\n(    .*\n)*\n?`),
	// Pulumi's Java SDKs lack methods, functions that return no object, and the extension.
	"java": regexp.MustCompile(`(?m)^(call .*|invoke (depot:index:(ping|volume|listRegions)|addon:.*)` +
		`|package addon|resource (sticker|ours.*))\n(    .*\n)*\n?` +
		`|^    ours.*\n`),
	// Pulumi's C# SDKs lack methods that return no object, and the package by which a lookup names its download URL.
	"dotnet": regexp.MustCompile(`(?m)^call .*/(freeBays|mainCrane)\n(    .*\n)*\n` +
		`|^package depot\n(    .*\n)*\n` +
		`|^    ours.*\n`),
}
