package nodejs

import "github.com/sdkgen/sdkgen/internal/backend/printer"

// Print implements [plan.Source].
func (f *forwarderFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	if w.form == scriptForm {
		w.LineOf(f.class.Key, "exports.", f.class.Name, " = ", f.class.target, ";")
		return
	}
	w.Begin(f.class.Key)
	w.comment(f.class.docs)
	if w.form == declarationForm {
		w.Line("export const ", f.class.Name, ": typeof ", f.class.target, ";")
	} else {
		w.Line("export const ", f.class.Name, " = ", f.class.target, ";")
	}
	w.typeAliases(f.class)
	if len(f.ofMethods) > 0 {
		w.Blank()
		w.Open("export namespace ", f.class.Name, " {")
		w.typeAliases(f.ofMethods...)
		w.Close("}")
	}
	w.End()
	w.typeAliases(f.interfaces...)
}

func (w writer) typeAliases(aliases ...alias) {
	for _, a := range aliases {
		w.Begin(a.Key)
		w.Blank()
		w.comment(a.docs)
		w.Line("export type ", a.Name, " = ", a.target, ";")
		w.End()
	}
}
