package diag

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// So many different problems of one kind are shown. The rest are only counted.
const (
	warningsOfAKind = 8
	errorsOfAKind   = 50
)

// Fold shortens a list for a reader. Warnings that say the same become one, and past a few
// problems of one code and language, the first that is left out stands for the rest.
func Fold(diagnostics []Diagnostic) []Diagnostic {
	type kind struct {
		severity       Severity
		code, language string
	}
	var folded []Diagnostic
	var repeats []int
	shown := map[kind]int{}
	// These give the position in folded of the entry that stands for the rest of a kind, and for a message.
	restAt := map[kind]int{}
	messageAt := map[string]int{}
	for _, d := range diagnostics {
		k := kind{d.Severity, d.Code, d.Language}
		if at, ok := messageAt[d.Message]; ok && d.Severity == Warning {
			repeats[at]++
			continue
		}
		if at, ok := restAt[k]; ok {
			repeats[at]++
			continue
		}
		shown[k]++
		if shown[k] > errorsOfAKind || d.Severity == Warning && shown[k] > warningsOfAKind {
			restAt[k] = len(folded)
		} else {
			messageAt[d.Message] = len(folded)
		}
		folded = append(folded, d)
		repeats = append(repeats, 0)
	}
	for i, count := range repeats {
		if count > 0 {
			folded[i].Message += fmt.Sprintf(" (and %d more like it)", count)
		}
	}
	return folded
}

// Print writes a line for each diagnostic, and under an error the source that it is about.
func Print(out io.Writer, diagnostics []Diagnostic) {
	var text strings.Builder
	for _, d := range diagnostics {
		text.WriteString(d.String() + "\n")
		if d.Excerpt != (Excerpt{}) {
			number := strconv.Itoa(d.Position.Line)
			before := blanked(d.Excerpt.Before)
			fmt.Fprintf(&text, "  %s | %s%s\n", number, before, blanked(d.Excerpt.After))
			fmt.Fprintf(&text, "  %*s | %*s^\n", len(number), "", utf8.RuneCountInString(before), "")
		}
	}
	fmt.Fprint(out, text.String())
}

// blanked makes each tab or invisible character one space, which keeps the caret in line.
func blanked(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
}
