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
		w.docOr(r.docs, r.name, r.summary)
	}
	if len(r.fields) == 0 && r.embeds == "" {
		w.Line("type ", r.name, " struct{}")
	} else {
		w.Open("type ", r.name, " struct {")
		w.fields(r)
		w.Close("}")
	}
	if r.hasDefaults {
		w.defaults(r)
	}
	if r.element != "" {
		w.elementType(r.name, "", r.element)
	}
}

func (w writer) fields(r *record) {
	if r.embeds != "" {
		w.Line(r.embeds)
		w.Blank()
	}
	w.table(len(r.fields), func(i int) row {
		f := &r.fields[i]
		line := row{first: f.name, second: f.typ}
		if r.tagged {
			line.last = structTag(f.of.Name)
		}
		if !r.undocumented {
			line.comment = w.commentsOf(f.of.Docs).field
		}
		return line
	})
}

func (w writer) defaults(r *record) {
	w.Blank()
	w.Line("// Defaults returns a copy in which what is not set has its default.")
	w.Open("func (o *", r.name, ") Defaults() *", r.name, " {")
	w.guard("o == nil", "return nil")
	w.Line("v := *o")
	w.assignments(r.defaults)
	w.end("return &v")
}

// elementType takes the name of the receiver in two parts.
func (w writer) elementType(stem, ending, element string) {
	w.open("func (", stem, ending, ") ElementType() reflect.Type {")
	w.end("return reflect.TypeOf((*", element, ")(nil)).Elem()")
}
