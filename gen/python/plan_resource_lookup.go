package python

import "github.com/sdkgen/sdkgen/internal/core/api"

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
	id := api.Param{Name: "id", Type: inputType.With(t.word("str"))}
	f.words.staticmethod = t.spellWord("staticmethod")

	l := &lookup{state: f.args.Decl, rulesKey: t.rules.Lookup(f.resource)}
	l.get = f.class.AddMethod(api.Get, "get", localType(f.class), t.resourceNameParam(), id, optionsParam)
	l.get.Params = append(l.get.Params, stateParams...)
	if t.runtime.Has(existsSince) {
		l.exists = t.planExists(f, id, stateParams)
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

// planExists plans a method with the same parameters as get, except that it has none for the resource's name,
// and that the parameter for a constant takes any value of the property's type.
func (t typer) planExists(f *resourceFile, id api.Param, stateParams []api.Param) *call {
	name := t.table.Public(f.resource, api.Exists)
	returns := outputType.With(t.word("bool"))
	exists := &call{
		Decl:     f.class.AddMethod(api.Exists, name, returns, id, optionsParam),
		rulesKey: t.rules.Lookup(f.resource),
	}
	for _, param := range stateParams {
		if param.Of.Const != nil {
			param.Type = t.typeOf(param.Of.Type, keywordForm, true)
		}
		exists.addInput(param)
	}
	return exists
}
