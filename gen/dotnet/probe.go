package dotnet

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (p *planner) probes(probes []program.Probe) plan.File {
	return p.programFile(func(s script) {
		s.Line("static class Program")
		s.Open("{")
		for i, probe := range probes {
			method := s.probe(probe)
			body := " { }"
			if method.Body != "" {
				body = " => " + method.Body + ";"
			}
			s.Mention(p.pkg)
			s.LineOf(probe.Decl.Key, method.Head(program.Numbered("Use", i)), body)
		}
		s.Blank()
		s.Line("static void Main() { }")
		s.Close("}")
	})
}

func (s script) probe(probe program.Probe) classes.ProbeMethod {
	d := probe.Decl
	if d.Kind == api.TypeDecl {
		return s.probeClass(probe)
	}
	method := classes.ProbeMethod{Params: classes.ProbeParams(probe, s.spell), Body: s.declared(d)}
	switch {
	case d.Role == api.Constructor:
		method.Body = "new " + s.declared(d.Owner)
	case !program.IsStatic(d):
		method.Params = slices.Insert(method.Params, 0, s.declared(d.Owner)+" "+program.Owner)
		method.Body = program.Owner + "." + d.Name
	}
	switch {
	case d.Role == api.Enum && formOf(d.Of.(*model.Enum)) == asConstants:
		method.Result = s.spell(boolType)
	case d.Role == api.Enum:
		method.Result = s.declared(d.Owner)
	case probe.Action == program.Load, d.Role == configShape:
		method.Result = s.spell(d.Type)
	case probe.Action == program.Store:
		method.Params = append(method.Params, s.spell(d.Type)+" "+program.Value)
		method.Body += " = " + program.Value
		if isCollection(nonNull(d.Type)) {
			method.Body = program.Value + " = " + method.Body // Programs also read a collection, to add to it.
		}
	default:
		method.Body += "(" + strings.Join(probe.Values(), ", ") + ")"
		if probe.Result != nil {
			method.Result = s.spell(probe.Result)
		}
	}
	return method
}

func (s script) probeClass(probe program.Probe) classes.ProbeMethod {
	d := probe.Decl
	enum, isEnum := d.Of.(*model.Enum)
	params := []string{s.declared(d) + " " + program.Value}
	switch {
	case isEnum && formOf(enum) == asConstants:
		return classes.ProbeMethod{Result: s.spell(stringType), Body: "nameof(" + s.declared(d) + ")"}
	case probe.Action == program.Name:
		return classes.ProbeMethod{Params: params}
	case !isEnum:
		return classes.ProbeMethod{Params: params, Result: s.spell(d.Type), Body: program.Value}
	case formOf(enum) == asEnum:
		return classes.ProbeMethod{Params: params, Result: "System.Enum", Body: program.Value}
	}
	// A C# enum can be cast to a number too, so the probe also asks for the interface that only the struct has.
	base := s.spell(primitives[values.EnumBase(enum)])
	return classes.ProbeMethod{
		Params: params,
		Result: "(" + base + ", " + s.spell(d.Type) + ")",
		Body:   "((" + base + ")" + program.Value + ", " + program.Value + ")",
	}
}

// declared spells the full name of a declaration.
func (s script) declared(d *api.Decl) string { return s.fullName(d.Module) + "." + d.InModule() }
