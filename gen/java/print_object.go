package java

import "github.com/sdkgen/sdkgen/internal/backend/printer"

func (r *record) Print(out *printer.Printer) {
	r.printFile(out, func(w writer) {
		w.describe(r.docs)
		if r.isRead() {
			w.Line("@", w.spell(customType))
		}
		w.open(r.class)
		if r.empty != nil {
			w.Begin(r.empty.Key)
			w.Line("/** Has nothing set, not even a default. */")
			w.signature("public ", r.empty, " = new ", r.class.Name, "();")
			w.End()
		}
		for i := range r.fields {
			w.field(&r.fields[i])
		}
		w.recordConstructors(r)
		for i := range r.fields {
			w.getter(&r.fields[i])
		}
		w.builder(r)
		w.Close("}")
	})
}

func (w writer) field(f *field) {
	w.Begin(f.getter.Key)
	if f.isImported {
		w.importAnnotation(f)
	}
	if f.isRenamed {
		w.Blank()
		w.Line("@", w.spell(serializedNameType), "(", quote(f.Name), ")")
	}
	if f.isRequired {
		w.Line("private ", w.spell(f.stored), " ", f.variable, ";")
	} else {
		w.Line("private @", w.spell(nullableType), " ", w.spell(f.stored), " ", f.variable, ";")
	}
	if f.sentVariable != "" {
		w.importAnnotation(f)
		w.Line("private transient ", w.spell(anyType), " ", f.sentVariable, ";")
	}
	w.End()
}

func (w writer) importAnnotation(f *field) {
	var required string
	if f.mustBeSent() {
		required = ", required = true"
	}
	w.Blank()
	w.Line("@", w.spell(importType), "(name = ", quote(f.Name), required, ")")
}

func (w writer) recordConstructors(r *record) {
	name := r.class.Name
	if r.constructor != nil {
		w.emptyConstructor(r.constructor)
	} else {
		w.Blank()
		w.Line("private ", name, "() {}")
	}
	w.Blank()
	w.Open("private ", name, "(", name, " from) {")
	for i := range r.fields {
		f := &r.fields[i]
		w.LineOf(f.getter.Key, "this.", f.variable, " = from.", f.variable, ";")
	}
	w.Close("}")
}

func (w writer) getter(f *field) {
	value := "this." + f.variable
	if f.whenUnset == optionalType {
		value = w.genericCall(optionalType, "ofNullable", value, f.stored)
	} else if f.whenUnset != nil {
		value += " == null ? " + w.genericCall(f.whenUnset, "of", "", f.stored.Args...) + " : " + value
	}
	w.documentedMethod(f.getter, f.Docs, "return "+value)
}
