package report

import (
	"html/template"
	"strings"

	"github.com/sdkgen/sdkgen/internal/change/diff"
	"github.com/sdkgen/sdkgen/internal/change/filediff"
	"github.com/sdkgen/sdkgen/internal/change/filediff/edits"
)

type htmlSignature struct {
	Language, Title, Symbol string
	Lines                   template.HTML
}

// signatureBlock shows a signature before and after, as a patch does.
type signatureBlock struct{ markup }

func newHTMLSignature(s diff.Signature) htmlSignature {
	var block signatureBlock
	switch {
	case s.Before == "":
		block.line(filediff.Insert, span{text: s.After})
	case s.After == "":
		block.line(filediff.Delete, span{text: s.Before})
	case s.Before == s.After:
		block.line(filediff.Keep, span{text: s.After})
	case max(len(s.Before), len(s.After)) <= signatureWidth:
		block.replace([]string{s.Before}, []string{s.After})
	default:
		block.byParameter(parameterLines(s.Before), parameterLines(s.After))
	}
	return htmlSignature{s.Language, diff.List(titles([]string{s.Language})), diff.Printable(s.Symbol), template.HTML(block.String())}
}

func (b *signatureBlock) line(op filediff.Op, spans ...span) {
	b.tags("<pre", classOfOp[op], ">")
	b.spans(spans)
	b.tags("</pre>")
}

// replace marks the changed words if each removed line became one added line.
func (b *signatureBlock) replace(removed, added []string) {
	if len(removed) == len(added) {
		for i := range removed {
			before, after := markChanges(removed[i], added[i])
			b.line(filediff.Delete, before...)
			b.line(filediff.Insert, after...)
		}
		return
	}
	for _, text := range removed {
		b.line(filediff.Delete, span{text: text})
	}
	for _, text := range added {
		b.line(filediff.Insert, span{text: text})
	}
}

func (b *signatureBlock) byParameter(before, after []string) {
	done := 0
	for _, edit := range edits.Between(before, after) {
		b.keep(before[done:edit.OldStart])
		b.replace(before[edit.OldStart:edit.OldEnd], after[edit.NewStart:edit.NewEnd])
		done = edit.OldEnd
	}
	b.keep(before[done:])
}

// keep shows the first and the last of the lines that stay.
func (b *signatureBlock) keep(lines []string) {
	for i, text := range lines {
		if i == 0 || i == len(lines)-1 || len(lines) == 3 {
			b.line(filediff.Keep, span{text: text})
		} else if i == 1 {
			b.tags(`<pre>    <span class="elided">`, diff.Plural(len(lines)-2, "parameter"), "</span></pre>")
		}
	}
}

// parameterLines lays a signature out with each parameter on a line of its own.
func parameterLines(signature string) []string {
	var lines []string
	open := false
	for _, part := range splitParams(signature) {
		if open {
			end := closingParenthesis(part)
			if parameter := strings.TrimSuffix(part[:end], ", "); parameter != "" {
				lines = append(lines, "    "+parameter+",")
			}
			part = part[end:]
		}
		if part != "" {
			lines, open = append(lines, part), strings.HasSuffix(part, "(")
		}
	}
	return lines
}

// closingParenthesis returns the place of the first one that text does not open, or its length.
func closingParenthesis(text string) int {
	depth := 0
	for i, r := range text {
		switch {
		case r == '(':
			depth++
		case r == ')' && depth == 0:
			return i
		case r == ')':
			depth--
		}
	}
	return len(text)
}
