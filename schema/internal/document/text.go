package document

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// binaryFormat names the kind of a file, if it is one of the binary files that people most often give by mistake.
func binaryFormat(raw string) string {
	switch {
	case strings.HasPrefix(raw, "\x1f\x8b"):
		return "a gzip archive"
	case strings.HasPrefix(raw, "PK\x03\x04"):
		return "a zip archive"
	case strings.HasPrefix(raw, "\x7fELF"):
		return "a program"
	default:
		return ""
	}
}

// checkText refuses a file whose first bytes or whose encoding show that it is not a schema, and says what it is.
func (d *Document) checkText() error {
	start := skipSpace(d.source, 0)
	text := d.source[start:]
	code := diag.CodeNotASchema
	var message string
	switch {
	case text == "":
		start = 0
		message = "the file is empty; did the command that writes it fail?"
	case strings.HasPrefix(text, "version https://git-lfs."):
		message = "this is a Git LFS pointer, not a schema; run `git lfs pull`"
	case strings.HasPrefix(text, "<") && !strings.HasPrefix(text, "<<"):
		message = "this is HTML or XML, not a schema; get the raw file"
	case strings.HasPrefix(text, "```"):
		message = "this is Markdown, not a schema; remove the ``` lines around it"
	case strings.Contains(text[:min(len(text), 2)], "\x00"):
		code = diag.CodeEncoding
		message = "this is not UTF-8, nor UTF-16 with a byte order mark; save the file as UTF-8"
	case !utf8.ValidString(text):
		code = diag.CodeEncoding
		start = firstInvalid(d.source)
		message = fmt.Sprintf("byte 0x%02X is not UTF-8; save the file as UTF-8", d.source[start])
	default:
		return nil
	}
	return d.Refuse(code, d.inSource(start), "%s", message)
}

func firstInvalid(text string) int {
	var at int
	for {
		r, size := utf8.DecodeRuneInString(text[at:])
		if r == utf8.RuneError && size <= 1 {
			return at
		}
		at += size
	}
}

// maxConflicts limits the list of merge conflicts. A longer list would not help a reader.
const maxConflicts = 100

// SyntaxError returns the error for a file that does not parse.
// If the file has merge conflicts, it reports those as the cause, wherever the parser stopped.
func (d *Document) SyntaxError(at diag.Position, message string) diag.Failure {
	var conflicts diag.Failure
	var offset int
	var inConflict bool
	for line := range strings.Lines(d.source) {
		opens := strings.HasPrefix(line, "<<<<<<<")
		closes := strings.HasPrefix(line, ">>>>>>>")
		divides := strings.TrimSpace(line) == "=======" && line[0] == '='
		if (opens || !inConflict && (closes || divides)) && len(conflicts) < maxConflicts {
			conflicts = append(conflicts, d.Refuse(diag.CodeConflict, d.inSource(offset),
				"merge conflict marker; resolve the conflict, or generate the schema again")...)
		}
		offset += len(line)
		inConflict = (inConflict || opens || divides) && !closes
	}
	if len(conflicts) > 0 {
		return conflicts
	}
	// YAML reads a key that a no-break space follows as text, and fails only on the next line. So check both lines.
	for line := at.Line; line >= max(1, at.Line-1); line-- {
		excerpt := d.Quote(d.position(line, 1))
		if strings.Contains(excerpt.After, "\u00a0") {
			message += fmt.Sprintf(" (line %d has a no-break space, which only looks like a space)", line)
		}
	}
	return d.Refuse(diag.CodeSyntax, at, "%s", message)
}
