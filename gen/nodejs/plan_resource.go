package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resourceFile is the plan of one resource's file.
type resourceFile struct {
	*file
	resource                *model.Resource
	class                   *api.Decl
	constructor, isInstance *api.Decl
	// get and exists are nil if the resource cannot be looked up. exists is also nil for an older runtime.
	get, exists *api.Decl
	outputs     []*api.Decl
	methods     []*method
	// state is nil if the schema gives the resource no state inputs.
	args, state *interfaceDecl
	registration
}

func (p *planner) addResources(m *plan.Module) {
	for _, resource := range plan.Emitted(p.pkg, m.Resources) {
		filePath := p.pathOf(resource) + ".ts"
		p.addSource(filePath, resource, len(resource.Inputs)+len(resource.Outputs), func() source {
			return p.newTyper(filePath, &resource.Decl).planResource(resource)
		})
	}
}

func (t typer) planResource(resource *model.Resource) *resourceFile {
	f := &resourceFile{file: t.file, resource: resource}
	className := t.table.Get(resource, api.Resource)
	exported := t.publicNames(resource, api.Resource, api.Args, api.State)
	f.start(append(exported, className.InSource())...)
	f.class = f.Declare(className.Declare(api.TypeDecl))
	f.class.Keyword = "class"
	f.class.Type = pulumiType(plan.BaseClass(resource))
	link := "{@link " + className.InSource() + "}"
	f.args = t.planInputs(resource, api.Args, "The inputs of a new "+link+".", resource.Inputs)
	if resource.State != nil {
		description := "What is known of an existing " + link + ", to help find it."
		f.state = t.planInputs(resource, api.State, description, resource.StateInputs())
	}
	t.planConstructor(f)
	if resource.CanLookUp() {
		t.planLookups(f)
	}
	t.planOutputs(f)
	for _, function := range plan.Emitted(t.pkg, resource.Methods) {
		f.methods = append(f.methods, t.planMethod(function, f.class))
	}
	f.registration = t.planRegistration(f)
	return f
}

func (t typer) planInputs(r *model.Resource, role api.Role, text string, inputs []*model.Property) *interfaceDecl {
	decl := t.table.Declare(r, role, api.TypeDecl)
	t.file.Declare(decl)
	planned := t.planFields(decl, model.Docs{Description: text}, inputs, inputShape, nil)
	for _, field := range planned.Members {
		// Every object inherits a function named "constructor", so a caller who leaves this input out passes that.
		if field.Name == "constructor" && field.Optional {
			field.Type = api.UnionOf(field.Type, api.Word("globalThis.Function"))
		}
	}
	return planned
}

func (f *resourceFile) addStatic(role api.Role, name string, returns *api.Type, params ...api.Param) *api.Decl {
	method := f.class.AddMethod(role, name, returns, params...)
	method.Keyword = "static"
	return method
}

var nameParam = api.Param{Name: "name", Type: stringType}

func optionsParam(resource *model.Resource) api.Param {
	name := plan.BaseClass(resource) + "Options"
	if resource.IsProvider {
		name = "ResourceOptions"
	}
	return api.Param{Name: "opts", Type: pulumiType(name), Optional: true}
}

func (t typer) planConstructor(f *resourceFile) {
	isOptional := !model.AnyRequired(f.resource.Inputs) || t.options.IsKubernetes()
	args := api.Param{Name: "args", Type: localType(f.args.Decl), Optional: isOptional}
	f.constructor = f.class.AddMethod(api.Constructor, "constructor", nil, nameParam, args, optionsParam(f.resource))
	value := api.Param{Name: "value", Type: anyType}
	f.isInstance = f.addStatic(roleIsInstance, "isInstance", localType(f.class), value)
	f.isInstance.Implied = true
}

func (t typer) planLookups(f *resourceFile) {
	var shared []api.Param
	if f.state != nil {
		shared = []api.Param{{Name: "state", Type: localType(f.state.Decl), Optional: true}}
	}
	shared = append(shared, optionsParam(f.resource))
	id := api.Param{Name: "id", Type: inputType.With(pulumiType("ID"))}
	f.get = f.addStatic(api.Get, "get", localType(f.class), nameParam, id)
	f.get.Params = append(f.get.Params, shared...)
	if t.runtime.Has(existsSince) {
		id.Type = inputType.With(stringType)
		f.exists = f.addStatic(api.Exists, "exists", outputType.With(booleanType), id)
		f.exists.Params = append(f.exists.Params, shared...)
	}
}

func (t typer) planOutputs(f *resourceFile) {
	memberNames := t.table.Get(f.resource, api.Resource).Members
	isInherited := func(output *model.Property) bool { return !t.declaresOutput(f.resource, output) }
	outputs := slices.DeleteFunc(slices.Clone(f.resource.Outputs), isInherited)
	f.outputs = f.class.AddFields(outputs)
	for i, field := range f.outputs {
		output := outputs[i]
		wrapper := outputType
		if t.unlifted()[output] {
			wrapper = pulumiType("OutputInstance")
		}
		field.Keyword = "readonly"
		field.Name = memberNames[output.Index]
		field.Optional = !output.IsAlwaysSet() && !t.options.IsKubernetes()
		value := t.fieldType(output, outputShape, field.Optional)
		field.Type = wrapper.With(orUndefined(value, field.Optional))
	}
}
