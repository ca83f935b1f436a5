package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// WitnessFiles returns a file for each witness, in a folder of its own. The folders sort as the changes do.
func WitnessFiles(result *diff.Result) []plan.File {
	var files []plan.File
	breaking, _ := partition(result.Changes, func(c *diff.Change) bool { return c.Severity() == diff.Breaking })
	for i := range breaking {
		c := &breaking[i]
		name := strings.Join(strings.FieldsFunc(c.Note().Owner+" "+c.Member, isNotPlain), "-")
		folder := strings.TrimRight(fmt.Sprintf("%0*d-%s-%.100s", len(fmt.Sprint(len(breaking))), i+1, c.Rule.ID, name), "-")
		for _, w := range c.Witnesses() {
			files = append(files, plan.Verbatim(folder+"/"+w.Language+"/"+w.File, w.Code))
		}
	}
	return files
}

func isNotPlain(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// breakingLine returns the last line of a witness that has the name which changed, or else its first.
func breakingLine(w diff.Witness) string {
	lines := strings.Split(w.Code, "\n")
	for _, name := range w.Names {
		for _, line := range slices.Backward(lines) {
			if mentions(line, name) {
				return strings.TrimSpace(line)
			}
		}
	}
	return lines[0]
}

// mentions reports whether a line of code has a name, and not only as a part of a longer one.
func mentions(line, name string) bool {
	for at := 0; name != ""; at++ {
		found := strings.Index(line[at:], name)
		if found < 0 {
			break
		}
		at += found
		if before, after := line[:at], line[at+len(name):]; strings.TrimRightFunc(before, isWordRune) == before && strings.TrimLeftFunc(after, isWordRune) == after {
			return true
		}
	}
	return false
}

func titleOfLanguage(name string) string { return languages.Titles([]string{name})[0] }
