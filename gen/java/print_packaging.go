package java

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

func (p *planner) printUtilities(out *printer.Printer, helpers utilities) {
	printHeader(out, p.root)
	out.Raw(templates.Fill(utilitiesName+".java", helpers))
}

func (p *planner) printBuildFile(out *printer.Printer, name string, project project) {
	project.Description = classes.Description(p.pkg, p.sdk)
	out.Raw(templates.Fill(name, project))
}

func (p *planner) printRules(out *printer.Printer) {
	p.rules.Print(out, printer.Around{}, printer.Literal)
}

// print writes the table as a JSON object, one entry at a time so that each entry is marked with its type.
func (members unionMembers) print(out *printer.Printer) {
	out.Open("{")
	for i, class := range slices.Sorted(maps.Keys(members)) {
		member := members[class]
		entry := printer.String(func(out *printer.Printer) { plan.PrintJSON(out, member) })
		entry = strings.TrimSuffix(entry, "\n")
		if i < len(members)-1 {
			entry += ","
		}
		out.Begin(api.KeyOf(member.of, rules.Role))
		out.Lines("", printer.Quote(class)+": "+entry)
		out.End()
	}
	out.Close("}")
}
