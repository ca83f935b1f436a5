package inputs_test

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/tests/wire"
)

const secretMark = "<secret>"

var (
	// upToFirstMark and upToArgument match the start of a line, in which a mark can only be from the rules.
	upToFirstMark = regexp.MustCompile(`^.*?(<secret>|$)`)
	upToArgument  = regexp.MustCompile(`^ *\w*\.?[^.]*`)
)

// withoutSettersMarks takes out the marks that C# adds to those of the rules. The class of an object type marks its
// own secrets wherever it is used: inside another secret too, and inside a function's argument.
func withoutSettersMarks(recording string) string {
	sections := strings.Split(strings.TrimSpace(recording), "\n\n")
	for i, section := range sections {
		kept, lines := upToFirstMark, strings.Split(section, "\n")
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
	bareWatch      = regexp.MustCompile(`    object\.watch\.phoneNumber<secret> .*\n`)
	outputsSection = regexp.MustCompile(`(?m)^resource outputs\n(    .*\n)*`)
	secretPartOnly = strings.NewReplacer("door<secret>.pinCode", "door.pinCode<secret>", "door<secret>", "door")
)

// withinDotnetsTypes allows for C#, which has no exists, no bare object in a union of classes, and no telling an Output from a value.
// The mark on a secret inside a function's argument makes the result secret.
func withinDotnetsTypes(recording string) string {
	recording = bareWatch.ReplaceAllString(existsLines.ReplaceAllString(recording, ""), "")
	recording = strings.Replace(recording, "resultIsSecret = false", "resultIsSecret = true", 1)
	return outputsSection.ReplaceAllStringFunc(recording, secretPartOnly.Replace)
}
