package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resourceFile is the plan of the file of one resource.
type resourceFile struct {
	*sourceFile
	of      *model.Resource
	outputs *structDecl
	forms   []*form
	methods []*method

	constructor    *api.Decl
	args, argsWire *structDecl
	// These four are nil if the resource cannot be looked up. Also, exists is nil for an old runtime.
	get, exists      *api.Decl
	state, stateWire *structDecl

	// isInPiece is set if the constructor and the lookups are left to the [facade].
	isInPiece bool
	// formerConversions is empty unless the resource has moved.
	formerConversions []formerConversion
}

func (fp filePlanner) planResource(of *model.Resource) *resourceFile {
	r := &resourceFile{sourceFile: fp.file, of: of, isInPiece: fp.piece != nil}
	r.owner = of
	decl := fp.declare(of, api.Resource, api.TypeDecl)
	r.outputs = fp.planStruct(decl, of.Outputs, fp.mainName(of).Members, outputSide, resourceStruct)
	r.outputs.summary = "is the resource " + of.Token + "."
	r.outputs.docs = fp.docsOutsideFacade(fp.docsOf(of))
	r.outputs.embeds = baseStruct(of)
	fp.planConstructorAndLookups(r)
	if !r.isInPiece {
		fp.planRegistration(r)
	}

	if fp.isGeneric {
		r.forms = fp.planForms(of, typeOf(decl), nil)
	} else {
		self := pointerTo(typeOf(decl))
		r.forms = fp.planForms(of, self, &inputType{Decl: decl, receiver: self})
	}
	r.forms[0].planResourceGetters(r.outputs.fields)
	for _, f := range plan.Emitted(fp.pkg, of.Methods) {
		r.methods = append(r.methods, fp.planMethod(f, decl))
	}
	fp.planFormerConversions(r)
	return r
}

// baseStruct returns the name of the struct of Pulumi's runtime that a resource embeds.
func baseStruct(r *model.Resource) string {
	if r.IsComponent && !r.IsProvider {
		return "ResourceState"
	}
	return plan.BaseClass(r) + "State"
}

func (fp filePlanner) planConstructorAndLookups(r *resourceFile) {
	// The API is listed in the order of these declarations, which puts the functions before their structs.
	r.constructor = fp.declare(r.of, api.Constructor, api.FunctionDecl)
	if r.of.CanLookUp() {
		r.get = fp.declare(r.of, api.Get, api.FunctionDecl)
		if fp.requirements.HasExists {
			r.exists = fp.declare(r.of, api.Exists, api.FunctionDecl)
		}
	}
	name := api.Param{Name: "name", Type: stringType}
	opts := optionsParam("ResourceOption")

	r.args, r.argsWire = fp.planArgs(r.of, api.Args, r.of.Inputs)
	r.args.summary = "holds the inputs of a new " + r.outputs.Name + "."
	fp.planResourceRules(r.args, r.of, fp.rules.Resource(r.of))
	r.constructor.Params = []api.Param{contextParam, name, r.args.asParam("args"), opts}
	self := typeOf(r.outputs.Decl)
	r.constructor.Type = withError(pointerTo(self))
	if r.get == nil {
		return
	}

	r.state, r.stateWire = fp.planArgs(r.of, api.State, r.of.StateInputs())
	r.state.summary = "is what is known of an existing " + r.outputs.Name + ", to help find it."
	fp.planResourceRules(r.state, r.of, fp.rules.Lookup(r.of))
	state := r.state.asParam("state")
	r.get.Params = []api.Param{contextParam, name, {Name: "id", Type: pulumiType("IDInput")}, state, opts}
	r.get.Type = r.constructor.Type
	if r.exists != nil {
		r.exists.Params = []api.Param{contextParam, {Name: "id", Type: pulumiType("StringInput")}, state, opts}
		r.exists.Type = pulumiType("BoolOutput")
	}
}
