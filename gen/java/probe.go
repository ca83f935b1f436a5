package java

import (
	"cmp"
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
	return p.mainFile(func(s script) {
		for i, probe := range probes {
			method := s.probe(probe)
			var body string
			if method.Result != "" {
				body = " return " + method.Body + "; "
			} else if method.Body != "" {
				body = " " + method.Body + "; "
			}
			s.LineOf(probe.Decl.Key, method.Head(program.Numbered("use", i)), " {", body, "}")
		}
		s.Blank()
		s.Line("public static void main(", s.spell(stringType), "[] args) {}")
	})
}

func (s script) probe(probe program.Probe) classes.ProbeMethod {
	d := probe.Decl
	if d.Kind == api.TypeDecl {
		return s.probeClass(probe)
	}
	params := classes.ProbeParams(probe, s.spell)
	owner := s.ownerOf(d)
	target := program.Owner + "." + d.Name
	switch {
	case d.Kind == api.ValueDecl:
		valueType := syntax.Respell(d.Type, s.use)
		return classes.ProbeMethod{Result: cmp.Or(valueType, owner), Body: owner + "." + d.Name}
	case d.Kind == api.FunctionDecl && d.Type == nil:
		target = "new " + owner
	case d.Keyword == "static":
		target = owner + "." + d.Name
	default:
		params = slices.Insert(params, 0, owner+" "+program.Owner)
	}
	if d.Kind == api.FieldDecl && len(d.Params) > 0 {
		return s.probeSetter(d, params, target)
	}
	result := syntax.Respell(probe.Result, s.use)
	if result == "void" {
		result = ""
	} else if probe.Narrow && api.Same(probe.Result, anyType) {
		// An Optional is an Object too, but a program that casts the value notices the change.
		result = s.spell(stringType)
		target = "(" + result + ") " + target
	}
	arguments := strings.Join(probe.Values(), ", ")
	return classes.ProbeMethod{Params: params, Result: result, Body: target + "(" + arguments + ")"}
}

// probeSetter also calls the overload that takes the items of a list one by one, if the property has that overload.
func (s script) probeSetter(setter *api.Decl, params []string, target string) classes.ProbeMethod {
	method := classes.ProbeMethod{
		Params: append(params, s.spell(setter.Type)+" "+program.Value),
		Body:   target + "(" + program.Value + ")",
	}
	for _, overload := range setter.Owner.Members {
		if overload.Member == setter.Member && overload.Type.Form == api.Variadic {
			method.Params = append(method.Params, s.spell(overload.Type.Elem())+" item")
			method.Body += "." + setter.Name + "(item, item)"
		}
	}
	return method
}

func (s script) probeClass(probe program.Probe) classes.ProbeMethod {
	var method classes.ProbeMethod
	enum, isEnum := probe.Decl.Of.(*model.Enum)
	switch {
	case probe.Action != program.Unwrap || isEnum && isConstants(enum):
	case isEnum:
		// The result is boxed, since a primitive number would widen.
		method.Result = s.spell(primitives[values.EnumBase(enum)])
		method.Body = program.Value + ".getValue()"
	default:
		method.Result = s.spell(probe.Decl.Type)
		method.Body = program.Value
	}
	method.Params = []string{s.className(probe.Decl) + " " + program.Value}
	return method
}

func (s script) className(d *api.Decl) string {
	if d.Owner != nil {
		return s.className(d.Owner) + "." + d.Name
	}
	return s.use(&api.Ref{Package: s.packageOf(d.Module), Name: d.Name, Own: true})
}

// ownerOf spells the class of a member. Functions and config variables have their class at the end of their module.
func (s script) ownerOf(d *api.Decl) string {
	if d.Owner != nil {
		return s.className(d.Owner)
	}
	dot := strings.LastIndexByte(d.Module, '.')
	return s.className(&api.Decl{Module: d.Module[:max(dot, 0)], Name: d.Module[dot+1:]})
}
