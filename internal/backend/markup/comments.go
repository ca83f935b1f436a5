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

// withoutComments reads a line of prose. A comment in it may go on over more lines.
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

// cutComment returns what follows the comment that starts text. One that runs into examples is none.
func cutComment(text string) (after string, isComment bool) {
	if !strings.HasPrefix(text, "<!--") {
		return "", false
	}
	body, after, closed := cutNear(text, "-->")
	return after, closed && strings.HasPrefix(body, "<!--") && !strings.ContainsAny(body, markers)
}

// codeSpanLength is that of the code that starts text and ends on its line, or else of the backticks there.
func codeSpanLength(text string) int {
	ticks := text[:len(text)-len(strings.TrimLeft(text, "`"))]
	if code, _, closed := cutNear(text[len(ticks):], ticks); closed && !strings.Contains(code, "\n") {
		return len(code) + 2*len(ticks)
	}
	return len(ticks)
}
