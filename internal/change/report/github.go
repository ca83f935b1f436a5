package report

import (
	"bufio"
	"cmp"
	"io"
	"strings"

	"github.com/sdkgen/sdkgen/internal/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/annotation"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/languages"
)

// writeGitHub writes the verdict first and then the worst changes, since GitHub shows only the
// first ten annotations of each level.
func writeGitHub(out io.Writer, r *Report, _ Options) error {
	annotations := []annotation.Annotation{
		{Level: annotation.Notice, Title: r.title(), Message: strings.TrimSpace(r.verdict() + " " + r.versionWarning())},
	}
	annotations = append(annotations, annotateFiles(r.Files)...)
	for _, s := range r.sections() {
		for i := range s.changes {
			a := annotate(&s.changes[i], s.detailed())
			a.Position.File = cmp.Or(r.To.Path, a.Position.File)
			annotations = append(annotations, a)
		}
	}
	w := bufio.NewWriter(out)
	for _, a := range annotations {
		_, _ = w.WriteString(a.String() + "\n") // Flush has the error
	}
	return w.Flush()
}

func annotate(c *diff.Change, detailed bool) annotation.Annotation {
	a := annotation.Annotation{
		Level: annotation.Notice, Position: c.Nearest,
		Title: c.Severity().String() + " in " + english.List(languages.Titles(c.Languages)) + " (" + c.Rule.ID + ")",
	}
	switch c.Weight() {
	case diff.Breaking:
		a.Level = annotation.Error
	case diff.Risky:
		a.Level = annotation.Warning
	}
	lines := []string{c.Kind + " " + diff.Printable(c.Token) + ": " + c.Message}
	if c.Accepted != "" {
		lines = append(lines, "Accepted: "+diff.Printable(c.Accepted))
	}
	if detailed {
		lines = append(lines, signatureLines(c)...)
	}
	a.Message = strings.Join(lines, "\n")
	return a
}
