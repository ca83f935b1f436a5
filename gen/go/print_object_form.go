package golang

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) printForms(forms []*form) {
	for _, f := range forms {
		w.printInput(f)
		w.printOutput(f)
	}
}

func (w writer) printInput(f *form) {
	if f.input != nil {
		w.printInputInterface(f)
	}
	if f.newPtr != nil {
		w.beginDecl(f.newPtr)
		w.Line("// ", f.newPtr.Name, " makes a ", f.input.Name, " of v, which may be nil.")
		w.openFunc(f.newPtr)
		w.printIf("v == nil", "return pulumi.ToOutput((", w.spell(f.element), ")(nil)).(", f.output.Name, ")")
		w.endFunc("return v.", f.inner.concrete.toPtr.plain.Name, "()")
	}
	if f.concrete != nil {
		w.printConcreteInput(f)
	}
}

func (w writer) printInputInterface(f *form) {
	example := w.spell(f.concreteForm().concrete.receiver)
	element := w.spell(f.element)
	w.beginDecl(f.input)
	w.Line("// ", f.input.Name, " is an input of ", element, ", such as ", example, " or ", f.output.Name, ".")
	w.Open("type ", f.input.Name, " interface {")
	w.Line("pulumi.Input")
	w.Blank()
	for _, method := range f.input.Members {
		w.LineOf(method.Key, method.Name, "(", w.spellParams(method), ") ", w.spell(method.Type))
	}
	w.Close("}")
	w.End()
}

// printConcreteInput prints the methods that make a type an Input. It also declares the type if that is a collection.
func (w writer) printConcreteInput(f *form) {
	input := f.concrete
	if f.inner != nil {
		w.Blank()
		w.LineOf(input.Key, "type ", input.Name, " ", w.spell(input.Type))
	}
	w.printElementType(input.receiver, input.elementType, f.element)
	w.beginConversion("i ", input.receiver, input.toOutput)
	w.endWithOutput(f.output.Name, "internal.ToOutput(ctx, i)")
	if input.toPtr.plain != nil {
		w.beginConversion("i ", input.receiver, input.toPtr)
		w.endFunc("return i.", input.toOutput.withContext.Name, "(ctx).", input.toPtr.withContext.Name, "(ctx)")
	}
	switch {
	case f.isGeneric:
		w.beginMethod("i ", pointerTo(input.receiver), input.toGeneric)
		w.endFunc("return pulumix.Val(i)")
	case input.toGeneric != nil:
		w.beginMethod("i ", input.receiver, input.toGeneric)
		w.endFunc("return i.", input.toOutput.withContext.Name, "(ctx).ToOutput(ctx)")
	}
}

// beginConversion prints the method that takes no context, and starts the method that takes one and does the work.
func (w writer) beginConversion(self string, receiver *api.Type, c conversion) {
	w.beginMethod(self, receiver, c.plain)
	w.endFunc("return ", self[:1], ".", c.withContext.Name, "(context.Background())")
	w.beginMethod(self, receiver, c.withContext)
}

func (w writer) printElementType(receiver *api.Type, method *api.Decl, element *api.Type) {
	w.beginMethod("", receiver, method)
	w.endFunc("return internal.ElementOf((*", w.spell(element), ")(nil))")
}

func (w writer) printOutput(f *form) {
	output := &f.output
	w.beginDecl(output.Decl)
	w.Line("// ", output.Name, " is an output of ", w.spell(f.element), ".")
	w.Line("type ", output.Name, " struct{ *pulumi.OutputState }")
	w.End()
	w.printElementType(output.receiver, output.elementType, f.element)
	for _, method := range []*api.Decl{output.toOutput.plain, output.toOutput.withContext} {
		w.beginMethod("o ", output.receiver, method)
		w.endFunc("return o")
	}
	if f.ptr != nil {
		w.beginConversion("o ", output.receiver, output.toPtr)
		w.endWithRecast("ctx", output.toPtr.plain)
	}
	if output.toGeneric != nil {
		w.beginMethod("o ", output.receiver, output.toGeneric)
		w.endWithOutput(w.spell(output.toGeneric.Type), "o.OutputState")
	}
	if f.unwrap != nil {
		w.beginMethod("o ", output.receiver, f.unwrap)
		if f.suffix == ptrForm {
			w.endWithRecast("context.Background()", f.unwrap)
		} else {
			w.endWithOutput(f.inner.output.Name, "internal.Item(o, ", f.unwrap.Params[0].Name, ")")
		}
	}
	for i := range f.getters {
		w.printGetter(f, &f.getters[i])
	}
}

