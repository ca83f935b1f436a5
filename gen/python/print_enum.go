package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f enumFile) Print(out *printer.Printer) {
	w := f.printTypesHeader(out)
	for _, decl := range f.Declared() {
		enum := decl.Of.(*model.Enum)
		w.openLazyBlock(f.file, decl)
		w.typeToken(enum.Token)
		w.openClass(decl)
		w.docstring(enum.Docs)
		w.Blank()
		for i, member := range decl.Members {
			w.Begin(member.Key)
			w.Line(member.Name, " = ", literal(member.Value()))
			w.docstring(enum.Members[i].Docs)
			w.End()
		}
		w.Blank()
		w.Line("_missing_ = _utilities.unlisted_member")
		w.Dedent()
		w.closeLazyBlock()
	}
}
