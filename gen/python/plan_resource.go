package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resource is the file of one resource.
type resource struct {
	*file
	of    *model.Resource
	class *api.Decl
	// words is how the class spells the standard names that it needs.
	words struct{ any, overload, property, staticmethod, str, super string }

	args    *class
	outputs []*api.Decl
	methods []*method
	// byKeyword and byArgs are the overloads of the constructor.
	byKeyword, byArgs *api.Decl
	// lookup is nil for a resource that cannot be looked up.
	lookup *lookup
	registration
}

func (p *planner) addResources(m *plan.Module) {
	for _, of := range plan.Emitted(p.pkg, m.Resources) {
		build := func(t typer) *resource { return t.planResource(of) }
		addSource(p, m, p.table.Public(of, roleFile)+".py", len(of.Inputs)+len(of.Outputs), build, writer.resource)
	}
}

func (p *planner) offeredByResource(r *model.Resource) []*naming.Name {
	return []*naming.Name{p.table.Get(r, api.Args), p.table.Get(r, api.Resource)}
}

func (t typer) planResource(of *model.Resource) *resource {
	r := &resource{file: t.file, of: of}
	class := t.table.Get(of, api.Resource)
	args := t.table.Get(of, api.Args)
	r.usesUtilities = true
	r.offer(t.offeredByResource(of))
	r.class = r.Declare(class.Declare(api.TypeDecl))
	r.class.Type = bases(pulumiType(plan.BaseClass(of)))
	docs := model.Docs{Description: "The inputs of a new " + class.Local + "."}
	r.args = t.planClass(r.Declare(args.Declare(api.TypeDecl)), docs, of.Inputs, args.Members, inputShape)

	methods := plan.Emitted(t.pkg, of.Methods)
	methodNames := make([]string, len(methods))
	for i, f := range methods {
		methodNames[i] = t.table.Public(f, api.Call)
	}
	t = t.inClass(class.Members, methodNames)
	r.outputs = r.class.AddFields(of.Outputs)
	for i, f := range r.outputs {
		f.Name, f.Type = class.Members[i], outputType.With(t.property(of.Outputs[i], form{shape: outputShape}, f.Optional))
	}
	for _, f := range methods {
		r.methods = append(r.methods, t.planMethod(f, r.class))
	}
	t.planConstructors(r)
	if of.CanLookUp() {
		t.planLookup(r)
	}
	t.planRegistration(r)
	return r
}

func (t typer) keywordParams(properties []*model.Property, names []string) []api.Param {
	params := make([]api.Param, len(properties))
	for i, p := range properties {
		params[i] = api.Param{Of: p, Name: names[i], Type: t.property(p, form{inputShape, asEither}, true), Optional: true}
	}
	return params
}

func (t typer) resourceName() api.Param { return api.Param{Name: "resource_name", Type: t.word("str")} }

var resourceOptions = api.Param{Name: "opts", Type: orNone(pulumiType("ResourceOptions")), Optional: true}

func (t typer) planConstructors(r *resource) {
	name := t.resourceName()
	args := api.Param{Name: "args", Type: local(r.args.Decl)}
	if !model.AnyRequired(r.of.Inputs) {
		args.Type = orNone(args.Type)
		args.Optional = true
	}
	r.byKeyword = addMethod(r.class, api.Constructor, "__init__", none, slices.Concat(
		[]api.Param{name, resourceOptions},
		t.keywordParams(r.of.Inputs, t.table.Get(r.of, api.Constructor).Members),
		[]api.Param{{Name: "__props__", Type: t.word("Any"), Optional: true, Internal: true}},
	)...)
	r.byArgs = addMethod(r.class, roleArgsConstructor, "__init__", none, name, args, resourceOptions)

	r.words.any = t.spellWord("Any")
	r.words.str = t.spellWord("str")
	r.words.overload = t.spellWord("overload")
	r.words.property = t.spellWord("property")
	r.words.super = "super()"
	if slices.Contains(t.table.Get(r.of, api.Args).Members, "super") {
		r.words.super = t.file.word("super", true) + "(" + r.class.Local + ", __self__)"
	}
}
