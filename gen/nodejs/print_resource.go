package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) resource(r *resource) {
	w.comment(r.of.Docs)
	w.Open("export class ", r.class.InSource(), " extends ", spell(r.class.Type), " {")
	w.typeCheck(r)
	if r.get != nil {
		w.lookups(r)
	}
	w.Blank()
	w.fields("declare public ", r.outputs)
	w.constructor(r)
	for _, m := range r.methods {
		w.call("", &m.call, m.of.Docs)
	}
	w.Close("}")
	w.iface(r.args)
	w.iface(r.state)
	w.methodInterfaces(r)
	if r.class.Local != "" {
		w.Blank()
		w.Line("export { ", printer.Rename(r.class.Local, r.class.Name), " };")
	}
}

func (w writer) typeCheck(r *resource) {
	w.Line("/** @internal */")
	w.Line("public static readonly __pulumiType = ", printer.Quote(r.of.TypeName()), ";")
	w.Blank()
	w.Line("/** Works like `instanceof`, and also for a value from another copy of this package. */")
	w.Line(`// @ts-ignore: noImplicitOverride asks for a keyword that the TypeScript inside @pulumi/pulumi lacks.`)
	w.Open("public ", declare(r.isInstance), " {")
	w.Line("return value?.__pulumiType === ", printer.Quote(r.of.Token), ";")
	w.Close("}")
}

func (w writer) lookups(r *resource) {
	state := "undefined"
	known := "{}"
	if r.state != nil {
		state = "state"
		known = r.foundRules.Wrap("{ ...state }")
	}
	w.Blank()
	w.Line("/** Reads an existing resource by its ID, without managing it. `name` identifies it in the stack. */")
	w.Open("public ", declare(r.get), " {")
	w.Line("return new ", r.class.InSource(), "(name, ", state, " as any, { ...opts, id });")
	w.Close("}")
	if r.exists == nil {
		return
	}
	w.Blank()
	w.Line("/** Asks the provider whether a resource with this ID exists. */")
	w.Open("public ", declare(r.exists), " {")
	w.Line("return pulumi.runtime.existsResource(", r.class.InSource(), ".__pulumiType, id, ", known,
		", utilities.options(opts)", r.packageRef, ");")
	w.Close("}")
}

func (w writer) constructor(r *resource) {
	w.Blank()
	w.Line("/** Declares the resource. `name` identifies it in the stack. */")
	w.Open(declare(r.constructor), " {")
	if r.warns {
		w.warnDeprecated(r.class.InSource(), r.of.Deprecation)
	}
	if len(r.created) == 0 && len(r.found) == 0 {
		w.ignoreArgs()
	}
	w.initialProps(r.of.Outputs)
	switch {
	case r.of.IsProvider:
		w.creation(r)
	case len(r.found) > 0:
		w.Open("if (opts?.id) {")
		w.Line("const state = args as unknown as ", r.state.Name, " | undefined;")
		w.assignProps(r.found, r.foundRules)
		w.Close("} else {")
		w.Indent()
		w.creation(r)
		w.Close("}")
	case len(r.created) > 0:
		w.Open("if (!opts?.id) {")
		w.creation(r)
		w.Close("}")
	}
	w.Line("super(", r.class.InSource(), ".__pulumiType, name, props, ", r.superTail, ");")
	for _, move := range r.moves {
		w.Line("utilities.moveProperty(this, ", move, ");")
	}
	w.Close("}")
}

// initialProps names the outputs: the runtime resolves only the properties that it is told of.
func (w writer) initialProps(outputs []*model.Property) {
	props := make([]assignment, len(outputs))
	for i, output := range outputs {
		props[i] = assignment{output.Name, "undefined"}
	}
	w.objectLiteral("const props: pulumi.Inputs = ", props, ";")
}

func (w writer) creation(r *resource) {
	if len(r.required) > 0 {
		w.Line("utilities.requireInputs(args, opts, [", printer.QuoteAll(r.required), "]);")
	}
	w.assignProps(r.created, r.createdRules)
}

func (w writer) assignProps(assignments []assignment, rules printer.Around) {
	for _, a := range assignments {
		w.Line("props[", printer.Quote(a.name), "] = ", a.value, ";")
	}
	if rules.Before != "" {
		w.Line(rules.Wrap("props"), ";")
	}
}

func (w writer) methodInterfaces(r *resource) {
	if !slices.ContainsFunc(r.methods, func(m *method) bool { return m.args != nil || m.result != nil }) {
		return
	}
	w.Blank()
	w.Open("export namespace ", r.class.InSource(), " {")
	for _, m := range r.methods {
		w.iface(m.args)
		w.iface(m.result)
	}
	w.Close("}")
}
