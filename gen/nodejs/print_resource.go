package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

func (w writer) resource(r *resource) {
	w.comment(r.of.Docs)
	w.Open("export class ", r.class, " extends ", r.base, " {")
	w.typeCheck(r)
	if r.get != nil {
		w.lookups(r)
	}
	w.Blank()
	for _, output := range r.outputs {
		w.comment(output.of.Docs)
		w.Line("declare public readonly ", propertyKey(output.name), ": ", output.typ, ";")
	}
	w.constructor(r)
	for _, m := range r.methods {
		w.call("", &m.call, m.of.Docs)
	}
	w.Close("}")
	w.iface(r.args)
	w.iface(r.state)
	w.methodInterfaces(r)
	if r.exported != r.class {
		w.Blank()
		w.Line("export { ", printer.Rename(r.class, r.exported), " };")
	}
}

func (w writer) typeCheck(r *resource) {
	w.Line("/** @internal */")
	w.Line("public static readonly __pulumiType = ", printer.Quote(r.typeName), ";")
	w.Blank()
	w.Line("/** Works like `instanceof`, and also for a value from another copy of this package. */")
	w.Open("public static isInstance(value: any): value is ", r.class, " {")
	w.Line("return value?.__pulumiType === ", printer.Quote(r.of.Token), ";")
	w.Close("}")
}

func (w writer) lookups(r *resource) {
	state, known := "undefined", "{}"
	if r.state != nil {
		state, known = "state", "state ?? {}"
	}
	w.Blank()
	w.Line("/** Reads an existing resource by its ID, without managing it. `name` identifies it in the stack. */")
	w.Open("public static ", r.get.String(), " {")
	w.Line("return new ", r.class, "(name, ", state, " as any, { ...opts, id });")
	w.Close("}")
	w.Blank()
	w.Line("/** Asks the provider whether a resource with this ID exists. */")
	w.Open("public static ", r.exists.String(), " {")
	w.Line("return pulumi.runtime.existsResource(", r.class, ".__pulumiType, id, ", known, ", { ...opts }", r.packageRef, ");")
	w.Close("}")
}

func (w writer) constructor(r *resource) {
	w.Blank()
	w.Line("/** Declares the resource. `name` identifies it in the stack. */")
	w.Open(r.constructor.String(), " {")
	if r.warns {
		w.warnDeprecated(r.class, r.of.Deprecation)
	}
	w.objectLiteral("const props: pulumi.Inputs = ", r.awaited, ";")
	switch {
	case r.of.IsProvider:
		w.creation(r)
	case len(r.found) > 0:
		w.Open("if (opts?.id) {")
		w.Line("const state = args as unknown as ", r.state.name, " | undefined;")
		w.assignProps(r.found)
		w.Close("} else {")
		w.Indent()
		w.creation(r)
		w.Close("}")
	case len(r.created) > 0:
		w.Open("if (!opts?.id) {")
		w.creation(r)
		w.Close("}")
	}
	w.Line("super(", r.class, ".__pulumiType, name, props, ", r.superTail, ");")
	for _, move := range r.moves {
		w.Line("utilities.moveProperty(this, ", move, ");")
	}
	w.Close("}")
}

func (w writer) creation(r *resource) {
	if len(r.required) > 0 {
		w.Line("utilities.requireInputs(args, opts, [", printer.QuoteAll(r.required), "]);")
	}
	w.assignProps(r.created)
}

func (w writer) assignProps(assignments []assignment) {
	for _, a := range assignments {
		w.Line("props[", printer.Quote(a.name), "] = ", a.value, ";")
	}
}

func (w writer) methodInterfaces(r *resource) {
	if !slices.ContainsFunc(r.methods, func(m *method) bool { return m.args != nil || m.result != nil }) {
		return
	}
	w.Blank()
	w.Open("export namespace ", r.class, " {")
	for _, m := range r.methods {
		w.iface(m.args)
		w.iface(m.result)
	}
	w.Close("}")
}
