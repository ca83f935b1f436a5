package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resource is the file of one resource.
type resource struct {
	*file
	of                      *model.Resource
	class                   *api.Decl
	constructor, isInstance *api.Decl
	// get and exists are nil for a resource that cannot be looked up. An older runtime has no exists.
	get, exists *api.Decl
	outputs     []*api.Decl
	methods     []*method
	args, state *iface

	registration
	warns      bool
	packageRef string
	// moves are the arguments of utilities.moveProperty, for each property that would hide a method.
	moves []string
}

func (p *planner) addResources(m *plan.Module) {
	for _, of := range plan.Emitted(p.pkg, m.Resources) {
		build := func(f *file) *resource { return typer{p, f, &of.Decl}.planResource(of) }
		addSource(p, p.pathOf(of)+".ts", len(of.Inputs)+len(of.Outputs), build, writer.resource)
	}
}

func (t typer) planResource(of *model.Resource) *resource {
	r := &resource{file: t.file, of: of, warns: of.Deprecation != "" && !t.options.isKubernetes(), packageRef: t.packageRef()}
	r.class = r.Declare(t.table.Get(of, api.Resource).Declare(api.TypeDecl))
	r.start(append(t.publicNames(of, api.Resource, api.Args, api.State), r.class.InSource())...)
	r.class.Keyword = "class"
	r.class.Type = pulumiType(plan.BaseClass(of))
	link := "{@link " + r.class.InSource() + "}"
	r.args = t.planInputs(of, api.Args, "The inputs of a new "+link+".", of.Inputs)
	if of.State != nil {
		r.state = t.planInputs(of, api.State, "What is known of an existing "+link+", to help find it.", of.State.Properties)
	}
	t.planConstructor(r)
	if of.CanLookUp() {
		t.planLookups(r)
	}
	t.planOutputs(r)
	for _, f := range plan.Emitted(t.pkg, of.Methods) {
		r.methods = append(r.methods, t.planMethod(f, r.class))
	}
	t.planRegistration(r)
	r.planMoves()
	return r
}

// planInputs lets a caller leave out a "constructor" input, which every object seems to have.
func (t typer) planInputs(of *model.Resource, role api.Role, description string, inputs []*model.Property) *iface {
	i := t.declareInterface(t.table.Get(of, role), model.Docs{Description: description}, inputs, inputShape)
	for _, f := range i.Members {
		if f.Name == "constructor" && f.Optional {
			f.Type = api.UnionOf(f.Type, api.Word("globalThis.Function"))
		}
	}
	return i
}

func (r *resource) addMethod(role api.Role, keyword, name string, returns *api.Type, params ...api.Param) *api.Decl {
	return r.class.Add(&api.Decl{
		Key: api.KeyOf(r.of, role), Kind: api.FunctionDecl, Keyword: keyword, Name: name, Type: returns, Params: params,
	})
}

var nameParam = api.Param{Name: "name", Type: stringType}

func optionsParam(r *model.Resource) api.Param {
	name := plan.BaseClass(r) + "Options"
	if r.IsProvider {
		name = "ResourceOptions"
	}
	return api.Param{Name: "opts", Type: pulumiType(name), Optional: true}
}

func (t typer) planConstructor(r *resource) {
	args := api.Param{Name: "args", Type: local(r.args.Decl), Optional: !model.AnyRequired(r.of.Inputs) || t.options.isKubernetes()}
	r.constructor = r.addMethod(api.Constructor, "", "constructor", nil, nameParam, args, optionsParam(r.of))
	r.isInstance = r.addMethod(roleIsInstance, "static", "isInstance", local(r.class), api.Param{Name: "value", Type: anyType})
	r.isInstance.Implied = true
}

func (t typer) planLookups(r *resource) {
	tail := []api.Param{optionsParam(r.of)}
	if r.state != nil {
		tail = slices.Insert(tail, 0, api.Param{Name: "state", Type: local(r.state.Decl), Optional: true})
	}
	id := api.Param{Name: "id", Type: inputType.With(pulumiType("ID"))}
	r.get = r.addMethod(api.Get, "static", "get", local(r.class), append([]api.Param{nameParam, id}, tail...)...)
	if !t.runtime.Has(existsSince) {
		return
	}
	id.Type = inputType.With(stringType)
	r.exists = r.addMethod(api.Exists, "static", "exists", outputType.With(booleanType), append([]api.Param{id}, tail...)...)
}

func (t typer) planOutputs(r *resource) {
	names := t.table.Get(r.of, api.Resource).Members
	outputs := slices.DeleteFunc(slices.Clone(r.of.Outputs), func(p *model.Property) bool { return !t.declaresOutput(r.of, p) })
	r.outputs = r.class.AddFields(outputs)
	for i, f := range r.outputs {
		output := outputs[i]
		wrapper := outputType
		if t.unlifted()[output] {
			wrapper = pulumiType("OutputInstance")
		}
		f.Keyword, f.Name, f.Optional = "readonly", names[output.Index], f.Optional && !t.options.isKubernetes()
		f.Type = wrapper.With(orUndefined(t.property(output, outputShape, f.Optional), f.Optional))
	}
}
