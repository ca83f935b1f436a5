package java

import "github.com/sdkgen/sdkgen/internal/core/model"

func (w writer) enum(e *enum) {
	w.comment(e.of.Docs)
	if e.getValue == nil {
		w.constants(e)
		return
	}
	w.Line("@", w.spell(enumType))
	w.open(e.class)
	for i, member := range e.members {
		w.memberComment(e.of.Members[i].Docs)
		w.declare("", member, ",")
	}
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
	w.body(method{Decl: e.toString, body: "return " + quote(e.class.Name+"[value='") + ` + this.value + "']"`})
	w.Close("}")
}

// converter prints the getter of the value, and marks what the runtime is to send. It takes no Integer.
func (w writer) converter(e *enum) {
	annotation := "@" + w.spell(enumType) + ".Converter"
	isInteger := e.getValue.Type == integerType
	w.Blank()
	w.Line("/** Returns the value that the provider knows this by. */")
	if !isInteger {
		w.Line(annotation)
	}
	w.body(method{Decl: e.getValue, body: "return this.value"})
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
	for i, member := range e.members {
		w.memberComment(e.of.Members[i].Docs)
		w.declare("public ", member, ";")
	}
	w.Blank()
	w.Line("private ", e.class.Name, "() {}")
	w.Close("}")
}

// memberComment leaves members that have none on lines that follow each other.
func (w writer) memberComment(docs model.Docs) {
	if docs != (model.Docs{}) {
		w.comment(docs)
	}
}
