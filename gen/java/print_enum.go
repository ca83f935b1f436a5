package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (e *enum) Print(out *printer.Printer) {
	e.printFile(out, func(w writer) {
		w.describe(e.of.Docs)
		if e.getValue == nil {
			w.constants(e)
		} else {
			w.enum(e)
		}
	})
}

func (w writer) enum(e *enum) {
	w.Line("@", w.spell(enumType))
	w.open(e.class)
	w.enumMembers(e, "", ",")
	w.Line(";")
	w.Blank()
	w.Line("private final ", w.spell(e.stored), " value;")
	w.Blank()
	w.Open(e.class.Name, "(", w.spell(e.stored), " value) {")
	w.Line("this.value = value;")
	w.Close("}")
	w.converter(e)
	w.Blank()
	w.Line("@", w.spell(overrideType))
	w.body(e.toString, "return "+quote(e.class.Name+"[value='")+` + this.value + "']"`)
	w.Close("}")
}

// converter prints the getter of the value, and annotates the method whose result the runtime sends.
// The runtime takes no Integer from that method, so an enum of integers gets a second one.
func (w writer) converter(e *enum) {
	annotation := "@" + w.spell(enumType) + ".Converter"
	isInteger := e.getValue.Type == integerType
	w.comment("Returns the value that the provider knows this by.", "")
	if !isInteger {
		w.Line(annotation)
	}
	w.body(e.getValue, "return this.value")
	if isInteger {
		w.Blank()
		w.Line(annotation)
		w.Open("private double toWire() {")
		w.Line("return this.value;")
		w.Close("}")
	}
}

func (w writer) constants(e *enum) {
	w.open(e.class)
	w.enumMembers(e, "public ", ";")
	w.Blank()
	w.Line("private ", e.class.Name, "() {}")
	w.Close("}")
}

// enumMembers puts a blank line only before the members that have a comment.
func (w writer) enumMembers(e *enum, before, after string) {
	for i, member := range e.members {
		w.Begin(member.Key)
		if docs := e.of.Members[i].Docs; docs != (model.Docs{}) {
			w.describe(docs)
		}
		w.signature(before, member, after)
		w.End()
	}
}