// endWithRecast ends a method that converts its receiver to another Output type.
func (w writer) endWithRecast(ctx string, method *api.Decl) {
	output := w.spell(method.Type)
	w.endWithOutput(output, "internal.Recast(", ctx, ", o, ", output, "{})")
}

// endWithOutput ends a function that returns an Output, given the expression for the Output's state.
func (w writer) endWithOutput(outputType string, state ...string) {
	w.endFunc("return ", outputType, "{OutputState: ", strings.Join(state, ""), "}")
}

func (w writer) printGetter(f *form, g *getter) {
	w.beginDecl(g.Decl)
	if docs := g.Property().Docs; w.commentFor(docs).onField != "" {
		w.printDoc(docs)
		w.NextIsAbout(printer.Comment)
		w.Line("//")
	}
	w.Line(noInline)
	w.openMethod("o ", f.output.receiver, g.Decl)

	outputType := w.spell(pointee(g.Type))
	result := outputType
	if g.Type.Form == api.Pointer {
		result = "&" + outputType
	}
	switch {
	case f.isGeneric && f.isOfResource:
		w.endWithOutput(result, "internal.Field[", w.spell(g.element), `](o, "`, g.fieldName, `").OutputState`)
	case f.isGeneric:
		w.printCallWithFunc("value := pulumix.Apply(o, ", "v "+w.spell(f.element), w.spell(g.element), w.fieldValue(g))
		w.endWithOutput(result, "value.OutputState")
	case f.isOfResource:
		w.endWithOutput(result, `internal.ResourceProperty(o, "`, g.fieldName, `")`)
	case g.adaptation == noAdaptation:
		w.endWithOutput(result, `internal.Property(o, "`, g.fieldName, `")`)
	default:
		w.endWithOutput(result, `internal.PropertyAs(o, "`, g.fieldName, `", `, outputType, "{})")
	}
}

// fieldValue returns the expression with which a getter of the generic variant reads its field from the struct v.
func (w writer) fieldValue(g *getter) string {
	field := "v." + g.fieldName
	switch g.adaptation {
	case takeAddress:
		return "&" + field
	case dereference:
		return "internal.Deref(" + field + ")"
	case convertElements:
		return "internal.Convert[" + w.spell(g.element) + "](" + field + ")"
	default:
		return field
	}
}

// printTypeRegistrations prints the init function that tells Pulumi's runtime about a file's Input and Output types.
func (w writer) printTypeRegistrations(forms []*form) {
	if len(forms) == 0 {
		return
	}
	w.Blank()
	w.Open("func init() {")
	if slices.ContainsFunc(forms, func(f *form) bool { return f.registersInput }) {
		w.Open("internal.RegisterInputs(")
		for _, f := range forms {
			if f.registersInput {
				w.LineOf(f.input.Key, "(*", f.input.Name, ")(nil), ", zeroInput(f.concreteForm()), ",")
			}
		}
		w.Close(")")
	}
	w.Open("internal.RegisterOutputs(")
	for _, f := range forms {
		w.LineOf(f.output.Key, f.output.Name, "{},")
	}
	w.Close(")")
	w.Close("}")
}

// zeroInput returns the expression for an empty value of a form's concrete Input type.
func zeroInput(f *form) string {
	input := f.concrete
	if enum, isEnum := input.Of.(*model.Enum); isEnum && f.suffix == valueForm {
		return input.Name + "(" + zeroLiterals[enum.Base] + ")"
	}
	if input.receiver.Form == api.Pointer {
		return "&" + input.Name + "{}"
	}
	return input.Name + "{}"
}
