package golang

func (w writer) forms(forms []*form) {
	for _, f := range forms {
		if f.carrier != "" {
			w.input(f)
		}
		w.output(f)
	}
}

func (w writer) input(f *form) {
	if !f.generic {
		w.inputInterface(f)
	}
	switch {
	case f.underlying == "":
	case f.suffix == ptrForm:
		w.Blank()
		w.Line("type ", f.carrier[1:], " ", f.underlying)
		w.Blank()
		w.Line("// ", f.stem, " makes a ", f.stem, "Input of v, which may be nil.")
		w.Open("func ", f.stem, "(v *", f.underlying, ") ", f.stem, "Input {")
		w.end("return (", f.carrier, ")(v)")
	default:
		w.Blank()
		w.Line("type ", f.carrier, " ", f.underlying)
	}
	w.carrier(f)
}

func (w writer) inputInterface(f *form) {
	w.Blank()
	w.Line("// ", f.stem, "Input is an input of ", f.element, ", such as ", f.example(), " or ", f.stem, "Output.")
	w.Open("type ", f.stem, "Input interface {")
	w.Line("pulumi.Input")
	w.Blank()
	w.Line("To", f.stem, "Output() ", f.stem, "Output")
	w.end("To", f.stem, "OutputWithContext(context.Context) ", f.stem, "Output")
}

// example is the type that programs most often give for the Input.
func (f *form) example() string {
	if f.suffix == ptrForm {
		return f.inner.carrier
	}
	return f.carrier
}

// carrier prints the methods that make a type an Input.
func (w writer) carrier(f *form) {
	receiver := f.carrier
	w.elementType(receiver, "", f.element)
	w.conversion("i ", receiver, "", f.stem, f.stem)
	w.end("return pulumi.ToOutputWithContext(ctx, i).(", f.stem, "Output)")
	if f.ptr != nil && f.ptr.carrier != "" {
		w.conversion("i ", receiver, "", f.ptr.stem, f.ptr.stem)
		w.end("return i.To", f.stem, "OutputWithContext(ctx).To", f.ptr.stem, "OutputWithContext(ctx)")
	}
	switch {
	case f.generic:
		w.open("func (i *", receiver, ") ToOutput(context.Context) pulumix.Output[*", receiver, "] {")
		w.end("return pulumix.Val(i)")
	case f.bridged:
		w.open("func (i ", receiver, ") ToOutput(ctx context.Context) pulumix.Output[", f.element, "] {")
		w.end("return i.To", f.stem, "OutputWithContext(ctx).ToOutput(ctx)")
	}
}

// conversion prints ToXOutput, and opens ToXOutputWithContext, which does the work.
// The receiver comes in parts, and result is X with its package.
func (w writer) conversion(self, stem, ending, target, result string) {
	w.open("func (", self, stem, ending, ") To", target, "Output() ", result, "Output {")
	w.end("return ", self[:1], ".To", target, "OutputWithContext(context.Background())")
	w.open("func (", self, stem, ending, ") To", target, "OutputWithContext(ctx context.Context) ", result, "Output {")
}

func (w writer) output(f *form) {
	w.Blank()
	w.Line("// ", f.stem, "Output is an output of ", f.element, ".")
	w.Line("type ", f.stem, "Output struct{ *pulumi.OutputState }")
	w.elementType(f.stem, "Output", f.element)
	w.open("func (o ", f.stem, "Output) To", f.stem, "Output() ", f.stem, "Output {")
	w.end("return o")
	w.open("func (o ", f.stem, "Output) To", f.stem, "OutputWithContext(context.Context) ", f.stem, "Output {")
	w.end("return o")
	if f.ptr != nil {
		w.conversion("o ", f.stem, "Output", f.ptr.stem, f.ptr.stem)
		w.lambda("return o.ApplyTWithContext(ctx, ", "_ context.Context, v "+f.element, f.ptr.element, "&v", ").(", f.ptr.stem, "Output)")
		w.Close("}")
	}
	if f.bridged {
		w.open("func (o ", f.stem, "Output) ToOutput(context.Context) pulumix.Output[", f.element, "] {")
		w.end("return pulumix.Output[", f.element, "]{OutputState: o.OutputState}")
	}
	if f.inner != nil {
		w.unwrap(f)
	}
	params := "v " + f.element
	for i := range f.getters {
		w.getter(f, params, &f.getters[i])
	}
}

// unwrap prints the method that leads from a pointer or a collection to what it holds.
func (w writer) unwrap(f *form) {
	inner := f.inner
	switch {
	case f.suffix == ptrForm:
		w.open("func (o ", f.stem, "Output) Elem() ", inner.stem, "Output {")
		w.Open("return o.ApplyT(func(v ", f.element, ") (value ", inner.element, ") {")
		w.guard("v != nil", "value = *v")
		w.Line("return value")
		w.Close("}).(", inner.stem, "Output)")
	case f.isArray():
		w.open("func (o ", f.stem, "Output) Index(i pulumi.IntInput) ", inner.stem, "Output {")
		w.lambda("return pulumi.All(o, i).ApplyT(", "vs []any", inner.element,
			"vs[0].("+f.element+")[vs[1].(int)]", ").(", inner.stem, "Output)")
	default:
		w.open("func (o ", f.stem, "Output) MapIndex(k pulumi.StringInput) ", inner.stem, "Output {")
		w.lambda("return pulumi.All(o, k).ApplyT(", "vs []any", inner.element,
			"vs[0].("+f.element+")[vs[1].(string)]", ").(", inner.stem, "Output)")
	}
	w.Close("}")
}

func (w writer) getter(f *form, params string, g *getter) {
	w.Blank()
	w.doc(g.of.Docs)
	w.Open("func (o ", f.stem, "Output) ", g.name, "() ", g.returns(), " {")
	switch {
	case g.byName:
		w.Line("return ", g.output, "{OutputState: internal.Field[", g.element, `](o, "`, g.value, `").OutputState}`)
	case f.generic:
		w.lambda("value := pulumix.Apply(o, ", params, g.element, g.value, ")")
		w.Line("return ", g.output, "{OutputState: value.OutputState}")
	case g.boxed:
		w.lambda("value := o.ApplyT(", params, g.element, g.value, ").(", g.output, ")")
		w.Line("return &value")
	case g.guarded:
		w.Open("return o.ApplyT(func(", params, ") ", g.element, " {")
		w.guard("v == nil", "return nil")
		w.Line("return ", g.value)
		w.Close("}).(", g.output, ")")
	default:
		w.lambda("return o.ApplyT(", params, g.element, g.value, ").(", g.output, ")")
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
		if f.sample != "" {
			w.Line("pulumi.RegisterInputType(reflect.TypeOf((*", f.stem, "Input)(nil)).Elem(), ", f.sample, ")")
		}
		w.Line("pulumi.RegisterOutputType(", f.stem, "Output{})")
	}
	w.Close("}")
}
