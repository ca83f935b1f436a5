package golang

import (
	goscanner "go/scanner"
	"go/token"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
)

// oldDirectives start the directives that do not have the form //tool:name.
var oldDirectives = []string{
	"//line ", "/*line ", "//export ", "//extern ", "//nolint", "// +build ", "//+build ", "// import \"",
}

// scanComments implements [comments.Scanner].
func scanComments(source string, out *comments.Parts) bool {
	var s goscanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	s.Init(file, []byte(source), nil, goscanner.ScanComments)
	var inImport bool
	var offset, line int
	for {
		position, kind, text := s.Scan()
		if next := file.Offset(position); next > offset {
			line += strings.Count(source[offset:next], "\n")
			offset = next
		}
		missingLines := max(0, line-out.Lines())
		out.Space(strings.Repeat("\n", missingLines))
		switch {
		case kind == token.EOF:
			return s.ErrorCount == 0
		case kind == token.COMMENT && isDirective(text):
			out.Directive(text)
		case kind == token.COMMENT:
			out.Comment(text)
		case inImport && kind == token.STRING && text[1:] == "C"+text[:1]:
			// The file imports "C", so its comments may hold C code.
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

// isDirective reports whether a comment is an instruction to a tool, such as //go:build.
func isDirective(comment string) bool {
	const lowerAndDigits = "abcdefghijklmnopqrstuvwxyz0123456789"
	if text, isLine := strings.CutPrefix(comment, "//"); isLine {
		tool, name, _ := strings.Cut(text, ":")
		if tool != "" && name != "" && strings.Trim(tool+name[:1], lowerAndDigits) == "" {
			return true
		}
	}
	return comments.HasAnyPrefix(comment, oldDirectives)
}
