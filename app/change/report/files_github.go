package report

import (
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/core/annotation"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// annotatedFiles is how many files an annotation lists.
const annotatedFiles = 50

// annotateFiles makes one notice of the whole list. The files are not in the repository, so it can point to no line.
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
