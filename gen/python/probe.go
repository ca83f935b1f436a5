package python

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// probe prints one line that uses a declaration. Most probes are for a type checker, and do nothing when they run.
type probe struct {
	script
	program.Probe
}

func (p *planner) probes(all []program.Probe) plan.File {
	return p.mainFile(nil, func(s script) {
		for i, planned := range all {
			line := probe{script: s, Probe: planned}.line(program.Numbered("use", i))
			s.LineOf(planned.Decl.Key, line)
		}
	})
}

func (p probe) line(name string) string {
	if p.Existence && p.Decl.Kind == api.FunctionDecl && p.Decl.Owner == nil {
		// The name alone proves nothing, because the function's file has the same name and may outlive it.
		return "assert callable(" + p.pathTo(p.Decl) + ")"
	}
	if p.Action == program.Name || p.Existence && !p.isDictKey() {
		return "print(" + p.pathTo(p.Decl) + ")"
	}
	params, result, body := p.parts()
	if result != "" && result != "None" {
		body = "return " + body
	}
	return "def " + name + "(" + strings.Join(params, ", ") + ") -> " + cmp.Or(result, "None") + ": " + body
}

// isDictKey reports whether the declaration is a key of a TypedDict, which is not an attribute of its class.
func (p probe) isDictKey() bool {
	return p.Decl.IsMember() && p.Decl.Owner.Type != nil && p.Decl.Owner.Type.Elem().Name == "TypedDict"
}

// parts returns the function's parameters, its result type if it has one, and the expression in its body.
func (p probe) parts() (params []string, result, expression string) {
	decl := p.Decl
	params = p.Each(func(param program.Param) string { return param.Value + ": " + p.spell(param.Type) })
	target := p.pathTo(decl)
	switch {
	case decl.Name == "__init__":
		target = p.pathTo(decl.Owner)
	case p.isDictKey():
		params = []string{program.Owner + ": " + p.pathTo(decl.Owner)}
		target = program.Owner + "[" + literal(decl.Name) + "]"
	case decl.IsMember() && !program.IsStatic(decl):
		params = slices.Insert(params, 0, program.Owner+": "+p.pathTo(decl.Owner))
		target = program.Owner + "." + decl.Name
	}
	switch {
	case p.Action == program.Unwrap:
		return []string{program.Value + ": " + target}, p.spell(decl.Type.Elem()), program.Value
	case decl.Role == api.Enum:
		return nil, p.pathTo(decl.Owner), target
	case p.Action == program.Load:
		return params, p.spell(decl.Type), target
	case p.Action == program.Store:
		return append(params, program.Value+": "+p.spell(decl.Type)), "", target + " = " + program.Value
	}
	arguments := p.Each(func(param program.Param) string { return param.Name + "=" + param.Value })
	return params, p.spell(p.Result), target + "(" + strings.Join(arguments, ", ") + ")"
}

func (p probe) pathTo(decl *api.Decl) string { return p.inPackage(p.names, decl.Qualified()) }

// spell returns a type as a program writes it, or "" for nil.
func (p probe) spell(t *api.Type) string {
	if t != nil && t.Ref != nil && t.Name == "NotRequired" && t.Of == nil {
		t = t.Elem()
	}
	return syntax.Respell(t, func(ref *api.Ref) string {
		switch standardModule := standardWords[ref.Name]; {
		case ref.Of != nil:
			owner := p.NamesOf(model.DeclOf(ref.Of))
			return p.inPackage(owner, api.Qualify(ref.Module, ref.Name))
		case ref.Package == "pulumi":
			p.importPulumi()
		case ref.Name == "Any" && p.Narrow:
			return "complex"
		case standardModule != "" && standardModule != "builtins":
			return p.imports.Use("typing", "typing") + "." + ref.Name
		}
		return api.Qualify(ref.Qualifier, ref.Name)
	})
}
