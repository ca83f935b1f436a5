package markup

import "strings"

// dropComments removes HTML comments, which are notes for maintainers. In code they are text.
func (all Languages) dropComments(text string) string {
	if !strings.Contains(text, "<!--") {
		return text
	}
	var out strings.Builder
	for text != "" {
		b := all.readBlock(text)
		line := b.text
		rest := text[len(b.text):]
		if b.kind != fence {
			line, rest = withoutComments(text)
		}
		rest, _ = strings.CutPrefix(rest, "\n")
		// A line of nothing but comments goes whole, with a blank line that this would double.
		if b.kind == blank || strings.TrimSpace(line) != "" {
			out.WriteString(line + "\n")
		} else if strings.HasSuffix(out.String(), "\n\n") {
			rest = strings.TrimPrefix(rest, "\n")
		}
		text = rest
	}
	return out.String()
}

// withoutComments reads one line of prose and drops its comments, which may span several lines.
func withoutComments(text string) (line, rest string) {
	var out strings.Builder
	for {
		at := strings.IndexAny(text, "<`\n")
		if at < 0 {
			return out.String() + text, ""
		}
		before := text[:at]
		next := text[at:]
		if next[0] == '\n' {
			return out.String() + before, next
		}
		if after, isComment := cutComment(next); isComment {
			if after == "" || after[0] == ' ' || after[0] == '\n' {
				before = strings.TrimRight(before, " ")
			}
			out.WriteString(before)
			text = after
			continue
		}
		end := at + max(1, codeSpanLength(next))
		out.WriteString(text[:end])
		text = text[end:]
	}
}

// cutComment returns the text after the comment that starts it. A comment that would run into examples is
// taken to be unclosed, and so to be text.
func cutComment(text string) (after string, isComment bool) {
	if !strings.HasPrefix(text, "<!--") {
		return "", false
	}
	body, after, closed := cutNear(text, "-->")
	return after, closed && strings.HasPrefix(body, "<!--") && !strings.ContainsAny(body, markers)
}

// codeSpanLength returns the length of the code span that starts the text.
// If the span is not closed on its line, it returns the number of backticks.
func codeSpanLength(text string) int {
	ticks := text[:len(text)-len(strings.TrimLeft(text, "`"))]
	if code, _, closed := cutNear(text[len(ticks):], ticks); closed && !strings.Contains(code, "\n") {
		return len(code) + 2*len(ticks)
	}
	return len(ticks)
}
