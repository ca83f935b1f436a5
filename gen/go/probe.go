package golang

import (
	"path"

	"github.com/dave/jennifer/jen"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

func (p *planner) probes(all []program.Probe) plan.File {
	s := p.newScript()
	for i, probe := range all {
		params, result, statement := s.probe(probe)
		// Braces that are no Block leave a short function on one line.
		s.source.Func().Id(program.Numbered("use", i)).Params(params...).Add(result).Op("{").Add(statement).Op("}").Line()
	}
	s.source.Func().Id("main").Params().Block()
	return plan.Text("main.go", s.source.GoString())
}

func (s script) probe(p program.Probe) (params []jen.Code, result, statement jen.Code) {
	d := p.Decl
	value := jen.Id(program.Value)
	target := s.declared(d.Module, d.Name)
	if d.IsMember() && d.Kind != api.ValueDecl {
		params = []jen.Code{jen.Id(program.Owner).Op("*").Add(s.declared(d.Module, d.Owner.Name))}
		target = jen.Id(program.Owner).Dot(d.Name)
	}
	switch p.Action {
	case program.Name:
		return []jen.Code{value.Op("*").Add(target)}, nil, nil
	case program.Unwrap:
		// Only a pointer tells an integer from a number, which convert to each other.
		base := jen.Op("*").Add(s.outside(d.Type))
		return []jen.Code{value.Op("*").Add(target)}, base, jen.Return(jen.Parens(base).Call(jen.Id(program.Value)))
	case program.Load:
		return params, s.outside(d.Type), jen.Return(target)
	case program.Store:
		return append(params, value.Add(s.outside(d.Type))), nil, target.Op("=").Id(program.Value)
	}
	var arguments []jen.Code
	for _, param := range p.Params {
		argument := jen.Id(param.Value)
		if param.Type.Form == api.Variadic {
			argument.Op("...")
		}
		params = append(params, jen.Id(param.Value).Add(s.outside(param.Type)))
		arguments = append(arguments, argument)
	}
	return params, s.outside(p.Result), jen.Return(target.Call(arguments...))
}

func (s script) declared(module, name string) *jen.Statement {
	return jen.Qual(path.Join(s.layout.importPath, module), name)
}

// outside is [script.code] for the type of a declaration, which names those of its own package without it.
func (s script) outside(t *api.Type) jen.Code {
	switch t.Form {
	case api.Variadic:
		return jen.Op("...").Add(s.outside(t.Elem()))
	case api.Tuple:
		return jen.Params(s.outside(t.Args[0]), s.outside(t.Args[1]))
	default:
		return s.code(s.withPackages(t))
	}
}

func (s script) withPackages(t *api.Type) *api.Type {
	whole := &api.Type{Form: t.Form, Ref: t.Ref}
	if t.Ref != nil && t.Own {
		whole.Ref = &api.Ref{Package: path.Join(s.layout.importPath, t.Module), Name: t.Name}
	}
	for _, arg := range t.Args {
		whole.Args = append(whole.Args, s.withPackages(arg))
	}
	return whole
}
