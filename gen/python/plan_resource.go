package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resource is the file of one resource.
type resource struct {
	of    *model.Resource
	file  *file
	class name
	base  string
	// words is how the class spells the standard names that it needs.
	words struct{ any, overload, property, staticmethod, str, super string }

	args    *class
	outputs []field
	methods []*method
	// byKeyword and byArgs are the overloads of the constructor.
	byKeyword, byArgs signature
	// lookup is nil for a resource that cannot be looked up.
	lookup *lookup
	registration
}

func (p *planner) planResource(of *model.Resource, module *moduleNames) *resource {
	names := p.resources[of]
	r := &resource{of: of, class: names.class, base: plan.BaseClass(of), file: newFile(module, names.file+".py")}
	r.file.usesUtilities = true
	r.file.offer(names.args, names.class)

	t := typer{planner: p, file: r.file}
	inputs := p.nameProperties(of.Inputs, resourceFields)
	docs := model.Docs{Description: "The inputs of a new " + r.class.declared + "."}
	r.args = t.planClass(names.args, docs, of.Inputs, inputs, inputShape)

	t, members := t.planMembers(r)
	t.planConstructors(r, inputs)
	t.planRegistration(r, inputs)
	if r.lookup != nil {
		t.planLookup(r)
	}
	r.planForgotten(members)
	return r
}

var (
	constructorParams = naming.Words("resource_name opts")
	lookupParams      = naming.Words("resource_name id opts")
)

// keywordParams returns a parameter for each property. One that has the name of a parameter of
// ours gets "_", and only "resource_name" does so without a warning, as in Pulumi's SDKs.
func (t typer) keywordParams(properties []*model.Property, names []string, reserved naming.Set) []param {
	params := make([]param, len(properties))
	for i, p := range properties {
		params[i] = param{of: p, name: names[i], typ: t.property(p, form{inputShape, asEither}, true), optional: true}
		if !reserved[names[i]] {
			continue
		}
		params[i].name = naming.Free(names[i], func(name string) bool { return slices.Contains(names, name) })
		if params[i].name != "resource_name_" {
			naming.WarnRenamed(t.report, naming.Part("the parameter", p), params[i].name, names[i]+" is reserved")
		}
	}
	return params
}

func (t typer) resourceName() param { return param{name: "resource_name", typ: t.word("str")} }

var resourceOptions = param{name: "opts", typ: same("pulumi.ResourceOptions | None"), optional: true}

func (t typer) planConstructors(r *resource, inputs []string) {
	name, opts := t.resourceName(), resourceOptions
	args := param{name: "args", typ: t.local(r.args.name)}
	if !model.AnyRequired(r.of.Inputs) {
		args.typ, args.optional = args.typ.or(none), true
	}
	r.byArgs = signature{name: "__init__", receiver: "__self__", params: []param{name, args, opts}, returns: none}
	r.byKeyword = r.byArgs
	r.byKeyword.params = slices.Concat([]param{name, opts}, t.keywordParams(r.of.Inputs, inputs, constructorParams),
		[]param{{name: "__props__", typ: t.word("Any"), optional: true}})

	r.words.any, r.words.str = t.word("Any").code, t.word("str").code
	r.words.overload, r.words.property = t.word("overload").code, t.word("property").code
	r.words.super = "super()"
	if slices.Contains(inputs, "super") {
		r.words.super = t.file.word("super", true) + "(" + r.class.declared + ", __self__)"
	}
}

// inputParams are the constructor's parameters that stand for inputs.
func (r *resource) inputParams() []param { return r.byKeyword.params[2:][:len(r.of.Inputs)] }
