package golang

func (w writer) objects(f *objectFile) {
	var forms []*form
	for _, o := range f.objects {
		w.object(o)
		forms = append(forms, o.forms...)
	}
	w.registrations(forms)
}

func (w writer) object(o *object) {
	if o == nil {
		return
	}
	w.record(o.plain)
	w.record(o.args)
	w.forms(o.forms)
}

func (w writer) record(r *record) {
	if r == nil {
		return
	}
	w.Blank()
	if !r.undocumented {
		w.docOr(r.docs, r.Name, r.summary)
	}
	if len(r.fields) == 0 && r.embeds == "" {
		w.Line("type ", r.Name, " struct{}")
	} else {
		w.Open("type ", r.Name, " struct {")
		w.fields(r)
		w.Close("}")
	}
	if r.defaultsMethod != nil {
		w.defaults(r)
	}
	if len(r.carriers) > 0 {
		w.nextMethod("args ", local(r.Decl), r.elementType)
		w.end("return ", withRules("Carry", r.rulesKey, "args, (*"+w.spell(r.element)+")(nil)"))
	} else if r.element != nil {
		w.elementType(local(r.Decl), r.elementType, r.element)
	}
}

func (w writer) fields(r *record) {
	if r.embeds != "" {
		w.Line(r.embeds)
		w.Blank()
	}
	w.table(len(r.fields), func(i int) row {
		f := &r.fields[i]
		line := row{first: f.Name, second: w.spell(f.Type)}
		if r.tagged {
			line.last = structTag(f.of.Name)
		}
		if !r.undocumented {
			line.comment = w.commentsOf(f.of.Docs).field
		}
		return line
	})
	for _, c := range r.carriers {
		w.Blank()
		w.Line("// ", c.Name, " is set by the SDK, to send ", c.carried, " in a form that its own field cannot hold.")
		w.Line(c.Name, " ", w.spell(c.Type), " `carries:\"", c.carried, "\"`")
	}
}

func (w writer) defaults(r *record) {
	w.Blank()
	w.Line("// Defaults returns a copy in which what is not set has its default.")
	w.openMethod("o ", r.defaultsMethod.Type, r.defaultsMethod)
	w.end("return ", withRules("Defaults", r.rulesKey, "o"), ".(", w.spell(r.defaultsMethod.Type), ")")
}
