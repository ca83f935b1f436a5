package python

import (
	"path"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// templateFile returns a file that has the notice, and then the template with the file's base name.
func templateFile(filePath string, data *packaging) plan.File {
	return plan.File{Path: filePath, Print: func(out *printer.Printer) {
		out.Raw(notice)
		out.Raw(templates.Fill(path.Base(filePath), data))
	}}
}

// printRules prints the interpreter of the table of rules, and then the table.
func (p *planner) printRules(out *printer.Printer) {
	out.Raw(notice)
	out.Raw(templates.Fill(rulesStem+".py", nil))
	out.Raw("\n\n")
	p.rules.Print(out, printer.Around{Before: "_TABLE: dict[str, _Entry] = "}, literal)
}
