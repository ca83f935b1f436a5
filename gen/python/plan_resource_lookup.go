package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// lookup has the static methods that find an existing resource.
type lookup struct {
	get *api.Decl
	// exists is nil for an older runtime.
	exists *call
	// state is the class from which the runtime learns the names and the types of what get sends.
	// It is a private class, or the Args class if there is no state to send.
	state    *api.Decl
	props    []dictEntry
	rulesKey string
}

func (t typer) planLookup(f *resourceFile) *lookup {
	inputs := f.resource.StateInputs()
	stateParams := t.keywordParams(inputs, t.table.Get(f.resource, api.Get).Members)
	f.words.staticmethod = t.spellWord("staticmethod")

	l := &lookup{state: f.args.Decl, rulesKey: t.rules.Lookup(f.resource)}
	l.get = t.planGet(f.class, f.resource)
	t.needForGaps(l.get)
	if t.runtime.Has(existsSince) {
		l.exists = t.planExists(f, stateParams)
	}
	stateName := t.table.Get(f.resource, api.State)
	if len(inputs) > 0 {
		l.state = f.Declare(stateName.Declare(api.TypeDecl))
		l.state.Private = true
	}
	inState := t.inClass(stateName.Members)
	for i, field := range l.state.AddFields(inputs) {
		field.Name = stateName.Members[i]
		field.Type = inState.fieldType(inputs[i], form{shape: inputShape}, field.Optional)
		l.props = append(l.props, dictEntry{property: inputs[i], key: field.Name, param: stateParams[i].Name})
	}
	l.props = withOutputs(l.props, f.outputs)
	return l
}

func (t typer) idParam() api.Param { return api.Param{Name: "id", Type: inputType.With(t.word("str"))} }

// planGet gives a class the method that reads an existing resource.
func (t typer) planGet(class *api.Decl, resource *model.Resource) *api.Decl {
	get := class.AddMethod(api.Get, "get", localType(class), t.resourceNameParam(), t.idParam(), optionsParam)
	state := t.keywordParams(resource.StateInputs(), t.table.Get(resource, api.Get).Members)
	get.Params = append(get.Params, inOrder(resource.StatePositions(), state)...)
	return get
}

// planExists plans a method with the same parameters as get, except that it has none for the resource's name,
// and that the parameter for a constant takes any value of the property's type.
func (t typer) planExists(f *resourceFile, stateParams []api.Param) *call {
	name := t.table.Public(f.resource, api.Exists)
	returns := outputType.With(t.word("bool"))
	exists := &call{
		Decl:     f.class.AddMethod(api.Exists, name, returns),
		rulesKey: t.rules.Lookup(f.resource),
	}
	for _, param := range stateParams {
		if param.Of.Const != nil {
			param.Type = t.typeOf(param.Of.Type, keywordForm, true)
		}
		exists.addInput(param)
	}
	state := inOrder(f.resource.StatePositions(), exists.Params)
	exists.Params = slices.Concat([]api.Param{t.idParam(), optionsParam}, state)
	return exists
}
