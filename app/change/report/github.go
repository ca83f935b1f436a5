package report

import (
	"cmp"
	"io"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/annotation"
)

// writeGitHub writes the verdict first and then the worst changes, since GitHub shows only the
// first ten annotations of each level.
func writeGitHub(out io.Writer, r *Report, options Options) error {
	var lines []string
	add := func(a annotation.Annotation) { lines = append(lines, a.String()) }
	v := newReview(r.Files)
	verdict := strings.TrimSpace(r.headline() + " " + r.verdict() + " " + r.versionWarning())
	add(annotation.Annotation{Level: annotation.Notice, Title: r.title(), Message: verdict})
	for _, a := range v.annotateDoubts() {
		add(a)
	}
	for _, sentence := range r.notCompared() {
		add(annotation.Annotation{Level: annotation.Notice, Title: "Not compared", Message: sentence})
	}
	if r.Files != nil {
		add(annotateFiles(r.Files))
	}
	for _, s := range r.sections(options.foldMessages()) {
		for i := range s.changes {
			a := annotate(&s.changes[i], s.detailed())
			a.Message += annotateShare(v.shareOf(s.changes[i]))
			// GitHub needs the path in the repository, and not REVISION:PATH.
			a.Position.File = cmp.Or(r.To.Path, a.Position.File)
			add(a)
		}
		for _, f := range s.folds {
			title := titleOf(f.rule, f.languages)
			message := f.message + annotateShare(v.shareOf(f.changes...))
			add(annotation.Annotation{Level: levelOf(s.severity), Title: title, Message: message})
		}
	}
	return writeLines(out, lines)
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
	return rule.Severity.String() + " in " + listLanguages(names) + " (" + rule.ID + ")"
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
