package report

import (
	"html/template"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

type htmlSignature struct {
	Language, Title, Symbol string
	Lines                   template.HTML
}

// signatureBlock shows a signature before and after, as a patch does.
type signatureBlock struct{ markup }

func newHTMLSignature(s diff.Signature) htmlSignature {
	var block signatureBlock
	before := s.Before.String()
	after := s.After.String()
	switch {
	case before == "":
		block.line(filediff.Insert, span{text: after})
	case after == "":
		block.line(filediff.Delete, span{text: before})
	case before == after:
		block.line(filediff.Keep, span{text: after})
	case !isLong(s.Before, s.After):
		block.replace([]string{before}, []string{after})
	default:
		block.byParameter(parameterLines(s.Before), parameterLines(s.After))
	}
	return htmlSignature{
		Language: s.Language,
		Title:    languages.Named(s.Language).Title,
		Symbol:   diff.Printable(s.Symbol),
		Lines:    template.HTML(block.String()),
	}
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
	for _, edit := range filediff.Edits(before, after) {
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
			b.tags(`<pre>    <span class="elided">`, english.Plural(len(lines)-2, "parameter"), "</span></pre>")
		}
	}
}

// parameterLines lays a signature out with each parameter on a line of its own.
func parameterLines(s api.Spelled) []string {
	if len(s.Params) == 0 {
		return []string{s.String()}
	}
	lines := []string{s.Head}
	for _, parameter := range s.Params {
		lines = append(lines, "    "+parameter+",")
	}
	return append(lines, s.Tail)
}
