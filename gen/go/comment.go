package golang

import (
	"go/doc/comment"
	"strings"
	"unicode"
)

// commentText turns Markdown into the text of a Go comment: fenced code is indented, and headings have one level.
func commentText(markdown string) string {
	if !strings.ContainsAny(markdown, "\n#") {
		return defuse(markdown)
	}
	var text strings.Builder
	text.Grow(len(markdown))
	// gap is a blank line that is owed, and margin is the indentation of the open fence.
	gap := false
	fence := ""
	margin := ""
	for line := range strings.SplitSeq(markdown, "\n") {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		bare := strings.TrimLeft(line, " \t")
		prefix := ""
		standsAlone := false
		switch {
		case bare == "":
			gap = true
			continue
		case fence != "" && strings.HasPrefix(bare, fence) && strings.Trim(bare, fence[:1]) == "":
			gap = true
			fence = ""
			continue
		case fence != "":
			prefix = "\t"
			line = strings.TrimPrefix(line, margin)
		case opensFence(bare) != "":
			gap = true
			fence = opensFence(bare)
			margin = line[:len(line)-len(bare)]
			continue
		case headingOf(line) != "":
			prefix = "# "
			line = headingOf(line)
			standsAlone = true
		}
		if text.Len() > 0 {
			text.WriteByte('\n')
			if gap || standsAlone {
				text.WriteByte('\n')
			}
		}
		text.WriteString(prefix)
		text.WriteString(defuse(line))
		gap = standsAlone
	}
	return text.String()
}

// opensFence returns the marks with which a line starts a block of code, or "".
func opensFence(line string) string {
	if !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "~~~") {
		return ""
	}
	info := strings.TrimLeft(line, line[:1])
	if strings.Contains(info, "`") {
		return ""
	}
	return line[:len(line)-len(info)]
}

func headingOf(line string) string {
	if title := strings.TrimLeft(line, "#"); len(title) < len(line) && strings.HasPrefix(title, " ") {
		return strings.TrimSpace(title)
	}
	return ""
}

// defuse escapes a line that gofmt or go vet would take for a build constraint. Every other
// directive needs to follow the slashes directly, and comments are printed with a space there.
func defuse(line string) string {
	bare := strings.TrimLeftFunc(line, unicode.IsSpace)
	if strings.HasPrefix(bare, "+build") || strings.HasPrefix(bare, "go:build") {
		return line[:len(line)-len(bare)] + `\` + bare
	}
	return line
}

// maxRounds bounds the reformatting of one comment. Real ones settle in two rounds.
const maxRounds = 5

// docText returns a comment as gofmt leaves it above a declaration, where it reformats headings,
// lists, links and code. Its own result is not always one that it would leave alone.
func docText(text string) string {
	for range maxRounds {
		if isPlainProse(text) {
			return text
		}
		var parser comment.Parser
		var printer comment.Printer
		formatted := trimLines(string(printer.Comment(parser.Parse(text + "\n"))))
		if formatted == text {
			return text
		}
		text = formatted
	}
	return docText(strings.Join(strings.Fields(text), " "))
}

// isPlainProse reports whether a text is at most two paragraphs, with nothing in them that gofmt changes.
func isPlainProse(text string) bool {
	if strings.Contains(text, "``") || strings.Contains(text, "''") {
		return false
	}
	blanks := 0
	for line := range strings.SplitSeq(text, "\n") {
		if line == "" {
			blanks++
		} else if c := line[0]; c == ' ' || c == '\t' || c == '#' || c == '[' || c > unicode.MaxASCII {
			return false
		}
	}
	return blanks < 2
}

func trimLines(text string) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = defuse(strings.TrimRightFunc(line, unicode.IsSpace))
	}
	return strings.Join(lines, "\n")
}
