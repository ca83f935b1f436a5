package nodejs

func (w writer) enums(f *enumFile) {
	w.children(f.children)
	for _, e := range f.enums {
		w.enum(e)
	}
}

func (w writer) enum(e *enum) {
	w.Blank()
	w.comment(e.of.Docs)
	w.Open("export const ", e.declared, " = {")
	for _, m := range e.members {
		w.comment(m.of.Docs)
		w.Line(m.name, ": ", m.value, ",")
	}
	w.Close("} as const;")
	w.Blank()
	w.comment(e.of.Docs)
	w.Line("export type ", e.declared, " = (typeof ", e.declared, ")[keyof typeof ", e.declared, "];")
}
