package report

import (
	"bufio"
	"cmp"
	"io"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/annotation"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// writeGitHub writes the verdict first and then the worst changes, since GitHub shows only the
// first ten annotations of each level.
func writeGitHub(out io.Writer, r *Report, options Options) error {
	annotations := []annotation.Annotation{
		{Level: annotation.Notice, Title: r.title(), Message: strings.TrimSpace(r.verdict() + " " + r.versionWarning())},
	}
	for _, sentence := range r.notCompared() {
		annotations = append(annotations, annotation.Annotation{Level: annotation.Notice, Title: "Not compared", Message: sentence})
	}
	annotations = append(annotations, annotateFiles(r.Files)...)
	for _, s := range r.sections(options.folders()) {
		for i := range s.changes {
			a := annotate(&s.changes[i], s.detailed())
			a.Position.File = cmp.Or(r.To.Path, a.Position.File)
			annotations = append(annotations, a)
		}
		for _, f := range s.folds {
			annotations = append(annotations, annotation.Annotation{Level: levelOf(s.severity), Title: titleOf(f.rule, f.languages), Message: f.message})
		}
	}
	w := bufio.NewWriter(out)
	for _, a := range annotations {
		_, _ = w.WriteString(a.String() + "\n") // Flush has the error
	}
	return w.Flush()
}

func levelOf(weight diff.Severity) annotation.Level {
	switch weight {
	case diff.Breaking:
		return annotation.Error
	case diff.Risky:
		return annotation.Warning
	default:
		return annotation.Notice
	}
}

func titleOf(rule *diff.Rule, names []string) string {
	return rule.Severity.String() + " in " + english.List(languages.Titles(names)) + " (" + rule.ID + ")"
}

func annotate(c *diff.Change, detailed bool) annotation.Annotation {
	a := annotation.Annotation{Level: levelOf(c.Weight()), Position: c.Nearest, Title: titleOf(c.Rule, c.Languages)}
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
