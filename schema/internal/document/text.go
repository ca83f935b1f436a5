package document

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// binaryFormat names the files that are most often given by mistake.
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

// toUTF8 undoes what editors and shells do on saving: PowerShell's ">" writes UTF-16, Notepad a BOM.
func toUTF8(raw string) string {
	// This cannot fail: what is damaged in UTF-16 becomes U+FFFD, and anything else passes as it is.
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), raw)
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}

// checkText names what a file is, if its first bytes or its encoding show that it is no schema.
func (d *Document) checkText() error {
	start := skipSpace(d.source, 0)
	switch text := d.source[start:]; {
	case text == "":
		return d.Refuse(diag.CodeNotASchema, d.inSource(0), "the file is empty; did the command that writes it fail?")
	case strings.HasPrefix(text, "version https://git-lfs."):
		return d.Refuse(diag.CodeNotASchema, d.inSource(start), "this is a Git LFS pointer, not a schema; run `git lfs pull`")
	case strings.HasPrefix(text, "<") && !strings.HasPrefix(text, "<<"):
		return d.Refuse(diag.CodeNotASchema, d.inSource(start), "this is HTML or XML, not a schema; get the raw file")
	case strings.HasPrefix(text, "```"):
		return d.Refuse(diag.CodeNotASchema, d.inSource(start), "this is Markdown, not a schema; remove the ``` lines around it")
	case strings.Contains(text[:min(len(text), 2)], "\x00"):
		return d.Refuse(diag.CodeEncoding, d.inSource(start), "this is not UTF-8, nor UTF-16 with a byte order mark; save the file as UTF-8")
	case !utf8.ValidString(text):
		at := firstInvalid(d.source)
		return d.Refuse(diag.CodeEncoding, d.inSource(at), "byte 0x%02X is not UTF-8; save the file as UTF-8", d.source[at])
	default:
		return nil
	}
}

func firstInvalid(text string) int {
	at := 0
	for {
		r, size := utf8.DecodeRuneInString(text[at:])
		if r == utf8.RuneError && size <= 1 {
			return at
		}
		at += size
	}
}

// maxConflicts bounds the list of conflicts, which is of no use to a reader long before.
const maxConflicts = 100

// SyntaxError returns the error for a file that does not parse. Merge conflicts, if it has any,
// are the cause, wherever the parser stopped.
func (d *Document) SyntaxError(at diag.Position, message string) diag.Failure {
	var conflicts diag.Failure
	offset := 0
	open := false
	for line := range strings.Lines(d.source) {
		opens := strings.HasPrefix(line, "<<<<<<<")
		closes := strings.HasPrefix(line, ">>>>>>>")
		divides := strings.TrimSpace(line) == "=======" && line[0] == '='
		if (opens || !open && (closes || divides)) && len(conflicts) < maxConflicts {
			conflicts = append(conflicts, d.Refuse(diag.CodeConflict, d.inSource(offset),
				"merge conflict marker; resolve the conflict, or generate the schema again")...)
		}
		offset = offset + len(line)
		open = (open || opens || divides) && !closes
	}
	if len(conflicts) > 0 {
		return conflicts
	}
	// YAML takes a key with one after it for text, and stumbles only on the next line.
	for line := at.Line; line >= max(1, at.Line-1); line-- {
		if strings.Contains(d.Quote(d.position(line, 1)).After, "\u00a0") {
			message += fmt.Sprintf(" (line %d has a no-break space, which only looks like a space)", line)
		}
	}
	return d.Refuse(diag.CodeSyntax, at, "%s", message)
}
