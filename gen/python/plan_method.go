package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// method is a method of a resource. The class of its result is inside that of the resource.
type method struct {
	call
	of         *model.Function
	resultName string
	result     *class
}

// claimMethods returns methods whose names are final once the scope is settled.
func (p *planner) claimMethods(r *model.Resource, members *naming.Scope) []*method {
	var methods []*method
	for _, f := range r.Methods {
		m := &method{of: f, resultName: unmangled(title(f.Name) + "Result")}
		m.name = unmangled(snake(f.Name))
		members.Want(naming.NewClaim(&m.name, f, f.Name, rankType))
		if resultOf(f) != nil {
			members.Want(naming.NewClaim(&m.resultName, naming.Part("the result type", f), f.Name, rankDerived))
		}
		if p.pkg.Emits(&f.Decl) {
			methods = append(methods, m)
		}
	}
	return methods
}

func (t typer) planMethod(m *method, r *resource) {
	m.receiver, m.keywordOnly = "__self__", true
	m.arguments = []assignment{{"__self__", "__self__"}}
	names := t.nameProperties(m.of.Params())
	for _, required := range []bool{true, false} {
		for i, input := range m.of.Params() {
			if input.Required == required {
				typ := t.spell(input.Type, form{shape: inputShape}, !required)
				m.params = append(m.params, param{of: input, name: names[i], typ: typ, optional: !required})
				m.arguments = append(m.arguments, assignment{input.Name, names[i]})
			}
		}
	}
	t.planMethodResult(m, t.local(r.class))
}

func (t typer) planMethodResult(m *method, owner annotation) {
	token, returns := "("+printer.Quote(m.of.Token), m.of.Returns
	result := annotation{owner.code + "." + m.resultName, owner.public + "." + m.resultName}
	m.after = ", res=__self__"
	if o := resultOf(m.of); o != nil {
		m.result = t.planResult(name{m.resultName, m.resultName}, o)
		m.after += ", typ=" + result.code
	}
	m.after += t.packageRef() + ")"
	switch {
	case returns == nil:
		m.returns, m.before = none, "pulumi.runtime.call"+token
	case m.result == nil:
		m.returns, m.before = pulumiOutput.of(t.rough(returns)), "return pulumi.runtime.call_single"+token
	case m.of.ReturnsPlain && returns.Kind != model.KindObject:
		m.returns, m.before = t.rough(returns), "return _utilities.call_plain"+token
		m.after += "." + m.result.fields[0].name
	case m.of.ReturnsPlain:
		m.returns, m.before = result, "return _utilities.call_plain"+token
	case t.options.LiftSingleValueMethodReturns && len(m.result.fields) == 1:
		only := m.result.fields[0]
		m.returns, m.before = pulumiOutput.of(t.rough(only.of.Type)), "return pulumi.runtime.call"+token
		m.after += ".apply(lambda result: result." + only.name + ")"
	default:
		m.returns, m.before = pulumiOutput.of(result), "return pulumi.runtime.call"+token
	}
}
