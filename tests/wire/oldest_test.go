package wire_test

import (
	"flag"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

var allRuntimes = flag.Bool("runtimes", false, "also run the oldest Go and Java runtimes, and the newest of each")

func TestSDKsForTheOldestRuntimeSendWhatWasRecorded(t *testing.T) {
	runs := map[string][]toolchain.Pins{"nodejs": {toolchain.OldestPins}, "python": {toolchain.OldestPins}}
	if *allRuntimes {
		both := []toolchain.Pins{toolchain.OldestPins, toolchain.NewestPins}
		runs = map[string][]toolchain.Pins{
			"nodejs": both, "python": both, "go": both, "java": {toolchain.OldestPins, toolchain.UsualPins},
		}
	}
	for language, sets := range runs {
		for _, pins := range sets {
			t.Run(language+string(pins), func(t *testing.T) {
				t.Parallel()
				checkOldest(t, language, pins)
			})
		}
	}
}

func checkOldest(t *testing.T, language string, pins toolchain.Pins) {
	got := wire.RecordOldest(t, pins, language, forOldestRuntime(t, language))

	recorded := golden.Read(t, wire.Testdata("recordings", language))
	for name, recording := range got {
		difference := cmp.Diff(commonFacts(language, recorded[name]), commonFacts(language, recording))
		if difference != "" {
			t.Errorf("%s (-recorded +got):\n%s", name, difference)
		}
	}
}

// forOldestRuntime leaves out the packages and functions that need a later runtime.
func forOldestRuntime(t *testing.T, language string) wire.Generator {
	return func(schema string) string {
		name, _, _ := strings.Cut(filepath.Base(schema), "-")
		if name == "tenant" || name == "addon" {
			return ""
		}
		flags := []string{
			"--language", language, "--schema-dir", filepath.Dir(schema),
			"--runtime", language + "=" + languages.Named(language).OldestRuntime,
		}
		if language == "python" && name == "depot" {
			flags = append(flags, "--exclude", "depot:index:volume", "--exclude", "depot:index:listRegions")
		}
		return toolchain.Generate(t, schema, flags...)
	}
}

var (
	// These match the requests, and the lines of "seen", that come from the lines of a program for a later runtime.
	laterRequest = regexp.MustCompile(`^(exists|package (tenant|addon))\b|"ref-to-(tenant|addon)"|^\w+ (tenant|addon):`)
	laterFact    = regexp.MustCompile(
		`(?m)^    (exists|parameterized|tenant|rent|addon|ours(Renewed|Sticker|Ink))\b.*\n`)
	// Python also lacks the functions whose result is not an object.
	singleRequest = regexp.MustCompile(`^invoke depot:index:(volume|listRegions)\b`)
	singleFact    = regexp.MustCompile(`(?m)^    (scalar|list|invoke\[1\]).*\n`)

	// Runtimes differ in the dependencies and unset options that they report, in what a reference repeats of its URN,
	// in how they spell an asset among a stack's outputs, and in what they make of a secret that is unknown.
	runtimeFact = regexp.MustCompile(
		`(?m)^    (\w*[dD]ependencies|dependsOn|deleteBeforeReplaceDefined|` +
			`\S*<reference>\.(name|type)|(full\.)?manifest)\b.*\n`)
	unknownSecret = strings.NewReplacer(
		`<secret> = "<unknown>"`, ` = "<unknown>"`,
		` secret<secret> = ""`, ` secret = "<unknown>"`,
	)
)

// commonFacts returns the requests of a recording, with only what must be the same on every runtime.
func commonFacts(language, recording string) []string {
	recording = laterFact.ReplaceAllString(recording, "")
	recording = runtimeFact.ReplaceAllString(recording, "")
	if language == "python" {
		recording = singleFact.ReplaceAllString(recording, "")
	}
	requests := strings.Split(strings.TrimSpace(unknownSecret.Replace(recording)), "\n\n")
	slices.Sort(requests)
	// On an older runtime, Go names the package anew for each resource that it reads.
	isSamePackage := func(a, b string) bool { return a == b && strings.HasPrefix(a, "package ") }
	requests = slices.CompactFunc(requests, isSamePackage)
	return slices.DeleteFunc(requests, func(request string) bool {
		return laterRequest.MatchString(request) || language == "python" && singleRequest.MatchString(request)
	})
}
