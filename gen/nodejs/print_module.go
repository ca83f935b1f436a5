package nodejs

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

func (w writer) module(m *module) {
	exportsObject := m.exportsObject()
	for _, e := range m.exports {
		w.export(e, exportsObject)
	}
	w.Blank()
	for _, specifier := range m.wholeFiles {
		w.Line("export * from ", printer.Quote(specifier), ";")
	}
	w.reexport(m.variables, "./vars")
	w.reexport(m.enums, m.enumsFrom)
	w.children(m.children)
	w.Blank()
	if len(m.classes) > 0 {
		w.objectLiteral("utilities.registerResources(", m.classes, ");")
	}
	if m.provider != nil {
		w.Line("utilities.registerProvider(", printer.Quote(m.provider.name), ", ", m.provider.value, ");")
	}
}

// reexport names each export, since under tsx an ES module does not see what "*" stands for.
func (w writer) reexport(names []string, specifier string) {
	if len(names) == 0 {
		return
	}
	w.Open("export {")
	for _, name := range names {
		w.Line(name, ",")
	}
	w.Close("} from ", printer.Quote(specifier), ";")
}

// export only declares a lazy value. Had it an initializer, esbuild would export it in a way that no getter can replace.
func (w writer) export(e export, exportsObject string) {
	from := printer.Quote(e.specifier)
	w.Blank()
	if e.eager {
		w.reexport([]string{e.class}, e.specifier)
		w.Line("export * from ", from, ";")
		return
	}
	if len(e.interfaces) > 0 {
		w.Line("export type { ", strings.Join(e.interfaces, ", "), " } from ", from, ";")
	}
	values := e.functions
	if e.class != "" {
		w.Line("export type ", e.class, " = import(", from, ").", e.class, ";")
		values = []string{e.class}
	}
	for _, name := range values {
		w.Line("export declare const ", name, ": typeof import(", from, ").", name, ";")
	}
	w.placeholders(values...)
	w.Line("utilities.lazyLoad(", exportsObject, ", [", printer.QuoteAll(values), "], () => require(", from, "));")
}

// placeholders are what Node.js looks for in the text of a file, to learn which names an ES module can import from it.
func (w writer) placeholders(names ...string) {
	w.Line("exports.", strings.Join(names, " = exports."), " = undefined;")
}
