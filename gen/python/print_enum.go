package python

import "github.com/sdkgen/sdkgen/internal/core/model"

func (w writer) enums(f *file) {
	openBlock := w.typesHeader(f)
	for _, d := range f.Declared() {
		of := d.Of.(*model.Enum)
		openBlock(d)
		w.typeToken(of.Token)
		w.openClass(d)
		w.docstring(of.Docs)
		w.Blank()
		for i, member := range d.Members {
			w.Line(member.Name, " = ", literal(member.Value()))
			w.docstring(of.Members[i].Docs)
		}
		w.Blank()
		w.Line("_missing_ = _utilities.unlisted_member")
		w.Dedent()
		w.Dedent()
	}
}
