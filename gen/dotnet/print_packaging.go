package dotnet

import "github.com/sdkgen/sdkgen/internal/backend/printer"

func (p *planner) printHelper(out *printer.Printer, class string, data helpers) {
	p.printHeader(out)
	out.Raw(templates.Fill(class+".cs", data))
}

// printProject plans the project only now, since the description's markup cannot be resolved until all files
// are listed.
func (p *planner) printProject(out *printer.Printer) {
	out.Raw(templates.Fill("project.csproj", p.planProject()))
}
