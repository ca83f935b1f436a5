package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resource is the file of one resource.
type resource struct {
	*file
	of      *model.Resource
	class   *api.Decl
	outputs []property
	// constructors are the public ones. get calls lookup, which is private; neither is declared if there is no get.
	constructors []method
	lookup, get  method
	methods      []method

	optionsType *api.Type
	// options are the calls that give a builder of options what the schema says.
	options []string
}

func (p *planner) addResources() {
	for _, of := range plan.Emitted(p.pkg, p.pkg.AllResources()) {
		class := p.table.Get(of, api.Resource)
		addSource(p, class, len(of.Outputs), func(t typer) *resource { return t.planResource(of) }, writer.resource)
		p.addArgs(recordSpec{
			name: p.table.Get(of, api.Args), properties: of.Inputs, shape: inputShape, base: resourceArgsType,
			place: rules.InResource, rulesKey: p.rules.Resource(of),
			docs: model.Docs{Description: "The inputs of a new `" + class.Public + "`."},
		})
		p.addArgs(recordSpec{
			name: p.table.Get(of, api.State), properties: of.StateInputs(), shape: inputShape, base: resourceArgsType,
			place: rules.InLookup, rulesKey: p.rules.Lookup(of),
			docs: model.Docs{Description: "What is known of an existing `" + class.Public + "`, to help find it."},
		})
		for _, f := range plan.Emitted(p.pkg, of.Methods) {
			p.addSignature(f, api.Args, inputShape, callArgsType)
			p.addResult(f)
		}
	}
}

// addArgs adds a class of arguments, if the element has a name for one.
func (p *planner) addArgs(spec recordSpec) {
	if spec.name != nil {
		p.checkValues(spec.properties)
		p.addRecord(spec)
	}
}

func (t typer) planResource(of *model.Resource) *resource {
	name := t.table.Get(of, api.Resource)
	r := &resource{file: t.file, of: of, class: t.Declare(name.Declare(api.TypeDecl)), optionsType: customOptionsType}
	r.class.Keyword = "class"
	r.class.Type = customResourceType
	if of.IsProvider {
		r.class.Type = providerResourceType
	} else if of.IsComponent {
		r.class.Type = componentResourceType
		r.optionsType = componentOptionsType
	}
	t.planConstructors(r)
	if of.CanLookUp() {
		t.planLookup(r, t.refer(name))
	}
	for i, output := range of.Outputs {
		t.planOutput(r, output, name.Members[i])
	}
	for _, f := range plan.Emitted(t.pkg, of.Methods) {
		t.planMethod(r, f)
	}
	t.planOptions(r)
	return r
}

var nameParam = api.Param{Name: "name", Type: stringType}

func (r *resource) optionsParam() api.Param {
	return api.Param{Name: "options", Type: r.optionsType, Optional: true}
}

func (t typer) planConstructors(r *resource) {
	args := api.Param{Name: "args", Type: t.refer(t.table.Get(r.of, api.Args)), Optional: !model.AnyRequired(r.of.Inputs)}
	add := func(role api.Role, body string, params ...api.Param) {
		d := r.class.Add(&api.Decl{Key: api.KeyOf(r.of, role), Kind: api.FunctionDecl, Name: r.class.Name, Params: params})
		r.constructors = append(r.constructors, method{d, model.Docs{Description: "Declares the resource. `name` identifies it in the stack."}, body})
	}
	add(roleOf(api.Constructor, "bare"), "this(name, "+t.spell(args.Type)+".Empty)", nameParam)
	add(roleOf(api.Constructor, "args"), "this(name, args, null)", nameParam, args)
	add(api.Constructor, t.register(r.of, t.inputs(r.of, args.Type), t.spell(codegenType)+".empty()"), nameParam, args, r.optionsParam())
}

// planLookup gives the private constructor four parameters, as the runtime looks for the one that has three.
func (t typer) planLookup(r *resource, self *api.Type) {
	params := []api.Param{nameParam, {Name: "id", Type: outputType.With(stringType)}, {Name: "state", Type: resourceArgsType, Optional: true}, r.optionsParam()}
	r.lookup = method{Decl: &api.Decl{Kind: api.FunctionDecl, Name: r.class.Name, Params: slices.Clone(params)}, body: t.register(r.of, t.withRules(t.rules.Lookup(r.of), "state"), "id")}
	state := "state"
	if name := t.table.Get(r.of, api.State); name != nil {
		params[2].Type = t.refer(name)
	} else {
		params = slices.Delete(params, 2, 3)
		state = "null"
	}
	r.get = method{
		r.class.Add(&api.Decl{Key: api.KeyOf(r.of, api.Get), Kind: api.FunctionDecl, Keyword: "static", Name: "get", Type: self, Params: params}),
		model.Docs{Description: "Reads an existing resource by its ID, without managing it. `name` identifies it in the stack."},
		"return new " + t.spell(self) + "(name, id, " + state + ", options)",
	}
}

func (t typer) planOutput(r *resource, of *model.Property, accessor string) {
	value := t.typeOf(values.TypeOf(of), outputShape)
	p := property{Property: of}
	var source string
	switch {
	case isIdentity(r.of, of) && value != stringType:
		return
	case isIdentity(r.of, of):
		source = "this." + of.Name + "()"
	case isReadByRuntime(value):
		t.export(&p, accessor, value)
		source = "this." + p.field
	default:
		t.export(&p, accessor, objectType)
		source = t.read("this."+p.field, r.class.Name+"."+of.Name, value)
	}
	// The runtime does not ask the engine to keep the outputs of a component or of a lookup secret.
	if of.Secret {
		source = t.utility("secret", source)
	}
	result := outputType.With(value)
	if !of.Required {
		result = outputType.With(optionalType.With(value))
		source = t.spell(codegenType) + ".optional(" + source + ")"
	}
	getter := r.class.Add(&api.Decl{
		Key:  api.Key{Of: r.of, Member: of, Role: api.Resource},
		Kind: api.FieldDecl, Name: accessor, Type: result, Optional: !of.Required,
	})
	p.getter = method{getter, of.Docs, "return " + source}
	r.outputs = append(r.outputs, p)
}

// isIdentity reports whether the runtime has a field for an output. It fails on a class that has a second.
func isIdentity(r *model.Resource, output *model.Property) bool {
	return output.Name == "urn" || output.Name == "id" && !r.IsComponent
}

// export gives an output the field that the runtime fills with an instance of a class.
func (t typer) export(p *property, accessor string, class *api.Type) {
	p.field = t.variable(accessor)
	p.stored = outputType.With(class)
	arguments := "name = " + quote(p.Name) + ", refs = {" + t.spell(class) + `.class}, tree = "[0]"`
	p.annotations = []string{"@" + t.spell(exportType) + "(" + arguments + ")"}
}
