package golang

import (
	"go/doc/comment"
	"strings"
	"unicode"
)

// commentText turns Markdown into the text of a Go comment: fenced code is indented, and headings have one level.
func commentText(markdown string) string {
	if !strings.ContainsAny(markdown, "\n#") {
		return escapeDirective(markdown)
	}
	var text strings.Builder
	text.Grow(len(markdown))
	var owesBlankLine bool
	// fence holds the marks that opened the current block of code, and margin is their indentation.
	var fence, margin string
	for line := range strings.SplitSeq(markdown, "\n") {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		bare := strings.TrimLeft(line, " \t")
		var prefix string
		var isHeading bool
		switch {
		case bare == "":
			owesBlankLine = true
			continue
		case fence != "" && strings.HasPrefix(bare, fence) && strings.Trim(bare, fence[:1]) == "":
			owesBlankLine = true
			fence = ""
			continue
		case fence != "":
			prefix = "\t"
			line = strings.TrimPrefix(line, margin)
		case openingFence(bare) != "":
			owesBlankLine = true
			fence = openingFence(bare)
			margin = line[:len(line)-len(bare)]
			continue
		case headingOf(line) != "":
			prefix = "# "
			line = headingOf(line)
			isHeading = true
		}
		appendLine(&text, owesBlankLine || isHeading, prefix, line)
		owesBlankLine = isHeading
	}
	return text.String()
}

// appendLine adds a line to the text of a comment. The text never starts with a blank line or ends with a line break.
func appendLine(text *strings.Builder, afterBlankLine bool, prefix, line string) {
	if text.Len() > 0 && afterBlankLine {
		text.WriteString("\n\n")
	} else if text.Len() > 0 {
		text.WriteString("\n")
	}
	text.WriteString(prefix)
	text.WriteString(escapeDirective(line))
}

// openingFence returns the backquotes or tildes with which a line starts a block of code, or "".
func openingFence(line string) string {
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

// escapeDirective escapes a line that gofmt or go vet would take for a build constraint. Other directives need no
// escape: they must follow the slashes directly, and our comments have a space there.
func escapeDirective(line string) string {
	bare := strings.TrimLeftFunc(line, unicode.IsSpace)
	if strings.HasPrefix(bare, "+build") || strings.HasPrefix(bare, "go:build") {
		return line[:len(line)-len(bare)] + `\` + bare
	}
	return line
}

// maxFormatRounds limits how often one comment is reformatted. Real descriptions stop changing after two rounds.
const maxFormatRounds = 5

// formatDocComment reformats headings, lists, links and code as gofmt does above a top-level declaration.
// It repeats this until nothing changes, because gofmt does not always leave its own result alone.
func formatDocComment(text string) string {
	for range maxFormatRounds {
		if isPlainProse(text) {
			return text
		}
		var parser comment.Parser
		var printer comment.Printer
		printed := printer.Comment(parser.Parse(text + "\n"))
		formatted := trimLines(string(printed))
		if formatted == text {
			return text
		}
		text = formatted
	}
	oneLine := strings.Join(strings.Fields(text), " ")
	return formatDocComment(oneLine)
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
		lines[i] = escapeDirective(strings.TrimRightFunc(line, unicode.IsSpace))
	}
	return strings.Join(lines, "\n")
}
