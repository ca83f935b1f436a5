package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// method is a method of a resource. Its interfaces are in a namespace named after the class.
type method struct {
	call
	of           *model.Function
	args, result *iface
}

// planMethods settles the scope of the class's members, to which it adds the methods.
func (t typer) planMethods(r *resource, members *naming.Scope) []*method {
	var methods []*method
	for _, f := range r.of.Methods {
		if t.pkg.Emits(&f.Decl) {
			m := &method{of: f}
			m.name = valueName(f.Name)
			members.Want(naming.NewClaim(&m.name, f, f.Name, rankDerived))
			methods = append(methods, m)
		}
	}
	members.Settle()
	for _, m := range methods {
		t.planMethodArgs(m, r.class)
		t.planMethodResult(m, r.class)
	}
	return methods
}

// interfaceStem is what the names of a method's interfaces start with.
func (m *method) interfaceStem() string {
	if m.name == valueName(m.of.Name) {
		return typeName(m.of.Name)
	}
	return naming.Title(m.name)
}

func (t typer) planMethodArgs(m *method, class string) {
	m.arguments = []assignment{{"__self__", "this"}}
	params := m.of.Params()
	if len(params) == 0 {
		return
	}
	m.args = t.planInterface(m.interfaceStem()+"Args", m.of.Inputs.Docs, params, inputShape)
	args := symbol.Param{Name: "args", Type: class + "." + m.args.name, Optional: !model.AnyRequired(params)}
	m.params = []symbol.Param{args}
	for _, param := range params {
		m.arguments = append(m.arguments, assignment{param.Name, propertyOf(argsObject(args), param.Name)})
	}
}

func (t typer) planMethodResult(m *method, class string) {
	token, returns := "("+printer.Quote(m.of.Token), m.of.Returns
	m.after = ", this" + t.packageRef() + ")"
	if returns == nil {
		m.returns, m.before = "void", "pulumi.runtime.call"+token
		return
	}
	var value string
	if returns.Kind == model.KindObject {
		m.result = t.planResult(m.interfaceStem()+"Result", returns.Object)
		value = class + "." + m.result.name
	} else {
		value = t.spell(returns, outputShape)
	}
	switch {
	case m.of.ReturnsPlain:
		m.returns, m.before = t.promise(value), "return utilities.callAsync"+token
		m.after = ", this, " + plainSelector(m) + t.packageRef() + ")"
	case m.result == nil:
		m.returns, m.before = "pulumi.Output<"+value+">", "return pulumi.runtime.callSingle"+token
	case t.options.LiftSingleValueMethodReturns && len(m.result.fields) == 1:
		only := m.result.fields[0]
		if only.optional {
			only.typ += " | undefined"
		}
		m.returns, m.before = "pulumi.Output<"+only.typ+">", "return pulumi.runtime.call<"+value+">"+token
		m.after += ".apply((result) => " + propertyOf("result", only.name) + ")"
	default:
		m.returns, m.before = "pulumi.Output<"+value+">", "return pulumi.runtime.call"+token
	}
}

// plainSelector picks a result out of the reply: providers send one that is no object as "res".
func plainSelector(m *method) string {
	if m.result == nil {
		return `{ property: "res" }`
	}
	return "{}"
}
