package dotnet

func (r *resource) print(w writer) {
	w.longComment(r.of.Docs)
	w.obsolete(r.of.Docs)
	w.Line(w.attribute(w.helper("", w.resourceAttribute), quote(r.of.Token)))
	w.openClass(r.decl)
	for _, output := range r.outputs {
		w.comment(output.Property().Docs)
		w.Line(w.attribute(outputType, quote(output.Property().Name)))
		w.signature(public(hides(r.of, output.Name)), output, " { get; private set; } = null!;")
	}
	w.constructor("public ", r.constructor)
	w.constructor("internal ", r.fromDictionary)
	w.constructor("private ", r.lookup)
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

// constructor prints one of a resource, if it is declared.
func (w writer) constructor(access string, m method) {
	if m.Decl != nil {
		w.comment(m.docs)
		w.signature(access, m.Decl)
		w.Line("    : base(", m.body, ") { }")
	}
}

func (w writer) registration(r *resource) {
	if r.withConstants != nil {
		w.Blank()
		w.signature("private ", r.withConstants)
		w.Open("{")
		w.statements(r.constants)
		w.Line("return args;")
		w.Close("}")
	}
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
