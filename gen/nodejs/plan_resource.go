package nodejs

import (
	"path"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// resource is the file of one resource.
type resource struct {
	of     *model.Resource
	file   *file
	access string
	// class is the name in this file, and exported the one that programs use.
	class, exported string
	base            string
	// typeName is what the base class takes: the token, or for the provider the name of the package.
	typeName string

	args, state *iface
	outputs     []field
	constructor signature
	// get and exists are nil for a resource that cannot be looked up.
	get, exists *signature
	methods     []*method

	warns    bool
	required []string
	// awaited are the outputs: the runtime resolves only the properties that it is told of.
	awaited []assignment
	// created and found are the properties to send for a new resource, and for a lookup.
	created, found []assignment
	// superTail is the arguments of super() from the options on.
	superTail  string
	packageRef string
	// moves are the arguments of utilities.moveProperty, for each property that would hide a method.
	moves []string
}

func (p *planner) planResources(m *plan.Module) []*resource {
	var resources []*resource
	for _, r := range m.Resources {
		if p.pkg.Emits(&r.Decl) {
			resources = append(resources, p.planResource(r, p.modules[m]))
		}
	}
	return resources
}

func (p *planner) planResource(of *model.Resource, module *moduleNames) *resource {
	names := p.resources[of]
	r := &resource{
		of: of, access: module.access, class: names.declared(), exported: names.class,
		base: plan.BaseClass(of), typeName: of.Token,
		file:  newFile(path.Join(module.folder, names.file+".ts"), names.class, names.args, names.state).withRuntime(),
		warns: of.Deprecation != "" && !p.options.isKubernetes(), packageRef: p.packageRef(),
	}
	if of.IsProvider {
		r.typeName = p.pkg.Name
	}
	t := typer{p, r.file, &of.Decl}
	r.args = t.planInterface(names.args, model.Docs{Description: "The inputs of a new {@link " + r.class + "}."}, of.Inputs, inputShape)
	admitInherited(r.args)
	if of.State != nil {
		docs := model.Docs{Description: "What is known of an existing {@link " + r.class + "}, to help find it."}
		r.state = t.planInterface(names.state, docs, of.State.Properties, inputShape)
		admitInherited(r.state)
	}
	t.planMembers(r)
	t.planSignatures(r)
	t.planRegistration(r)
	return r
}

// admitInherited lets a caller leave out a "constructor" input, which every object seems to have.
func admitInherited(args *iface) {
	for i, f := range args.fields {
		if f.name == "constructor" && f.optional {
			args.fields[i].typ += " | globalThis.Function"
		}
	}
}

func (t typer) planSignatures(r *resource) {
	name := symbol.Param{Name: "name", Type: "string"}
	args := symbol.Param{Name: "args", Type: r.args.name, Optional: !model.AnyRequired(r.of.Inputs) || t.options.isKubernetes()}
	opts := symbol.Param{Name: "opts", Type: r.base + "Options", Optional: true}
	if r.of.IsProvider {
		opts.Type = "pulumi.ResourceOptions"
	}
	r.constructor = signature{name: "constructor", params: []symbol.Param{name, args, opts}}
	if !r.of.CanLookUp() {
		return
	}
	tail := []symbol.Param{opts}
	if r.state != nil {
		tail = []symbol.Param{{Name: "state", Type: r.state.name, Optional: true}, opts}
	}
	r.get = &signature{"get", append([]symbol.Param{name, {Name: "id", Type: "pulumi.Input<pulumi.ID>"}}, tail...), r.class}
	r.exists = &signature{"exists", append([]symbol.Param{{Name: "id", Type: "pulumi.Input<string>"}}, tail...), "pulumi.Output<boolean>"}
}
