package golang

import "github.com/sdkgen/sdkgen/internal/backend/printer"

// Print implements [plan.Source].
func (f *enumFile) Print(p *printer.Printer) {
	w := f.beginFile(p)
	var forms []*form
	for _, e := range f.enums {
		w.printEnum(e)
		if len(e.forms) > 0 {
			w.printEnumInputs(e)
			w.printEnumOutputs(e)
			w.printForms(e.forms[2:])
		}
		forms = append(forms, e.forms...)
	}
	w.printTypeRegistrations(forms)
	w.End()
}

func (w writer) printEnum(e *enum) {
	w.beginDecl(e.Decl)
	w.printDoc(e.of.Docs)
	w.Line("type ", e.Name, " ", w.spell(e.Type))
	if len(e.members) > 0 {
		rows := make([]row, len(e.members))
		for i, member := range e.members {
			rows[i] = row{
				key:      member.Key,
				comment:  w.commentFor(e.of.Members[i].Docs).onField,
				name:     member.Name,
				typeText: e.Name,
				suffix:   "= " + printer.Literal(member.Value()),
			}
		}
		w.Blank()
		w.Open("const (")
		w.printAligned(rows)
		w.Close(")")
	}
	w.End()
}

func (w writer) printEnumInputs(e *enum) {
	value := e.forms[0]
	if value.input == nil {
		return
	}
	w.printInput(value)
	for _, toBase := range e.memberToBase {
		w.beginConversion("i ", value.element, toBase)
		w.endFunc("return pulumi.", builtins[e.of.Base].stem, "(i).", toBase.withContext.Name, "(ctx)")
	}
	ptr := value.ptr
	w.printInputInterface(ptr)
	w.beginDecl(ptr.newPtr)
	w.Line("// ", ptr.newPtr.Name, " makes a ", ptr.input.Name, " of v.")
	w.openFunc(ptr.newPtr)
	w.endFunc("return ", e.Name, "(v).", value.concrete.toPtr.plain.Name, "()")
}

func (w writer) printEnumOutputs(e *enum) {
	value := e.forms[0]
	w.printOutput(value)
	w.beginConversion("o ", value.output.receiver, e.outputToBase)
	w.endWithRecast("ctx", e.outputToBase.plain)
	w.beginConversion("o ", value.output.receiver, e.outputToBasePtr)
	w.endFunc("return o.", e.outputToBase.withContext.Name, "(ctx).", e.outputToBasePtr.withContext.Name, "(ctx)")

	w.printOutput(value.ptr)
	w.beginConversion("o ", value.ptr.output.receiver, e.ptrOutputToBasePtr)
	w.endWithRecast("ctx", e.ptrOutputToBasePtr.plain)
}
