package java

func (w writer) resource(r *resource) {
	w.comment(r.of.Docs)
	w.Line("@", w.spell(resourceTypeType), "(type = ", quote(r.of.Token), ")")
	w.open(r.class)
	for i := range r.outputs {
		if p := &r.outputs[i]; p.field != "" {
			w.field(p, false)
		}
	}
	for _, constructor := range r.constructors {
		w.method(constructor)
	}
	if r.get.Decl != nil {
		w.Blank()
		w.declare("private ", r.lookup.Decl, " {")
		w.Indent()
		w.statement(r.lookup.body)
		w.Close("}")
		w.method(r.get)
	}
	for _, p := range r.outputs {
		w.method(p.getter)
	}
	for _, m := range r.methods {
		w.method(m)
	}
	w.schemaOptions(r)
	w.Close("}")
}

func (w writer) schemaOptions(r *resource) {
	class := w.spell(r.optionsType)
	w.Blank()
	w.Open("private static ", class, " ", optionsHelper, "(@", w.spell(nullableType), " ", class, " options, ", w.spell(outputType.With(stringType)), " id) {")
	w.Line("var fromSchema = ", class, ".builder()")
	for _, call := range r.options {
		w.Line(continued, call)
	}
	w.Line(continued, ".build();")
	w.Line("return ", class, ".merge(fromSchema, options, id);")
	w.Close("}")
}
