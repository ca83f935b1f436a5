package nodejs

import (
	"embed"
	"text/template"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

//go:embed runtime
var runtimeFiles embed.FS

// templates are the files of fixed shape that go into every SDK.
var templates = plan.NewTemplates(runtimeFiles, template.FuncMap{"quote": printer.Quote})

// addRuntimeFile adds a file of helpers. A local SDK gets the compiled helpers and their declarations in its place.
func (p *planner) addRuntimeFile(helpers, declarations plan.File) {
	if !p.run.Local {
		p.sdk.Add(helpers)
		return
	}
	script := plan.File{Path: scriptForm.pathOf(helpers.Path), Print: func(out *printer.Printer) {
		code, problems := compile(helpers.Path, printer.String(helpers.Print))
		if len(problems) > 0 {
			panic(diag.Failure(problems)) // The helpers are ours, so this is a bug.
		}
		out.Raw(code)
	}}
	p.sdk.Add(declarations, script)
}
