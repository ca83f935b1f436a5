package report

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/change/diff"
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
	counts, more := map[string]int{}, 0
	for _, s := range c.Signatures {
		if counts[s.Language]++; counts[s.Language] > signaturesPerLanguage {
			more++
			continue
		}
		lines = append(lines, "# "+s.Language+" "+clip(diff.Printable(s.Symbol)))
		before, after := abridge(diff.Printable(s.Before), diff.Printable(s.After))
		if before != "" {
			lines = append(lines, "- "+before)
		}
		if after != "" {
			lines = append(lines, "+ "+after)
		}
	}
	if more > 0 {
		lines = append(lines, "# and "+diff.Plural(more, "more symbol"))
	}
	return lines
}

// abridge replaces the parameters that two long signatures share, at their start and at their end,
// with "…". It keeps one on each side of what differs.
func abridge(before, after string) (string, string) {
	if max(len(before), len(after)) <= signatureWidth || before == "" || after == "" {
		return clip(before), clip(after)
	}
	a, b := splitParams(before), splitParams(after)
	head, tail := 0, 0
	for head < min(len(a), len(b)) && a[head] == b[head] {
		head++
	}
	for head+tail < min(len(a), len(b)) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	shorten := func(parts []string) string {
		if tail > 1 {
			parts = append(slices.Clone(parts[:len(parts)-tail+1]), "…")
		}
		if head > 2 {
			parts = slices.Concat(parts[:1], []string{"…, "}, parts[head-1:])
		}
		return clip(strings.Join(parts, ""))
	}
	return shorten(a), shorten(b)
}

// splitParams cuts a signature after each opening parenthesis, and after each comma between parameters.
func splitParams(signature string) []string {
	var parts []string
	depth, start := 0, 0
	for i := range len(signature) {
		switch signature[i] {
		case '(', '[', '{', '<':
			depth++
		case ')', ']', '}', '>':
			depth--
		}
		if depth == 1 && (signature[i] == '(' || strings.HasSuffix(signature[:i+1], ", ")) {
			parts, start = append(parts, signature[start:i+1]), i+1
		}
	}
	return append(parts, signature[start:])
}

// clip keeps a line within bounds, whatever the schema holds.
func clip(text string) string {
	end := 2 * signatureWidth
	if len(text) <= end {
		return text
	}
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}
