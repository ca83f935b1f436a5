package nodejs

import (
	"maps"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (p *planner) manifestFile(planned manifest) plan.File {
	return plan.File{Path: "package.json", Print: func(out *printer.Printer) {
		// The markup of a description can be resolved only once the whole SDK is planned.
		resolved := planned
		resolved.Description = p.sdk.Descriptions.Line(planned.Description)
		plan.PrintJSON(out, resolved)
	}}
}

// tsconfigFile prints the list of files after the template, so that each of those lines can have a mark.
func tsconfigFile(files map[string]model.Element) plan.File {
	return plan.File{Path: "tsconfig.json", Print: func(out *printer.Printer) {
		out.Raw(notice)
		out.Raw(templates.Fill("tsconfig.json", nil))
		out.Indent()
		out.Open(`"files": [`)
		for i, filePath := range slices.Sorted(maps.Keys(files)) {
			comma := ","
			if i == len(files)-1 {
				comma = ""
			}
			out.LineOf(api.KeyOf(files[filePath], roleIndex), printer.Quote(filePath), comma)
		}
		out.Close("]")
		out.Close("}")
	}}
}

// printRules prints the interpreter of the table of rules, and then the table.
func (p *planner) printRules(out *printer.Printer) {
	out.Raw(emptyModuleHeader)
	out.Raw(templates.Fill(rulesPath, nil))
	out.Blank()
	declaration := printer.Around{Before: "const table: Record<string, { fields: Field[] }> = ", After: ";"}
	p.rules.Print(out, declaration, printer.Literal)
}
