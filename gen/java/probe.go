package java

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
	s := script{typer{p, newFile("", "Main", nil)}}
	return s.main(printer.String(func(out *printer.Printer) {
		out.Open("public class Main {")
		for i, probe := range all {
			params, result, statement := s.probe(probe)
			if result != "" {
				statement = "return " + statement
			}
			if statement != "" {
				statement = " " + statement + "; "
			}
			out.Line("static ", cmp.Or(result, "void"), " ", program.Numbered("use", i), "(", strings.Join(params, ", "), ") {", statement, "}")
		}
		out.Blank()
		out.Line("public static void main(", s.spell(stringType), "[] args) {}")
		out.Close("}")
	}))
}

func (s script) probe(p program.Probe) (params []string, result, expression string) {
	d := p.Decl
	if d.Kind == api.TypeDecl {
		result, expression = s.unwrapped(p)
		return []string{s.class(d) + " " + program.Value}, result, expression
	}
	params = p.Each(func(param program.Param) string { return s.spell(param.Type) + " " + param.Value })
	owner := s.holder(d)
	target := program.Owner + "." + d.Name
	switch {
	case d.Kind == api.ValueDecl:
		return nil, cmp.Or(syntax.Respell(d.Type, s.use), owner), owner + "." + d.Name
	case d.Kind == api.FunctionDecl && d.Type == nil:
		target = "new " + owner
	case d.Keyword == "static":
		target = owner + "." + d.Name
	default:
		params = append([]string{owner + " " + program.Owner}, params...)
	}
	if d.Kind == api.FieldDecl && len(d.Params) > 0 {
		params = append(params, s.spell(d.Params[0].Type)+" "+program.Value)
		expression = target + "(" + program.Value + ")"
		if item := itemOfSetters(d); item != nil {
			return append(params, s.spell(item)+" item"), "", expression + "." + d.Name + "(item, item)"
		}
		return params, "", expression
	}
	result = syntax.Respell(p.Result, s.use)
	if result == "void" {
		result = ""
	} else if p.Narrow && api.Same(p.Result, objectType) {
		// An Optional is an Object too, but a program that casts the value notices.
		result = s.spell(stringType)
		target = "(" + result + ") " + target
	}
	return params, result, target + "(" + strings.Join(p.Values(), ", ") + ")"
}

// itemOfSetters returns what a property's setter of several arguments takes, or nil if it has none.
func itemOfSetters(setter *api.Decl) *api.Type {
	for _, other := range setter.Owner.Members {
		if other.Member == setter.Member && other.Type != nil && other.Type.Form == api.Variadic {
			return other.Type.Elem()
		}
	}
	return nil
}

// unwrapped returns "" twice if the probe only names a class.
func (s script) unwrapped(p program.Probe) (result, expression string) {
	switch enum, isEnum := p.Decl.Of.(*model.Enum); {
	case p.Action != program.Unwrap || isEnum && isConstants(enum):
		return "", ""
	case isEnum:
		// A primitive number would widen.
		return s.spell(primitives[values.EnumBase(enum)]), program.Value + ".getValue()"
	default:
		return s.spell(p.Decl.Type), program.Value
	}
}

func (s script) class(d *api.Decl) string {
	if d.Owner != nil {
		return s.class(d.Owner) + "." + d.Name
	}
	return s.classIn(d.Module, d.Name)
}

func (s script) classIn(module, name string) string {
	return s.use(&api.Ref{Package: (&plan.Info{ModuleSeparator: "."}).ImportPath(s.root, module), Name: name})
}

// holder returns the class of a member. Functions and config variables have theirs at the end of their module.
func (s script) holder(d *api.Decl) string {
	if d.Owner != nil {
		return s.class(d.Owner)
	}
	at := strings.LastIndexByte(d.Module, '.')
	return s.classIn(d.Module[:max(at, 0)], d.Module[at+1:])
}
