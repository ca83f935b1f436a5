package python

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// lookup is the static methods that find an existing resource.
type lookup struct {
	get    signature
	exists call
	// state is the private class from which the runtime learns the names and types of what get sends.
	state      string
	stateTypes []field
	props      []assignment
}

func (t typer) planLookup(r *resource) {
	l, known := r.lookup, stateOf(r.of)
	names := t.nameProperties(known, resourceFields)
	params := t.keywordParams(known, names, lookupParams)
	id, opts := param{name: "id", typ: pulumiInput.of(t.word("str"))}, resourceOptions
	r.words.staticmethod = t.word("staticmethod").code

	l.get = signature{name: "get", params: append([]param{t.resourceName(), id, opts}, params...), returns: t.local(r.class)}
	l.exists.params, l.exists.returns = append(make([]param, 0, len(params)+2), id, opts), pulumiOutput.of(t.word("bool"))
	l.exists.before = "return pulumi.runtime.exists_resource(None, " + printer.Quote(r.of.Token) + ", id"
	l.exists.after = ", opts or pulumi.ResourceOptions()" + t.packageRef() + ")"
	inState := t.inClass(names)
	for i, p := range params {
		l.props = append(l.props, assignment{names[i], p.name})
		l.stateTypes = append(l.stateTypes, field{p.of, names[i], inState.property(p.of, form{shape: inputShape}, !p.of.Required)})
		if p.of.Const != nil {
			p.typ = t.spell(p.of.Type, form{inputShape, asEither}, true)
		}
		l.exists.params = append(l.exists.params, p)
		l.exists.arguments = append(l.exists.arguments, assignment{p.of.Name, p.name})
	}
	l.props, l.state = r.withOutputs(l.props), r.args.declared
	if len(known) > 0 {
		l.state = "_" + strings.TrimLeft(r.class.declared, "_") + "State"
	}
}
