package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// lookup is the static methods that find an existing resource.
type lookup struct {
	get    *api.Decl
	exists call
	// state is the class from which the runtime learns the names and types of what get sends.
	// It is private, or else the Args class if there is nothing to send.
	state *api.Decl
	props []assignment
	rules printer.Around
}

func (t typer) planLookup(r *resource) {
	known, state := r.of.StateInputs(), t.table.Get(r.of, api.State)
	params := t.keywordParams(known, t.table.Get(r.of, api.Get).Members)
	id := api.Param{Name: "id", Type: inputType.With(t.word("str"))}
	r.words.staticmethod = t.spellWord("staticmethod")

	l := &lookup{state: r.args.Decl, rules: applyTypedRules(t.rules.Lookup(r.of))}
	l.get = addMethod(r.class, api.Get, "get", local(r.class), append([]api.Param{t.resourceName(), id, resourceOptions}, params...)...)
	l.exists.Decl = addMethod(r.class, api.Exists, t.table.Public(r.of, api.Exists), outputType.With(t.word("bool")))
	l.exists.Params = append([]api.Param{id, resourceOptions}, params...)
	l.exists.before = "return pulumi.runtime.exists_resource(None, " + printer.Quote(r.of.Token) + ", id"
	l.exists.rules = applyRules(t.rules.Lookup(r.of))
	l.exists.after = ", _utilities.resource_options(opts)" + t.packageRef() + ")"
	r.lookup = l
	if len(known) > 0 {
		l.state = r.Declare(state.Declare(api.TypeDecl))
		l.state.Private = true
	}
	inState := t.inClass(state.Members)
	for i, f := range l.state.AddFields(known) {
		p := known[i]
		f.Name, f.Type = state.Members[i], inState.property(p, form{shape: inputShape}, f.Optional)
		if p.Const != nil {
			l.exists.Params[2+i].Type = t.typeOf(p.Type, form{inputShape, asEither}, true)
		}
		l.props = append(l.props, assignment{f.Name, params[i].Name})
		l.exists.arguments = append(l.exists.arguments, assignment{p.Name, params[i].Name})
	}
}
