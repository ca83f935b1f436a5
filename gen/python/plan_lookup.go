package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// lookup is the static methods that find an existing resource.
type lookup struct {
	get *api.Decl
	// exists is nil for an older runtime.
	exists *call
	// state is the class from which the runtime learns the names and types of what get sends.
	// It is private, or else the Args class if there is nothing to send.
	state *api.Decl
	props []assignment
	rules printer.Around
}

func (t typer) planLookup(r *resource) {
	known := r.of.StateInputs()
	state := t.table.Get(r.of, api.State)
	params := t.keywordParams(known, t.table.Get(r.of, api.Get).Members)
	id := api.Param{Name: "id", Type: inputType.With(t.word("str"))}
	r.words.staticmethod = t.spellWord("staticmethod")

	l := &lookup{state: r.args.Decl, rules: applyTypedRules(t.rules.Lookup(r.of))}
	l.get = addMethod(r.class, api.Get, "get", local(r.class), append([]api.Param{t.resourceName(), id, resourceOptions}, params...)...)
	if t.runtime.Has(existsSince) {
		l.exists = t.planExists(r, id, params)
	}
	r.lookup = l
	if len(known) > 0 {
		l.state = r.Declare(state.Declare(api.TypeDecl))
		l.state.Private = true
	}
	inState := t.inClass(state.Members)
	for i, f := range l.state.AddFields(known) {
		p := known[i]
		f.Name, f.Type = state.Members[i], inState.property(p, form{shape: inputShape}, f.Optional)
		l.props = append(l.props, assignment{f.Name, params[i].Name})
	}
}

// planExists takes the parameters of get: the ID, and one for each property of the state.
func (t typer) planExists(r *resource, id api.Param, state []api.Param) *call {
	name := t.table.Public(r.of, api.Exists)
	exists := &call{Decl: addMethod(r.class, api.Exists, name, outputType.With(t.word("bool")), id, resourceOptions)}
	exists.before = "return pulumi.runtime.exists_resource(None, " + printer.Quote(r.of.Token) + ", id"
	exists.rules = applyRules(t.rules.Lookup(r.of))
	exists.after = ", _utilities.resource_options(opts)" + t.packageRef() + ")"
	for i, property := range r.of.StateInputs() {
		param := state[i]
		if property.Const != nil {
			param.Type = t.typeOf(property.Type, form{inputShape, asEither}, true)
		}
		exists.Params = append(exists.Params, param)
		exists.arguments = append(exists.arguments, assignment{property.Name, param.Name})
	}
	return exists
}
