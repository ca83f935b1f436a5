package golang

func (w writer) enums(f *enumFile) {
	var forms []*form
	for _, e := range f.enums {
		w.enum(e)
		forms = append(forms, e.forms...)
	}
	w.registrations(forms)
}

func (w writer) enum(e *enum) {
	w.Blank()
	w.doc(e.of.Docs)
	w.Line("type ", e.name, " ", e.base.plain)
	if len(e.members) > 0 {
		w.open("const (")
		w.table(len(e.members), func(i int) row {
			m := e.members[i]
			return row{comment: w.commentsOf(m.of.Docs).field, first: m.name, second: e.name, last: "= " + m.value}
		})
		w.Close(")")
	}
	if len(e.forms) == 0 {
		return
	}
	value, ptr := e.forms[0], e.forms[1]
	if value.carrier != "" {
		w.enumInputs(e, value, ptr)
	}
	w.enumOutputs(e, value, ptr)
	w.forms(e.forms[2:])
}

// enumInputs makes each member an Input of the enum and of its base type.
func (w writer) enumInputs(e *enum, value, ptr *form) {
	w.input(value)
	for _, target := range []string{e.base.stem, e.base.stem + ptrForm} {
		w.conversion("i ", e.name, "", target, "pulumi."+target)
		w.end("return pulumi.", e.base.stem, "(i).To", target, "OutputWithContext(ctx)")
	}
	w.inputInterface(ptr)
	w.Blank()
	w.Line("// ", ptr.stem, " makes a ", ptr.stem, "Input of v.")
	w.Open("func ", ptr.stem, "(v ", e.base.plain, ") ", ptr.stem, "Input {")
	w.end("return ", e.name, "(v).To", ptr.stem, "Output()")
}

func (w writer) enumOutputs(e *enum, value, ptr *form) {
	base, basePtr := e.base.stem, e.base.stem+ptrForm
	const apply = "return o.ApplyTWithContext(ctx, "
	w.output(value)
	w.conversion("o ", value.stem, "Output", base, "pulumi."+base)
	w.lambda(apply, "_ context.Context, v "+e.name, e.base.plain, e.base.plain+"(v)", ").(pulumi.", base, "Output)")
	w.Close("}")
	w.conversion("o ", value.stem, "Output", basePtr, "pulumi."+basePtr)
	w.end("return o.To", base, "OutputWithContext(ctx).To", basePtr, "OutputWithContext(ctx)")
	w.output(ptr)
	w.conversion("o ", ptr.stem, "Output", basePtr, "pulumi."+basePtr)
	w.lambda(apply, "_ context.Context, v *"+e.name, "*"+e.base.plain, "(*"+e.base.plain+")(v)", ").(pulumi.", basePtr, "Output)")
	w.Close("}")
}
