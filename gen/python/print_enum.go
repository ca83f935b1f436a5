package python

import "github.com/sdkgen/sdkgen/internal/backend/printer"

func (w writer) enums(f *enumFile) {
	w.header(f.file)
	for _, e := range f.enums {
		w.section()
		w.Line("@pulumi.type_token(", printer.Quote(e.of.Token), ")")
		w.Open("class ", e.declared, "(", e.bases.code, "):")
		if !w.docstring(e.of.Docs) && len(e.members) == 0 {
			w.Line("pass")
		}
		w.Blank()
		for _, m := range e.members {
			w.Line(m.name, " = ", m.value)
			w.docstring(m.of.Docs)
		}
		w.Dedent()
	}
}
