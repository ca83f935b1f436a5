package nodejs

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// probe spells one.
type probe struct {
	script
	program.Probe
}

func (p *planner) probes(all []program.Probe) plan.File {
	s := script{p, program.NewImports(nil)}
	var body strings.Builder
	for i, one := range all {
		params, result, statement := probe{s, one}.parts()
		if result != "" {
			result = ": " + result
			statement = probe{s, one}.touch(statement) + "return " + statement
		}
		if statement != "" {
			statement = " " + statement + "; "
		}
		body.WriteString("export function " + program.Numbered("use", i) + "(" + strings.Join(params, ", ") + ")" + result + " {" + statement + "}\n")
	}
	return s.main(body.String())
}

func (p probe) parts() (params []string, result, expression string) {
	d := p.Decl
	params = p.Each(func(param program.Param) string { return param.Value + ": " + p.spell(param.Type) })
	target := p.named(d)
	if d.IsMember() && !program.IsStatic(d) && d.Role != api.Constructor {
		params = append([]string{program.Owner + ": " + p.named(d.Owner)}, params...)
		target = member(program.Owner, d.Name)
	}
	switch p.Action {
	case program.Name:
		return []string{program.Value + ": " + target}, "", ""
	case program.Unwrap:
		return []string{program.Value + ": " + target}, p.base(), program.Value
	case program.Build:
		return params, target, "{ " + strings.Join(p.Each(func(field program.Param) string { return propertyKey(field.Name) + ": " + field.Value }), ", ") + " }"
	case program.Literal:
		return nil, p.named(d.Owner), printer.Literal(d.Value())
	case program.Load:
		return params, p.loaded(), target
	case program.Store:
		return append(params, program.Value+": "+p.spell(d.Type)), "", target + " = " + program.Value
	}
	if d.Role == api.Constructor {
		target = "new " + p.named(d.Owner)
	}
	return params, p.spell(p.Result), target + "(" + strings.Join(p.Values(), ", ") + ")"
}

// touch returns a statement that reads a field of a loaded object, if all of its fields are optional: such a type
// takes values that have none of them.
func (p probe) touch(loaded string) string {
	if !p.Narrow || p.Action != program.Load || p.Decl.Property() == nil {
		return ""
	}
	path := ""
	t := p.Decl.Property().Type
	for ; t.Elem != nil; t = t.Elem {
		path += "?.[0]"
	}
	if t.Object == nil || len(t.Object.Properties) == 0 || model.AnyRequired(t.Object.Properties) {
		return ""
	}
	path += "?.[" + printer.Quote(t.Object.Properties[0].Name) + "]"
	if p.Decl.Role == api.Resource {
		return loaded + ".apply((value) => value" + path + "); "
	}
	return "void " + loaded + path + "; "
}

func (p probe) named(d *api.Decl) string { return p.inPackage(p.names, d.Qualified()) }

func (p probe) base() string {
	if enum, isEnum := p.Decl.Of.(*model.Enum); isEnum {
		return strings.Replace(enum.Base.String(), "integer", "number", 1)
	}
	return p.spell(p.Decl.Type)
}

func (p probe) loaded() string {
	switch d := p.Decl; {
	case d.Role == api.Enum:
		return p.named(d.Owner)
	case d.Optional && d.Kind == api.FieldDecl && d.Role != api.Resource:
		return p.spell(d.Type) + " | undefined"
	default:
		return p.spell(d.Type)
	}
}

// spell returns "" for nil.
func (p probe) spell(t *api.Type) string {
	return syntax.Respell(t, func(ref *api.Ref) string {
		switch {
		case ref.Of != nil:
			return p.inPackage(p.NamesOf(model.DeclOf(ref.Of)), api.Qualify(ref.Module, ref.Name))
		case ref.Package == pulumiPackage:
			p.imports.Use(pulumiPackage, "pulumi")
		case ref.Name == "any" && p.Narrow:
			return "symbol"
		}
		return api.Qualify(ref.Qualifier, ref.Name)
	})
}
