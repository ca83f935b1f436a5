package golang

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
)

func (w writer) forms(forms []*form) {
	for _, f := range forms {
		if f.prompt != nil {
			w.input(f)
		}
		w.output(f)
	}
}

func (w writer) input(f *form) {
	if f.input != nil {
		w.inputInterface(f)
	}
	w.Blank()
	if f.newPtr != nil {
		w.Line("// ", f.newPtr.Name, " makes a ", f.input.Name, " of v, which may be nil.")
		w.openFunction(f.newPtr)
		w.guard("v == nil", "return pulumi.ToOutput((", w.spell(f.element), ")(nil)).(", f.output.Name, ")")
		w.end("return v.", f.inner.prompt.toPtr.plain.Name, "()")
		return
	}
	if f.inner != nil {
		w.Line("type ", f.prompt.Name, " ", w.spell(f.prompt.Type))
	}
	w.inputMethods(f, f.prompt)
}

func (w writer) inputInterface(f *form) {
	usual := f.prompt
	if f.suffix == ptrForm {
		usual = f.inner.prompt
	}
	w.Blank()
	w.Line("// ", f.input.Name, " is an input of ", w.spell(f.element), ", such as ", w.spell(usual.receiver), " or ", f.output.Name, ".")
	w.Open("type ", f.input.Name, " interface {")
	w.Line("pulumi.Input")
	w.Blank()
	for _, d := range f.input.Members {
		w.Line(d.Name, "(", w.params(d), ") ", w.spell(d.Type))
	}
	w.Close("}")
}

// inputMethods prints those that make a type of prompt values an Input.
func (w writer) inputMethods(f *form, i *implementation) {
	w.elementType(i.receiver, i.elementType, f.element)
	w.conversion("i ", i.receiver, i.toOutput)
	w.endWithState(f.output.Name, "internal.ToOutput(ctx, i)")
	if i.toPtr.plain != nil {
		w.conversion("i ", i.receiver, i.toPtr)
		w.end("return i.", i.toOutput.withContext.Name, "(ctx).", i.toPtr.withContext.Name, "(ctx)")
	}
	switch {
	case f.generic:
		w.nextMethod("i ", pointerTo(i.receiver), i.toGeneric)
		w.end("return pulumix.Val(i)")
	case i.toGeneric != nil:
		w.nextMethod("i ", i.receiver, i.toGeneric)
		w.end("return i.", i.toOutput.withContext.Name, "(ctx).ToOutput(ctx)")
	}
}

// conversion prints the method without a context, and opens the one with, which does the work.
func (w writer) conversion(self string, receiver *api.Type, c conversion) {
	w.nextMethod(self, receiver, c.plain)
	w.end("return ", self[:1], ".", c.withContext.Name, "(context.Background())")
	w.nextMethod(self, receiver, c.withContext)
}

func (w writer) elementType(receiver *api.Type, method *api.Decl, element *api.Type) {
	w.nextMethod("", receiver, method)
	w.end("return internal.ElementOf((*", w.spell(element), ")(nil))")
}

func (w writer) output(f *form) {
	o := &f.output
	element := w.spell(f.element)
	w.Blank()
	w.Line("// ", o.Name, " is an output of ", element, ".")
	w.Line("type ", o.Name, " struct{ *pulumi.OutputState }")
	w.elementType(o.receiver, o.elementType, f.element)
	for _, method := range []*api.Decl{o.toOutput.plain, o.toOutput.withContext} {
		w.nextMethod("o ", o.receiver, method)
		w.end("return o")
	}
	if f.ptr != nil {
		w.conversion("o ", o.receiver, o.toPtr)
		w.recast("ctx", o.toPtr.plain)
	}
	if o.toGeneric != nil {
		w.nextMethod("o ", o.receiver, o.toGeneric)
		w.endWithState(w.spell(o.toGeneric.Type), "o.OutputState")
	}
	if f.unwrap != nil {
		w.unwrap(f)
	}
	for i := range f.getters {
		w.getter(f, &f.getters[i])
	}
}

// recast ends a method that gives the value of its Output in another type.
func (w writer) recast(context string, method *api.Decl) {
	output := w.spell(method.Type)
	w.endWithState(output, "internal.Recast("+context+", o, "+output+"{})")
}

// endWithState ends a method by making an Output of its state.
func (w writer) endWithState(output string, state ...string) {
	w.end("return ", output, "{OutputState: ", strings.Join(state, ""), "}")
}

func (w writer) unwrap(f *form) {
	w.nextMethod("o ", f.outputType, f.unwrap)
	if f.suffix == ptrForm {
		w.recast("context.Background()", f.unwrap)
	} else {
		w.endWithState(f.inner.output.Name, "internal.Item(o, "+f.unwrap.Params[0].Name+")")
	}
}

func (w writer) getter(f *form, g *getter) {
	output := w.spell(pointee(g.Type))
	w.Blank()
	if docs := g.Property().Docs; w.commentsOf(docs).field != "" {
		w.doc(docs)
		w.Line("//")
	}
	w.Line(noInline)
	w.openMethod("o ", f.outputType, g.Decl)
	if g.Type.Form == api.Pointer {
		output = "&" + output
	}
	switch {
	case f.generic && f.ofResource:
		w.endWithState(output, "internal.Field[", w.spell(g.element), `](o, "`, g.field, `").OutputState`)
	case f.generic:
		w.lambda("value := pulumix.Apply(o, ", "v "+w.spell(f.element), w.spell(g.element), g.value, ")")
		w.endWithState(output, "value.OutputState")
	case f.ofResource:
		w.endWithState(output, `internal.ResourceProperty(o, "`, g.field, `")`)
	case g.recasts:
		w.endWithState(output, `internal.PropertyAs(o, "`, g.field, `", `, w.spell(pointee(g.Type)), "{})")
	default:
		w.endWithState(output, `internal.Property(o, "`, g.field, `")`)
	}
}

// registrations tells the runtime which types go with which element.
func (w writer) registrations(forms []*form) {
	if len(forms) == 0 {
		return
	}
	w.open("func init() {")
	if slices.ContainsFunc(forms, (*form).hasSample) {
		w.Open("internal.RegisterInputs(")
		for _, f := range forms {
			if f.hasSample() {
				w.Line("(*", f.input.Name, ")(nil), ", f.prompt.sample, ",")
			}
		}
		w.Close(")")
	}
	w.Open("internal.RegisterOutputs(")
	for _, f := range forms {
		w.Line(f.output.Name, "{},")
	}
	w.Close(")")
	w.Close("}")
}
