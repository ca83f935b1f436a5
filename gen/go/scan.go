package golang

import (
	goscanner "go/scanner"
	"go/token"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
)

var directives = []string{"//line ", "/*line ", "//export ", "//extern ", "//nolint", "// +build ", "//+build ", "// import \""}

// scanComments implements [comments.Scanner].
func scanComments(source string, out *comments.Parts) bool {
	var s goscanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	s.Init(file, []byte(source), nil, goscanner.ScanComments)
	inImport := false
	offset := 0
	line := 0
	for {
		position, kind, text := s.Scan()
		if next := file.Offset(position); next > offset {
			offset, line = next, line+strings.Count(source[offset:next], "\n")
		}
		out.Space(strings.Repeat("\n", max(0, line-out.Lines())))
		switch {
		case kind == token.EOF:
			return s.ErrorCount == 0
		case kind == token.COMMENT && isDirective(text):
			out.Directive(text)
		case kind == token.COMMENT:
			out.Comment(text)
		case inImport && kind == token.STRING && text[1:] == "C"+text[:1]:
			// With cgo, comments hold C code.
			return false
		default:
			inImport = kind == token.IMPORT || inImport && !kind.IsKeyword()
			if !kind.IsLiteral() {
				text = kind.String()
			}
			out.Token(text)
		}
	}
}

// isDirective knows the form //tool:name, and the few directives that are older than it.
func isDirective(comment string) bool {
	const lowerAndDigits = "abcdefghijklmnopqrstuvwxyz0123456789"
	if text, isLine := strings.CutPrefix(comment, "//"); isLine {
		tool, name, _ := strings.Cut(text, ":")
		if tool != "" && name != "" && strings.Trim(tool+name[:1], lowerAndDigits) == "" {
			return true
		}
	}
	return comments.HasAnyPrefix(comment, directives)
}
