package dotnet

func (r *resource) print(w writer) {
	w.longComment(r.of.Docs)
	w.obsolete(r.of.Docs)
	w.Line(w.attribute(w.helper("", w.resourceAttribute), quote(r.of.Token)))
	w.openClass(r.decl)
	for _, output := range r.outputs {
		w.output(r, output)
	}
	w.constructor("public ", r.constructor)
	w.constructor("internal ", r.fromDictionary)
	w.constructor("private ", r.lookup, r.afterLookup...)
	if r.get.Decl != nil {
		w.comment(r.get.docs)
		w.method(r.get)
	}
	for _, m := range r.methods {
		w.longComment(m.docs)
		w.obsolete(m.docs)
		w.method(m)
	}
	w.registration(r)
	w.Close("}")
}

func (w writer) output(r *resource, o output) {
	w.comment(o.Property().Docs)
	if o.whole != nil {
		narrow := o.Type.Elem()
		value := w.narrowed("value", o.whole.Type.Elem(), narrow, 1)
		w.signature(public(hides(r.of, o.Name)), o.Decl)
		w.Line("    => ", o.whole.Name, ".Apply<", w.spell(narrow), ">(value => ", value, ");")
		w.wholeComment(o)
	}
	w.Line(w.attribute(outputType, quote(o.Property().Name)))
	w.signature(public(hides(r.of, o.filled().Name)), o.filled(), " { get; private set; } = null!;")
}

// constructor prints one of a resource, if it is declared.
func (w writer) constructor(access string, m method, statements ...string) {
	if m.Decl == nil {
		return
	}
	w.comment(m.docs)
	w.signature(access, m.Decl)
	if len(statements) == 0 {
		w.Line("    : base(", m.body, ") { }")
		return
	}
	w.open("    : base(", m.body, ")")
	w.statements(statements)
	w.Close("}")
}

func (w writer) registration(r *resource) {
	w.Blank()
	w.signature("private ", r.withOptions)
	w.Open("{")
	w.open("var fromSchema = new ", w.spell(r.withOptions.Type))
	for _, option := range r.options {
		w.Line(option, ",")
	}
	w.Close("};")
	w.Line("var merged = ", r.merge, "(fromSchema, options);")
	w.Line("merged.Id = id ?? merged.Id;")
	w.Line("return merged;")
	w.Close("}")
}
