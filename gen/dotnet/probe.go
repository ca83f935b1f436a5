package dotnet

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (p *planner) probes(all []program.Probe) plan.File {
	s := p.newScript()
	return s.main(printer.String(func(out *printer.Printer) {
		out.Line("static class Program")
		out.Open("{")
		for i, probe := range all {
			params, result, expression := s.probe(probe)
			body := " { }"
			if expression != "" {
				body = " => " + expression + ";"
			}
			out.Line("static ", cmp.Or(result, "void"), " ", program.Numbered("Use", i), "(", strings.Join(params, ", "), ")", body)
		}
		out.Blank()
		out.Line("static void Main() { }")
		out.Close("}")
	}))
}

func (s script) probe(p program.Probe) (params []string, result, expression string) {
	d := p.Decl
	if d.Kind == api.TypeDecl {
		return s.probeType(p)
	}
	params = p.Each(func(param program.Param) string { return s.spell(param.Type) + " " + param.Value })
	target := s.declared(d)
	switch {
	case d.Role == api.Constructor:
		target = "new " + s.declared(d.Owner)
	case !program.IsStatic(d):
		params = append([]string{s.declared(d.Owner) + " " + program.Owner}, params...)
		target = program.Owner + "." + d.Name
	}
	switch {
	case d.Role == api.Enum && formOf(d.Of.(*model.Enum)) == asConstants:
		return nil, s.spell(boolType), target
	case d.Role == api.Enum:
		return nil, s.declared(d.Owner), target
	case p.Action == program.Load, d.Role == configShape:
		return params, s.spell(d.Type), target
	case p.Action == program.Store:
		expression = target + " = " + program.Value
		if isCollection(nonNull(d.Type)) {
			expression = program.Value + " = " + expression // programs also read a collection, to add to it
		}
		return append(params, s.spell(d.Type)+" "+program.Value), "", expression
	case p.Result != nil:
		result = s.spell(p.Result)
	}
	return params, result, target + "(" + strings.Join(p.Values(), ", ") + ")"
}

func (s script) probeType(p program.Probe) (params []string, result, expression string) {
	d := p.Decl
	enum, isEnum := d.Of.(*model.Enum)
	params = []string{s.declared(d) + " " + program.Value}
	switch {
	case isEnum && formOf(enum) == asConstants:
		return nil, s.spell(stringType), "nameof(" + s.declared(d) + ")"
	case p.Action == program.Name:
		return params, "", ""
	case !isEnum:
		return params, s.spell(d.Type), program.Value
	case formOf(enum) == asEnum:
		return params, "System.Enum", program.Value
	}
	// A C# enum can be cast to a number too, but it lacks the interface.
	base := s.spell(primitives[values.EnumBase(enum)])
	return params, "(" + base + ", " + s.spell(d.Type) + ")", "((" + base + ")" + program.Value + ", " + program.Value + ")"
}

func (s script) declared(d *api.Decl) string { return s.wholeName(d.Module) + "." + d.InModule() }
