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
	if r.wire != nil {
		w.wire(r)
	}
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

func (w writer) wire(r *record) {
	w.Blank()
	w.Line("/** Stands in for these arguments where their own fields cannot hold what is to be sent. */")
	w.Open("static final class ", wireName, " extends ", w.spell(r.class.Type), " {")
	for _, f := range r.wire {
		w.Blank()
		w.Line(f.annotation)
		w.Line("private ", w.spell(objectType), " ", f.name, ";")
	}
	if r.wire[0].value != "" {
		w.Blank()
		w.Open(wireName, "(", r.class.Name, " args) {")
		for _, f := range r.wire {
			w.Line("this.", f.name, " = ", f.value, ";")
		}
		w.Close("}")
	}
	w.Close("}")
}
