package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) enums(f *enumFile) {
	w.children(f.children)
	for _, e := range f.Declared() {
		w.enum(e, e.Of.(*model.Enum))
	}
}

func (w writer) enum(d *api.Decl, of *model.Enum) {
	w.Blank()
	w.comment(of.Docs)
	w.Open("export const ", d.Local, " = {")
	for i, member := range d.Members {
		w.comment(of.Members[i].Docs)
		w.Line(member.Name, ": ", printer.Literal(member.Value()), ",")
	}
	w.Close("} as const;")
	w.Blank()
	w.comment(of.Docs)
	w.Line("export type ", d.Local, " = (typeof ", d.Local, ")[keyof typeof ", d.Local, "];")
}
