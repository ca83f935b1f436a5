package java

func (w writer) record(r *record) {
	name := r.class.Name
	w.comment(r.docs)
	if r.isRead {
		w.Line("@", w.spell(customType))
	}
	w.open(r.class)
	if r.empty != nil {
		w.Line("/** Has nothing set, not even a default. */")
		w.declare("public ", r.empty, " = new ", name, "();")
	}
	for i := range r.properties {
		w.field(&r.properties[i], !r.properties[i].Required)
	}
	w.recordConstructors(r)
	for _, p := range r.properties {
		w.method(p.getter)
	}
	w.Blank()
	w.Line("/** Returns a builder with nothing set. */")
	w.body(method{Decl: r.factories[0], body: "return new Builder()"})
	w.Blank()
	w.Line("/** Returns a builder that starts with the values of {@code defaults}. */")
	w.body(method{Decl: r.factories[1], body: "return new Builder(defaults)"})
	w.builder(r)
	w.Close("}")
}

func (w writer) recordConstructors(r *record) {
	if r.constructor != nil {
		w.emptyConstructor(r.constructor)
	} else {
		w.Blank()
		w.Line("private ", r.class.Name, "() {}")
	}
	w.Blank()
	w.Open("private ", r.class.Name, "(", r.class.Name, " from) {")
	for _, p := range r.properties {
		w.Line("this.", p.field, " = from.", p.field, ";")
	}
	w.Close("}")
}
