package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// resourceFile is the plan of one resource's file.
type resourceFile struct {
	*file
	resource *model.Resource
	class    *api.Decl
	// words has the spelling of each standard name in the class. super is "" unless a parameter hides that name.
	words struct{ any, overload, property, staticmethod, str, super string }

	args    *class
	outputs []*api.Decl
	methods []*method
	// byKeyword and byArgs are the two overloads of the constructor.
	byKeyword, byArgs *api.Decl
	// lookup is nil for a resource that cannot be looked up.
	lookup *lookup
	registration
}

func (p *planner) addResources(m *plan.Module) {
	for _, resource := range plan.Emitted(p.pkg, m.Resources) {
		filePath := p.pathIn(m, p.table.Public(resource, roleFile)+".py")
		p.sdk.Add(plan.NewSource(filePath, resource, len(resource.Inputs)+len(resource.Outputs), func() plan.Source {
			return p.newTyper(m).planResource(resource)
		}))
	}
}

// exportsOfResource returns the public names in a resource's file.
func (p *planner) exportsOfResource(resource *model.Resource) []*naming.Name {
	return []*naming.Name{p.table.Get(resource, api.Args), p.table.Get(resource, api.Resource)}
}

func (t typer) planResource(resource *model.Resource) *resourceFile {
	f := &resourceFile{file: t.file, resource: resource}
	f.usesUtilities = true
	f.setExports(t.exportsOfResource(resource))
	className := t.table.Get(resource, api.Resource)
	f.class = f.Declare(className.Declare(api.TypeDecl))
	f.class.Type = bases(pulumiType(plan.BaseClass(resource)))

	argsName := t.table.Get(resource, api.Args)
	args := f.Declare(argsName.Declare(api.TypeDecl))
	argsDocs := model.Docs{Description: "The inputs of a new " + className.Local + "."}
	f.args = t.planClass(args, argsDocs, resource.Inputs, argsName.Members, inputShape)
	f.args.useDefaults(t.rules.Resource(resource))

	methods := plan.Emitted(t.pkg, resource.Methods)
	methodNames := make([]string, len(methods))
	for i, function := range methods {
		methodNames[i] = t.table.Public(function, api.Call)
	}
	t = t.inClass(className.Members, methodNames)
	f.outputs = f.class.AddOutputs(resource.Outputs)
	for i, field := range f.outputs {
		field.Name = className.Members[i]
		field.Type = outputType.With(t.fieldType(resource.Outputs[i], form{shape: outputShape}, field.Optional))
	}
	for _, function := range methods {
		f.methods = append(f.methods, t.planMethod(function, f.class))
	}
	t.planConstructors(f)
	if resource.CanLookUp() {
		f.lookup = t.planLookup(f)
	}
	t.planRegistration(f)
	return f
}

// keywordForm is the form of the inputs that a constructor or a lookup takes as keyword arguments.
var keywordForm = form{shape: inputShape, objects: asEither}

func (t typer) keywordParams(inputs []*model.Property, paramNames []string) []api.Param {
	params := make([]api.Param, len(inputs))
	for i, input := range inputs {
		paramType := t.fieldType(input, keywordForm, true)
		params[i] = api.Param{Of: input, Name: paramNames[i], Type: paramType, Optional: true}
	}
	return params
}

func (t typer) resourceNameParam() api.Param {
	return api.Param{Name: "resource_name", Type: t.word("str")}
}

var optionsParam = api.Param{Name: "opts", Type: orNone(pulumiType("ResourceOptions")), Optional: true}

func (t typer) planConstructors(f *resourceFile) {
	name := t.resourceNameParam()
	inputs := t.keywordParams(f.resource.Inputs, t.table.Get(f.resource, api.Constructor).Members)
	inputs = inOrder(f.resource.InputPositions(f.resource.Inputs), inputs)
	props := api.Param{Name: "__props__", Type: t.word("Any"), Optional: true, Internal: true}
	params := slices.Concat([]api.Param{name, optionsParam}, inputs, []api.Param{props})
	f.byKeyword = f.class.AddMethod(api.Constructor, "__init__", none, params...)
	t.needForGaps(f.byKeyword)

	args := api.Param{Name: "args", Type: localType(f.args.Decl)}
	if !model.AnyRequired(f.resource.Inputs) {
		args.Type = orNone(args.Type)
		args.Optional = true
	}
	f.byArgs = f.class.AddMethod(roleArgsConstructor, "__init__", none, name, args, optionsParam)

	f.words.any = t.spellWord("Any")
	f.words.str = t.spellWord("str")
	f.words.overload = t.spellWord("overload")
	f.words.property = t.spellWord("property")
	if slices.Contains(t.table.Get(f.resource, api.Args).Members, "super") {
		f.words.super = f.importWord("super", true)
	}
}
