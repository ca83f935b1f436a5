package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// Print implements [plan.Source].
func (f *objectFile) Print(out *printer.Printer) {
	w := f.printHeader(out)
	var open []string
	for _, o := range f.objects {
		// JavaScript has only the namespaces that hold a function.
		if !w.hasTypes() && o.provideDefaults == nil {
			continue
		}
		w.changeNamespace(open, o.namespaces)
		open = o.namespaces
		w.interfaces(o.interfaceDecl)
		if o.provideDefaults != nil {
			w.provideDefaults(o)
		}
	}
	w.changeNamespace(open, nil)
}

func (w writer) changeNamespace(from, to []string) {
	shared := 0
	for shared < min(len(from), len(to)) && from[shared] == to[shared] {
		shared++
	}
	if w.form == scriptForm {
		for depth := shared; depth < len(to); depth++ {
			w.Blank()
			w.Line(exportsOf(to[:depth+1]), " = {};")
		}
		return
	}
	for range from[shared:] {
		w.Close("}")
	}
	for _, name := range to[shared:] {
		w.Blank()
		w.Open("export namespace ", name, " {")
	}
}

func (w writer) provideDefaults(o *object) {
	w.Begin(o.provideDefaults.Key)
	w.Blank()
	w.Line("/** Returns a copy of the value in which each missing property has its default. */")
	w.callable(w.exportAs(o.provideDefaults.Name, o.namespaces...), o.provideDefaults, func() {
		w.Line("return utilities.withDefaults(", printer.Quote(o.rulesKey), ", value);")
	})
	w.End()
}

// interfaces prints each of the interfaces that is not nil.
func (w writer) interfaces(all ...*interfaceDecl) {
	for _, decl := range all {
		if decl == nil || !w.hasTypes() {
			continue
		}
		w.Begin(decl.Key)
		w.Blank()
		w.comment(decl.docs)
		if len(decl.Members) == 0 {
			w.Line("export interface ", decl.Name, " {}")
		} else {
			w.Open("export interface ", decl.Name, " {")
			w.fields("", decl.Members)
			w.Close("}")
		}
		w.End()
	}
}

func (w writer) fields(modifiers string, fields []*api.Decl) {
	for _, field := range fields {
		parts := signature(field)
		w.Begin(field.Key)
		w.comment(field.Property().Docs)
		w.Line(modifiers, parts.Head.Before, parts.Tail.Before, w.types.Spell(parts.Tail.Type), ";")
		w.End()
	}
}
