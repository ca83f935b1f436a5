package report

import (
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/core/annotation"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// annotatedFiles is how many files an annotation lists.
const annotatedFiles = 50

// annotateDoubts makes an error of each piece that needs eyes, at its line if the file is in the repository.
func (v *review) annotateDoubts() []annotation.Annotation {
	if v == nil {
		return nil
	}
	var annotations []annotation.Annotation
	for _, p := range v.doubts[:min(len(v.doubts), annotatedFiles)] {
		a := annotation.Annotation{Level: annotation.Error, Title: "Needs your eyes"}
		lines := []string{v.locate(p) + ": " + p.doubt()}
		if v.Root != "" {
			a.Position = diag.Position{File: v.pathOf(p.file), Line: p.doubtfulLine()}
		}
		if part := p.doubtfulPart(excerptLines); part != nil {
			for line := range hunkLines(part, "") {
				lines = append(lines, clip(line))
			}
		}
		a.Message = strings.Join(lines, "\n")
		annotations = append(annotations, a)
	}
	return annotations
}

// annotateShare returns the line that an entry's annotation gets for its share, or "".
func annotateShare(s share) string {
	if len(s.pieces) == 0 {
		return ""
	}
	return "\n" + s.counts()
}

// annotateFiles makes one notice of the whole list.
func annotateFiles(c *filediff.Comparison) annotation.Annotation {
	lines := []string{filesSummary(c)}
	if note := topsNote(c, shownPath); note != "" {
		lines = append(lines, note)
	}
	files := codeFirst(c.Files)
	for _, file := range files[:min(len(files), annotatedFiles)] {
		lines = append(lines, shownPath(file.Path)+afterPath(file, unpainted))
	}
	if left := len(files) - annotatedFiles; left > 0 {
		lines = append(lines, "and "+english.Plural(left, "more file"))
	}
	return annotation.Annotation{Level: annotation.Notice, Title: "Files", Message: strings.Join(lines, "\n")}
}
