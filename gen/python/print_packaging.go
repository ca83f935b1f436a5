package python

import "github.com/sdkgen/sdkgen/internal/backend/printer"

// printRules prints the interpreter of the table of rules, and then the table.
func (p *planner) printRules(out *printer.Printer) {
	out.Raw(notice)
	out.Raw(templates.Fill(rulesStem+".py", nil))
	out.Raw("\n\n")
	p.rules.Print(out, printer.Around{Before: "_TABLE: dict[str, _Entry] = "}, literal)
}
