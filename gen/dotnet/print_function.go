package dotnet

// print gives the class the whole description, with its examples, and each form the summary.
func (f *function) print(w writer) {
	w.longComment(f.of.Docs)
	w.obsolete(f.of.Docs)
	w.openClass(f.decl)
	summary := w.xmldoc.Summary(f.of.Description)
	for _, form := range f.forms {
		w.Blank()
		w.element("summary", summary)
		w.method(form)
	}
	w.wire(f.wire)
	w.Close("}")
}
