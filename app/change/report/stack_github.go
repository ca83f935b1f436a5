package report

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/annotation"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// writeStackGitHub writes an annotation for each resource, at the line of the program that declares it.
func writeStackGitHub(out io.Writer, r *Report, options Options) error {
	var lines []string
	add := func(a annotation.Annotation) { lines = append(lines, a.String()) }
	summary := append([]string{r.stackVerdict(r.Stacks.Stacks, diff.Printable)}, r.stackNotes()...)
	summary = append(summary, r.countOthers(options))
	message := strings.TrimSpace(strings.Join(summary, "\n"))
	add(annotation.Annotation{Level: annotation.Notice, Title: r.title(), Message: message})
	for _, view := range r.stackViews(options) {
		if !view.stack.UsesPackage {
			add(annotation.Annotation{Level: annotation.Notice, Message: view.Heading + ": " + view.Verdict})
		}
		for _, s := range view.Sections {
			for _, entry := range s.Entries {
				for _, resource := range entry.Resources {
					add(annotateResource(view, s, entry, resource))
				}
			}
		}
	}
	// The other changes are no errors of these stacks.
	for _, s := range r.others(options).sections(nil) {
		for i := range s.changes {
			a := annotate(&s.changes[i], false)
			a.Level = annotation.Notice
			a.Position.File = cmp.Or(r.To.Path, a.Position.File)
			add(a)
		}
	}
	return writeLines(out, lines)
}

func annotateResource(view stackView, s stackSection, entry stackEntry, resource stackResource) annotation.Annotation {
	lines := []string{entry.Component, resource.Label, entry.More}
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	for _, item := range entry.Items {
		lines = append(lines, item.sentences())
	}
	a := annotation.Annotation{
		Level:   levelOf(s.Severity),
		Title:   s.Title + " in " + diff.Printable(view.stack.Name),
		Message: strings.Join(lines, "\n"),
	}
	if resource.source.File != "" {
		file := filepath.Join(view.stack.Folder, resource.source.File)
		a.Position = diag.Position{File: diff.Printable(file), Line: resource.source.Line}
	}
	return a
}
