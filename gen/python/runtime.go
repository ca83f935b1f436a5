package python

import (
	"embed"
	"text/template"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

//go:embed runtime/*.tmpl
var runtimeFiles embed.FS

// templates are the files of fixed shape that go into every SDK.
var templates = plan.NewTemplates(runtimeFiles, template.FuncMap{
	"literal":  literal,
	"quoteAll": printer.QuoteAll,
	"spdx":     plan.License,
})
