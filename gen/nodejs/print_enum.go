package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *enumFile) Print(out *printer.Printer) {
	out.Begin(api.KeyOf(f.module, api.Frame))
	w := f.printHeader(out)
	w.children(f.children)
	for _, enum := range f.Declared() {
		w.enum(enum)
	}
	out.End()
}

func (w writer) enum(decl *api.Decl) {
	enum := decl.Of.(*model.Enum)
	w.Begin(decl.Key)
	w.Blank()
	w.comment(enum.Docs)
	switch w.form {
	case sourceForm:
		w.Open("export const ", decl.Local, " = {")
		w.enumMembers(decl, printer.Around{After: ","})
		w.Close("} as const;")
	case scriptForm:
		w.Open("exports.", decl.Local, " = {")
		w.enumMembers(decl, printer.Around{After: ","})
		w.Close("};")
	case declarationForm:
		w.Open("export const ", decl.Local, ": {")
		w.enumMembers(decl, printer.Around{Before: "readonly ", After: ";"})
		w.Close("};")
	}
	if w.hasTypes() {
		w.Blank()
		w.comment(enum.Docs)
		w.Line("export type ", decl.Local, " = (typeof ", decl.Local, ")[keyof typeof ", decl.Local, "];")
	}
	w.End()
}

func (w writer) enumMembers(decl *api.Decl, around printer.Around) {
	enum := decl.Of.(*model.Enum)
	for i, member := range decl.Members {
		w.Begin(member.Key)
		w.comment(enum.Members[i].Docs)
		w.Line(around.Before, member.Name, ": ", printer.Literal(member.Value()), around.After)
		w.End()
	}
}
