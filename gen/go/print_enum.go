package golang

import "github.com/sdkgen/sdkgen/internal/backend/printer"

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
	w.Line("type ", e.Name, " ", w.spell(e.Type))
	if len(e.members) > 0 {
		w.open("const (")
		w.table(len(e.members), func(i int) row {
			m := e.members[i]
			return row{w.commentsOf(e.of.Members[i].Docs).field, m.Name, w.spell(m.Type), "= " + printer.Literal(m.Value())}
		})
		w.Close(")")
	}
	if len(e.forms) == 0 {
		return
	}
	value := e.forms[0]
	ptr := e.forms[1]
	if value.prompt != nil {
		w.enumInputs(e, value, ptr)
	}
	w.enumOutputs(e, value, ptr)
	w.forms(e.forms[2:])
}

func (w writer) enumInputs(e *enum, value, ptr *form) {
	w.input(value)
	for _, c := range e.memberToBase {
		w.conversion("i ", value.element, c)
		w.end("return pulumi.", builtins[e.of.Base].stem, "(i).", c.withContext.Name, "(ctx)")
	}
	w.inputInterface(ptr)
	w.Blank()
	w.Line("// ", ptr.newPtr.Name, " makes a ", ptr.input.Name, " of v.")
	w.openFunction(ptr.newPtr)
	w.end("return ", e.Name, "(v).", value.prompt.toPtr.plain.Name, "()")
}

func (w writer) enumOutputs(e *enum, value, ptr *form) {
	toBase := e.outputToBase[0]
	toBasePtr := e.outputToBase[1]
	w.output(value)
	w.conversion("o ", value.outputType, toBase)
	w.recast("ctx", toBase.plain)
	w.conversion("o ", value.outputType, toBasePtr)
	w.end("return o.", toBase.withContext.Name, "(ctx).", toBasePtr.withContext.Name, "(ctx)")
	w.output(ptr)
	w.conversion("o ", ptr.outputType, e.ptrOutputToBase)
	w.recast("ctx", toBasePtr.plain)
}
