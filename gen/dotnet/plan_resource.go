package dotnet

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resource is the class of a resource.
type resource struct {
	named
	of      *model.Resource
	outputs []output
	// constructor is the public one. get calls lookup, which is private; neither is declared if there is no get.
	constructor, lookup, get method
	// afterLookup has the statements of lookup.
	afterLookup []string
	// fromDictionary is a constructor for overlays, if the schema asks for it.
	fromDictionary method
	methods        []method

	// withOptions is private, and options initialize what the schema says in it.
	withOptions *api.Decl
	options     []string
	// merge is the runtime's method that joins two sets of options.
	merge string
}

func (p *planner) addResources() {
	for _, of := range plan.Emitted(p.pkg, p.pkg.AllResources()) {
		p.checkValues(of.Inputs)
		p.checkValues(of.StateInputs())
		for _, f := range plan.Emitted(p.pkg, of.Methods) {
			p.checkValues(f.Params())
		}
		p.addSource(of.Module, "", p.table.Public(of, api.Resource), len(of.Outputs)+2*len(of.Inputs), func(t typer) []class {
			return t.planResourceFile(of)
		})
	}
}

func (t typer) planResourceFile(of *model.Resource) []class {
	classes := []class{t.planResource(of), t.planArgs(t.inputsOf(of))}
	if of.State != nil {
		classes = append(classes, t.planArgs(t.stateOf(of)))
	}
	for _, f := range plan.Emitted(t.pkg, of.Methods) {
		if len(f.Params()) > 0 {
			classes = append(classes, t.planArgs(t.paramsOf(f, api.Args, inputShape, callArgsType)))
		}
		if f.Reply != nil {
			result := t.planResult(t.table.Get(f, api.Result), f.Reply)
			result.decl.Private, classes = t.isLifted(f), append(classes, result)
		}
	}
	return classes
}

func (p *planner) inputsOf(r *model.Resource) argsSpec {
	return argsSpec{
		name: p.table.Get(r, api.Args), properties: r.Inputs, place: rules.InResource, resource: r,
		shape: inputShape, base: resourceArgsType,
		docs: model.Docs{Description: "The inputs of a new " + p.table.Public(r, api.Resource) + "."},
	}
}

func (p *planner) stateOf(r *model.Resource) argsSpec {
	return argsSpec{
		name: p.table.Get(r, api.State), properties: r.StateInputs(), place: rules.InLookup,
		shape: stateShape, base: resourceArgsType,
		docs: model.Docs{Description: "What is known of an existing " + p.table.Public(r, api.Resource) + ", to help find it."},
	}
}

func (t typer) planResource(of *model.Resource) *resource {
	name := t.table.Get(of, api.Resource)
	base := library(runtimeNamespace, plan.BaseClass(of))
	if t.options.isKubernetes() && of.CanLookUp() {
		base = t.helper("", kubernetesName) // an overlay declares it
	}
	r := &resource{named: t.declare(name, "partial class", base), of: of}
	methods := plan.Emitted(t.pkg, of.Methods)
	for _, f := range methods {
		t.members = append(slices.Clip(t.members), t.table.Public(f, api.Call))
	}
	taken := namesInside(name, t.members...)
	for i, p := range of.Outputs {
		if isInherited(of, p) {
			continue
		}
		d := r.decl.Add(&api.Decl{
			Key: api.Key{Of: of, Member: p, Role: api.Resource}, Kind: api.FieldDecl, Name: name.Members[i],
			Type: outputType.With(t.outputOf(p)), Optional: !p.Required && !t.options.isKubernetes(),
		})
		r.outputs = append(r.outputs, t.planOutput(d, taken))
	}
	t.planRegistration(r)
	t.planConstructors(r)
	if of.CanLookUp() {
		t.planLookup(r)
	}
	for _, f := range methods {
		t.planMethod(r, f)
	}
	return r
}

var (
	nameParam = api.Param{Name: "name", Type: stringType}
	idParam   = api.Param{Name: "id", Type: inputType.With(stringType)}
)

func optional(name string, t *api.Type) api.Param {
	return api.Param{Name: name, Type: nullable(t), Optional: true}
}

// argsParam returns the parameter that takes a class of arguments.
func argsParam(class *api.Type, isOptional bool) api.Param {
	if isOptional {
		return optional("args", class)
	}
	return api.Param{Name: "args", Type: class}
}

func optionsType(r *model.Resource) *api.Type {
	if r.IsComponent {
		return componentOptionsType
	}
	return customOptionsType
}

func (r *resource) newConstructor(params ...api.Param) *api.Decl {
	params = slices.Concat([]api.Param{nameParam}, params, []api.Param{optional("options", optionsType(r.of))})
	return &api.Decl{Key: api.KeyOf(r.of, api.Constructor), Kind: api.FunctionDecl, Name: r.decl.Name, Params: params}
}

func (t typer) planConstructors(r *resource) {
	isOptional := !model.AnyRequired(r.of.Inputs) || t.options.isKubernetes()
	r.constructor = method{
		r.decl.Add(r.newConstructor(argsParam(t.refer(t.table.Get(r.of, api.Args)), isOptional))),
		model.Docs{Description: "Declares the resource under a name that is unique in its stack."}, t.register(r, t.inputs(r), noID),
	}
	if t.options.DictionaryConstructors {
		dictionary := api.Param{Name: "dictionary", Type: mapType.With(stringType, nullable(objectType))}
		r.fromDictionary = method{Decl: r.newConstructor(dictionary), body: t.register(r, "new "+t.spell(dictionaryResourceArgsType)+"(dictionary)", noID)}
	}
}

func (t typer) planLookup(r *resource) {
	params := []api.Param{idParam}
	state := "null"
	passed := "name, id, options"
	if r.of.State != nil {
		params = append(params, optional("state", t.refer(t.table.Get(r.of, api.State))))
		state = "state"
		passed = "name, id, state, options"
	}
	self := t.refer(r.entry)
	r.lookup = method{Decl: r.newConstructor(params...), body: t.register(r, state, "id")}
	// The runtime cannot ask the engine to keep a lookup's outputs secret. The program at least gets them as secrets.
	for _, o := range r.outputs {
		if o.Property().Secret {
			member := "this." + o.filled().Name
			r.afterLookup = append(r.afterLookup, member+" = "+t.access(outputType, "CreateSecret("+member+")")+";")
		}
	}
	r.get = method{
		r.decl.Add(&api.Decl{Key: api.KeyOf(r.of, api.Get), Kind: api.FunctionDecl, Keyword: static, Name: "Get", Type: self, Params: r.lookup.Params}),
		model.Docs{Description: "Reads an existing resource by its ID, without managing it. The name is unique in its stack."},
		"new " + t.spell(self) + "(" + passed + ")",
	}
}
