package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resource is the file of one resource.
type resource struct {
	*file
	of      *model.Resource
	outputs *record
	// The wire structs give the runtime the names of what is in args and state.
	args, argsWire, state, stateWire *record
	forms                            []*form
	methods                          []*method

	constructor *api.Decl
	// get and exists are nil for a resource that cannot be looked up, and so are the state structs.
	// An older runtime has no exists.
	get, exists *api.Decl

	needsArgs bool
	// sentArgs and sentState are the expressions for the inputs of a new resource, and of a lookup.
	sentArgs, sentState string
	// options are those that the schema adds to a caller's.
	options []string
	// parameterized requests name their package.
	parameterized bool
	// isInPiece leaves the constructor and the lookups to the [facade].
	isInPiece bool
}

func (g *folder) addResources(m *plan.Module) {
	for _, of := range plan.Emitted(g.pkg, m.Resources) {
		build := func(t typer) *resource { return t.planResource(of) }
		addSplittable(g, g.table.Public(of, roleFile), len(of.Inputs)+len(of.Outputs), build, writer.resource)
	}
}

func (t typer) planResource(of *model.Resource) *resource {
	r := &resource{file: t.file, of: of, needsArgs: model.AnyRequired(of.Inputs), parameterized: t.pkg.Parameterization != nil}
	r.need(t.runtime)
	name := t.main(of)
	r.outputs = t.planRecord(t.declare(name, api.TypeDecl), of.Outputs, name.Members, outputSide, outputShape)
	r.outputs.summary = "is the resource " + of.Token + "."
	r.outputs.docs = t.docsHere(of.Docs)
	r.outputs.embeds = "pulumi." + baseStruct(of)
	self := local(r.outputs.Decl)

	r.constructor = t.declareFunction(of, api.Constructor, orError(pointerTo(self)))
	if of.CanLookUp() {
		r.get = t.declareFunction(of, api.Get, r.constructor.Type)
	}
	if of.CanLookUp() && t.requirements.HasExists {
		r.exists = t.declareFunction(of, api.Exists, pulumiType("BoolOutput"))
	}
	r.args, r.argsWire = t.planArguments(t.table.Get(of, api.Args), "holds the inputs of a new "+name.Public+".", of.Inputs)
	t.planCarriers(r.args, of, t.rules.Resource(of))
	if of.CanLookUp() {
		summary := "is what is known of an existing " + name.Public + ", to help find it."
		r.state, r.stateWire = t.planArguments(t.table.Get(of, api.State), summary, of.StateInputs())
		t.planCarriers(r.state, of, t.rules.Lookup(of))
	}
	r.planParams()
	r.isInPiece = t.piece != nil
	if t.pieces == nil { // else the facade plans it, since the imports are those of its file
		t.planRegistration(r)
	}

	if t.generic {
		r.forms = t.planForms(of, self, nil)
	} else {
		r.forms = t.planForms(of, pointerTo(self), &implementation{Decl: r.outputs.Decl, receiver: pointerTo(self), sample: "&" + name.Public + "{}"})
	}
	planResourceGetters(r.forms[0], r.outputs.fields)
	for _, f := range plan.Emitted(t.pkg, of.Methods) {
		r.methods = append(r.methods, t.planMethod(f, r.outputs.Decl))
	}
	return r
}

func baseStruct(r *model.Resource) string {
	if r.IsComponent && !r.IsProvider {
		return "ResourceState"
	}
	return plan.BaseClass(r) + "State"
}

func (r *resource) planParams() {
	name := api.Param{Name: "name", Type: stringType}
	args := api.Param{Name: "args", Type: pointerTo(local(r.args.Decl))}
	opts := api.Param{Name: "opts", Type: api.Wrap(api.Variadic, pulumiType("ResourceOption")), Optional: true}
	r.constructor.Params = []api.Param{contextParam, name, args, opts}
	if r.state != nil {
		state := api.Param{Name: "state", Type: pointerTo(local(r.state.Decl))}
		r.get.Params = []api.Param{contextParam, name, {Name: "id", Type: pulumiType("IDInput")}, state, opts}
		if r.exists != nil {
			r.exists.Params = []api.Param{contextParam, {Name: "id", Type: pulumiType("StringInput")}, state, opts}
		}
	}
}
