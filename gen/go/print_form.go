package golang

import "github.com/sdkgen/sdkgen/internal/core/api"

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
	w.end("return pulumi.ToOutputWithContext(ctx, i).(", f.output.Name, ")")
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
	w.end("return reflect.TypeOf((*", w.spell(element), ")(nil)).Elem()")
}

func (w writer) output(f *form) {
	o, element := &f.output, w.spell(f.element)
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
		w.lambda("return o.ApplyTWithContext(ctx, ", "_ context.Context, v "+element, w.spell(f.ptr.element), "&v", ").(", f.ptr.output.Name, ")")
		w.Close("}")
	}
	if o.toGeneric != nil {
		w.nextMethod("o ", o.receiver, o.toGeneric)
		w.end("return ", w.spell(o.toGeneric.Type), "{OutputState: o.OutputState}")
	}
	if f.unwrap != nil {
		w.unwrap(f)
	}
	params := "v " + element
	for i := range f.getters {
		w.getter(f, params, &f.getters[i])
	}
}

func (w writer) unwrap(f *form) {
	element, inner, output := w.spell(f.element), w.spell(f.inner.element), f.inner.output.Name
	w.nextMethod("o ", f.outputType, f.unwrap)
	switch {
	case f.suffix == ptrForm:
		w.Open("return o.ApplyT(func(v ", element, ") (value ", inner, ") {")
		w.guard("v != nil", "value = *v")
		w.Line("return value")
		w.Close("}).(", output, ")")
	case f.isArray():
		// As in the runtime's own arrays, an index that is out of range gives the zero value.
		w.Open("return pulumi.All(o, i).ApplyT(func(vs []any) (value ", inner, ") {")
		w.guard("items, at := vs[0].("+element+"), vs[1].(int); at >= 0 && at < len(items)", "value = items[at]")
		w.Line("return value")
		w.Close("}).(", output, ")")
	default:
		w.lambda("return pulumi.All(o, k).ApplyT(", "vs []any", inner, "vs[0].("+element+")[vs[1].(string)]", ").(", output, ")")
	}
	w.Close("}")
}

func (w writer) getter(f *form, params string, g *getter) {
	element, output := w.spell(g.element), w.spell(pointee(g.Type))
	w.Blank()
	w.doc(g.Property().Docs)
	w.openMethod("o ", f.outputType, g.Decl)
	switch {
	case g.byName:
		w.Line("return ", output, "{OutputState: internal.Field[", element, `](o, "`, g.value, `").OutputState}`)
	case f.generic:
		w.lambda("value := pulumix.Apply(o, ", params, element, g.value, ")")
		w.Line("return ", output, "{OutputState: value.OutputState}")
	case g.Type.Form == api.Pointer:
		w.lambda("value := o.ApplyT(", params, element, g.value, ").(", output, ")")
		w.Line("return &value")
	case g.guarded:
		w.Open("return o.ApplyT(func(", params, ") ", element, " {")
		w.guard("v == nil", "return nil")
		w.Line("return ", g.value)
		w.Close("}).(", output, ")")
	default:
		w.lambda("return o.ApplyT(", params, element, g.value, ").(", output, ")")
	}
	w.Close("}")
}

// registrations tells the runtime which Output type goes with which element.
func (w writer) registrations(forms []*form) {
	if len(forms) == 0 {
		return
	}
	w.open("func init() {")
	for _, f := range forms {
		if f.prompt != nil && f.prompt.sample != "" {
			w.Line("pulumi.RegisterInputType(reflect.TypeOf((*", f.input.Name, ")(nil)).Elem(), ", f.prompt.sample, ")")
		}
		w.Line("pulumi.RegisterOutputType(", f.output.Name, "{})")
	}
	w.Close("}")
}
