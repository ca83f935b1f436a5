// Package templates holds the pages, styles and scripts of the docs and the reports.
// The names and contents of its files may change.
package templates

import (
	"embed"
	"strings"
	"text/template"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

//go:embed */*
var files embed.FS

// Text returns an embedded file. A name that does not exist is a bug, and panics.
func Text(name string) string { return plan.Embedded(files, name) }

// FillScript fills a script that is a template. Each action is written as an array of one string, ["{{.Name}}"],
// so that a type checker can read the template itself. A template that does not fit its data is a bug, and panics.
func FillScript(name string, data any) string {
	script := template.Must(template.New(name).Delims(`["{{`, `}}"]`).Parse(Text(name)))
	var text strings.Builder
	if err := script.Execute(&text, data); err != nil {
		panic(err)
	}
	return text.String()
}
