package nodejs

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// probe prints one function that uses a declaration.
type probe struct {
	script
	program.Probe
}

func (p *planner) probes(all []program.Probe) plan.File {
	return p.mainFile(nil, func(s script) {
		for i, planned := range all {
			probe{script: s, Probe: planned}.print(program.Numbered("use", i))
		}
	})
}

func (p probe) print(name string) {
	params, result, body := p.parts()
	if result != "" {
		result = ": " + result
		body = p.readField(body) + "return " + body
	}
	if body != "" {
		body = " " + body + "; "
	}
	p.LineOf(p.Decl.Key, "export function ", name, "(", strings.Join(params, ", "), ")", result, " {", body, "}")
}

// parts returns the function's parameters, its result type if it has one, and the expression in its body.
func (p probe) parts() (params []string, result, expression string) {
	decl := p.Decl
	params = p.Each(func(param program.Param) string { return param.Value + ": " + p.spell(param.Type) })
	target := p.pathTo(decl)
	if decl.IsMember() && !program.IsStatic(decl) && decl.Role != api.Constructor {
		params = slices.Insert(params, 0, program.Owner+": "+p.pathTo(decl.Owner))
		target = member(program.Owner, decl.Name)
	}
	switch p.Action {
	case program.Name:
		return []string{program.Value + ": " + target}, "", ""
	case program.Unwrap:
		return []string{program.Value + ": " + target}, p.baseType(), program.Value
	case program.Build:
		fields := p.Each(func(field program.Param) string { return propertyKey(field.Name) + ": " + field.Value })
		return params, target, "{ " + strings.Join(fields, ", ") + " }"
	case program.Literal:
		return nil, p.pathTo(decl.Owner), printer.Literal(decl.Value())
	case program.Load:
		return params, p.loadedType(), target
	case program.Store:
		return append(params, program.Value+": "+p.spell(decl.Type)), "", target + " = " + program.Value
	}
	if decl.Role == api.Constructor {
		target = "new " + p.pathTo(decl.Owner)
	}
	return params, p.spell(p.Result), target + "(" + strings.Join(p.Values(), ", ") + ")"
}

// readField returns a statement that reads one field of a loaded object, or "". It is needed if all the fields are
// optional, because such a type also accepts values that have none of its fields.
func (p probe) readField(loaded string) string {
	if !p.Narrow || p.Action != program.Load || p.Decl.Property() == nil {
		return ""
	}
	var depth int
	inner := p.Decl.Property().Type
	for ; inner.Elem != nil; inner = inner.Elem {
		depth++
	}
	if inner.Object == nil || len(inner.Object.Properties) == 0 || model.AnyRequired(inner.Object.Properties) {
		return ""
	}
	steps := strings.Repeat("?.[0]", depth) + "?.[" + printer.Quote(inner.Object.Properties[0].Name) + "]"
	if p.Decl.Role == api.Resource {
		return loaded + ".apply((value) => value" + steps + "); "
	}
	return "void " + loaded + steps + "; "
}

func (p probe) pathTo(decl *api.Decl) string { return p.inPackage(p.names, decl.Qualified()) }

func (p probe) baseType() string {
	enum, isEnum := p.Decl.Of.(*model.Enum)
	switch {
	case !isEnum:
		return p.spell(p.Decl.Type)
	case enum.Base == model.KindInteger:
		return "number"
	default:
		return enum.Base.String()
	}
}

func (p probe) loadedType() string {
	switch decl := p.Decl; {
	case decl.Role == api.Enum:
		return p.pathTo(decl.Owner)
	case decl.Optional && decl.Kind == api.FieldDecl && decl.Role != api.Resource:
		return p.spell(decl.Type) + " | undefined"
	default:
		return p.spell(decl.Type)
	}
}

// exportedAs returns the name that a module exports. After a clash, an enum has another name in types/enums.
func exportedAs(owner *names, ref *api.Ref) string {
	if ref.Role == api.Enum {
		return owner.table.Public(ref.Of, api.Enum)
	}
	return ref.Name
}

// spell returns a type as a program writes it, or "" for nil.
func (p probe) spell(t *api.Type) string {
	return syntax.Respell(t, func(ref *api.Ref) string {
		switch {
		case ref.Of != nil:
			owner := p.NamesOf(model.DeclOf(ref.Of))
			return p.inPackage(owner, api.Qualify(ref.Module, exportedAs(owner, ref)))
		case ref.Package == pulumiPackage:
			p.imports.Use(pulumiPackage, "pulumi")
		case ref.Name == "any" && p.Narrow:
			return "symbol"
		}
		return api.Qualify(ref.Qualifier, ref.Name)
	})
}
