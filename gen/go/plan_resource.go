package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// resource is the file of one resource.
type resource struct {
	of   *model.Resource
	file *file

	outputs *record
	// The wire structs give the runtime the names of what is in args and state.
	args, argsWire, state, stateWire *record
	forms                            []*form
	methods                          []*method

	constructor signature
	// get and exists are nil for a resource that cannot be looked up, and so are the state structs.
	get, exists *signature

	needsArgs bool
	// required are the fields that may not be nil.
	required    []string
	assignments []assignment
	// options are those that the schema adds to a caller's.
	options []string
	// parameterized requests name their package.
	parameterized bool
}

func (g *folder) planResources(m *plan.Module) []*resource {
	var resources []*resource
	for _, r := range m.Resources {
		if g.pkg.Emits(&r.Decl) {
			resources = append(resources, typer{g, g.newFile(g.resources[r].file)}.planResource(r))
		}
	}
	return resources
}

func (t typer) planResource(of *model.Resource) *resource {
	own := t.resources[of]
	r := &resource{of: of, file: t.file, needsArgs: model.AnyRequired(of.Inputs), parameterized: t.pkg.Parameterization != nil}
	t.file.need(t.runtime)
	names := t.nameFields(of.Outputs, holder{forms: own.typeNames, resource: of})
	r.outputs = &record{
		name: own.name, summary: "is the resource " + of.Token + ".", docs: of.Docs, embeds: baseStruct(of),
		fields: t.shaped(t.planFields(of.Outputs, names, outputSide), outputShape), tagged: true,
	}
	r.args, r.argsWire = t.planArguments(own.args, "holds the inputs of a new "+own.name+".", t.planInputs(of.Inputs))
	if of.CanLookUp() {
		summary := "is what is known of an existing " + own.name + ", to help find it."
		r.state, r.stateWire = t.planArguments(own.state, summary, t.planState(of.State))
	}
	for i, f := range of.Methods {
		if t.pkg.Emits(&f.Decl) {
			r.methods = append(r.methods, t.planMethod(f, names[len(of.Outputs)+i]))
		}
	}
	t.planSignatures(r, own)
	t.planRegistration(r)
	t.planResourceForms(r, own)
	return r
}

// planState takes a required property as an Input even if it is plain, as the SDKs that ours replace do.
func (t typer) planState(state *model.Object) []field {
	if state == nil {
		return nil
	}
	names := t.nameFields(state.Properties, holder{})
	fields := make([]field, len(names))
	for i, p := range state.Properties {
		of := p.Type
		if of.Plain && p.Required {
			of = new(*of)
			of.Plain = false
		}
		fields[i] = field{of: p, name: names[i], spelling: t.spell(of, !p.Required, inputSide, p)}
	}
	return fields
}

func baseStruct(r *model.Resource) string {
	switch {
	case r.IsProvider:
		return "pulumi.ProviderResourceState"
	case r.IsComponent:
		return "pulumi.ResourceState"
	default:
		return "pulumi.CustomResourceState"
	}
}

var contextParam = symbol.Param{Name: "ctx", Type: "*pulumi.Context"}

func (t typer) planSignatures(r *resource, own *resourceNames) {
	name := symbol.Param{Name: "name", Type: "string"}
	args := symbol.Param{Name: "args", Type: "*" + own.args, Optional: !r.needsArgs}
	opts := symbol.Param{Name: "opts", Type: "...pulumi.ResourceOption", Optional: true}
	returns := "(*" + own.name + ", error)"
	r.constructor = signature{own.create, []symbol.Param{contextParam, name, args, opts}, returns}
	if r.state == nil {
		return
	}
	state := symbol.Param{Name: "state", Type: "*" + own.state, Optional: true}
	r.get = &signature{own.get, []symbol.Param{contextParam, name, {Name: "id", Type: "pulumi.IDInput"}, state, opts}, returns}
	id := symbol.Param{Name: "id", Type: "pulumi.StringInput"}
	r.exists = &signature{own.exists, []symbol.Param{contextParam, id, state, opts}, "pulumi.BoolOutput"}
}

func (t typer) planResourceForms(r *resource, own *resourceNames) {
	if t.generic {
		r.forms = t.planForms(own.typeNames, own.name, "", "")
	} else {
		r.forms = t.planForms(own.typeNames, "*"+own.name, "*"+own.name, "&"+own.name+"{}")
	}
	getters := make([]getter, len(r.outputs.fields))
	for i, f := range r.outputs.fields {
		name, _ := getterNames(f.name)
		getters[i] = getter{of: f.of, name: name, output: f.typ, element: f.typ, value: "v." + f.name}
		if t.generic {
			getters[i].element, getters[i].value, getters[i].byName = f.spelling.element, f.name, true
		}
	}
	r.forms[0].getters = getters
}
