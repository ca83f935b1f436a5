package nodejs

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// emptyModule keeps a file that exports nothing a module, which it would not be under most tsconfigs.
const emptyModule = "export {};"

func (w writer) module(m *module) {
	if len(m.exports)+len(m.wholeFiles)+len(m.enums)+len(m.children) == 0 {
		w.Line(emptyModule)
	}
	for _, e := range m.exports {
		w.export(e)
	}
	w.Blank()
	for _, specifier := range m.wholeFiles {
		w.Line("export * from ", printer.Quote(specifier), ";")
	}
	if len(m.enums) > 0 {
		w.Open("export {")
		for _, e := range m.enums {
			w.Line(e, ",")
		}
		w.Close("} from ", printer.Quote(m.enumsFrom), ";")
	}
	w.children(m.children)
	w.Blank()
	if len(m.classes) > 0 {
		w.objectLiteral("utilities.registerResources(", m.classes, ");")
	}
	if m.provider != nil {
		w.Line("utilities.registerProvider(", printer.Quote(m.provider.name), ", () => ", m.provider.value, ");")
	}
}

// export gives each lazy value a placeholder, from which an ES module that imports the SDK learns its name.
func (w writer) export(e export) {
	from := printer.Quote(e.specifier)
	w.Blank()
	if e.eager {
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
		w.Line("export const ", name, ": typeof import(", from, ").", name, " = undefined as never;")
	}
	w.Line("utilities.lazyLoad(exports, [", printer.QuoteAll(values), "], () => require(", from, "));")
}
