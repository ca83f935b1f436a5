package report

import (
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

const (
	// signaturesPerLanguage is how many a person is shown for one change. JSON has them all.
	signaturesPerLanguage = 2
	// signatureWidth is the length past which a signature is cut down to what differs.
	signatureWidth = 130
)

// signatureLines shows the first few signatures of each language as a patch does. Each line is
// short and printable, and starts with "# ", "- " or "+ ".
func signatureLines(c *diff.Change) []string {
	var lines []string
	counts := map[string]int{}
	more := 0
	for _, s := range c.Signatures {
		counts[s.Language]++
		if counts[s.Language] > signaturesPerLanguage {
			more++
			continue
		}
		lines = append(lines, "# "+s.Language+" "+clip(diff.Printable(s.Symbol)))
		before, after := abridge(s.Before, s.After)
		if before != "" {
			lines = append(lines, "- "+clip(diff.Printable(before)))
		}
		if after != "" {
			lines = append(lines, "+ "+clip(diff.Printable(after)))
		}
	}
	if more > 0 {
		lines = append(lines, "# and "+english.Plural(more, "more symbol"))
	}
	return lines
}

// abridge replaces the parameters that two long signatures share, at their start and at their end,
// with "…". It keeps one on each side of what differs.
func abridge(before, after api.Spelled) (string, string) {
	a := before.Params
	b := after.Params
	if !isLong(before, after) || before.Head == "" || after.Head == "" {
		return before.String(), after.String()
	}
	var head, tail int
	for head < min(len(a), len(b)) && a[head] == b[head] {
		head++
	}
	for head+tail < min(len(a), len(b)) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	shorten := func(s api.Spelled) string {
		if tail > 1 {
			s.Params = append(slices.Clone(s.Params[:len(s.Params)-tail+1]), "…")
			if before.Tail == after.Tail {
				s.Tail = ""
			}
		}
		if head > 1 {
			s.Params = append([]string{"…"}, s.Params[head-1:]...)
		}
		return s.String()
	}
	return shorten(before), shorten(after)
}

func isLong(before, after api.Spelled) bool {
	return max(len(before.String()), len(after.String())) > signatureWidth
}

// clip keeps a line within bounds, whatever the schema holds.
func clip(text string) string {
	const most = 2 * signatureWidth
	if len(text) <= most {
		return text
	}
	return text[:runeStart(text, most)] + "…"
}
