package python

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// probe spells one. Most are for a type checker, and do nothing when they run.
type probe struct {
	script
	program.Probe
}

func (p *planner) probes(all []program.Probe) plan.File {
	s := script{p, program.NewImports(nil)}
	var body strings.Builder
	for i, one := range all {
		body.WriteString(probe{s, one}.line(program.Numbered("use", i)) + "\n")
	}
	return s.main(body.String())
}

func (p probe) line(name string) string {
	if p.Existence && p.Decl.Kind == api.FunctionDecl && p.Decl.Owner == nil {
		return "assert callable(" + p.named(p.Decl) + ")" // its file may be left, under the same name
	}
	if p.Action == program.Name || p.Existence && !p.isKey() {
		return "print(" + p.named(p.Decl) + ")"
	}
	params, result, statement := p.parts()
	if result != "" && result != "None" {
		statement = "return " + statement
	}
	return "def " + name + "(" + strings.Join(params, ", ") + ") -> " + cmp.Or(result, "None") + ": " + statement
}

// isKey reports whether the declaration is a key of a TypedDict, which is no attribute.
func (p probe) isKey() bool {
	return p.Decl.IsMember() && p.Decl.Owner.Type != nil && p.Decl.Owner.Type.Elem().Name == "TypedDict"
}

func (p probe) parts() (params []string, result, expression string) {
	d := p.Decl
	params = p.Each(func(param program.Param) string { return param.Value + ": " + p.spell(param.Type) })
	target := p.named(d)
	switch {
	case d.Name == "__init__":
		target = p.named(d.Owner)
	case p.isKey():
		params = []string{program.Owner + ": " + p.named(d.Owner)}
		target = program.Owner + "[" + literal(d.Name) + "]"
	case d.IsMember() && !program.IsStatic(d):
		params = append([]string{program.Owner + ": " + p.named(d.Owner)}, params...)
		target = program.Owner + "." + d.Name
	}
	switch {
	case p.Action == program.Unwrap:
		return []string{program.Value + ": " + target}, p.spell(d.Type.Elem()), program.Value
	case d.Role == api.Enum:
		return nil, p.named(d.Owner), target
	case p.Action == program.Load:
		return params, p.spell(d.Type), target
	case p.Action == program.Store:
		return append(params, program.Value+": "+p.spell(d.Type)), "", target + " = " + program.Value
	}
	arguments := p.Each(func(param program.Param) string { return param.Name + "=" + param.Value })
	return params, p.spell(p.Result), target + "(" + strings.Join(arguments, ", ") + ")"
}

func (p probe) named(d *api.Decl) string { return p.inPackage(p.names, d.Qualified()) }

// spell returns "" for nil.
func (p probe) spell(t *api.Type) string {
	if t != nil && t.Ref != nil && t.Name == "NotRequired" && t.Of == nil {
		t = t.Elem()
	}
	return syntax.Respell(t, func(ref *api.Ref) string {
		switch home := standardWords[ref.Name]; {
		case ref.Of != nil:
			return p.inPackage(p.NamesOf(model.DeclOf(ref.Of)), api.Qualify(ref.Module, ref.Name))
		case ref.Package == "pulumi":
			p.pulumi()
		case ref.Name == "Any" && p.Narrow:
			return "complex"
		case home != "" && home != "builtins":
			return p.imports.Use("typing", "typing") + "." + ref.Name
		}
		return api.Qualify(ref.Qualifier, ref.Name)
	})
}
