package python

import (
	"maps"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

func (w writer) config(c *config) {
	w.header(c.file)
	w.Blank()
	w.Line("__config__ = pulumi.Config(", printer.Quote(c.namespace), ")")
	w.section()
	w.Open("class _ExportableConfig(", c.base, "):")
	w.Line(`"""The class of the config module, so that each variable is read when it is used."""`)
	for _, v := range c.variables {
		w.Blank()
		w.Line("@", c.property)
		w.Open("def ", v.name, "(self) -> ", v.typ.code, ":")
		w.docstring(v.of.Docs)
		w.Line("return ", v.value)
		w.Dedent()
	}
	w.Blank()
	for _, v := range c.variables {
		if v.alias != "" {
			w.Line(v.alias, " = ", v.name)
		}
	}
	w.Dedent()
}

// configStub prints what type checkers read in place of the module's __init__.py.
func (w writer) configStub(m *module) {
	w.Line(keepOrder)
	w.imports(m.config.stub)
	w.Blank()
	for _, child := range m.children {
		w.Line("from . import ", child)
	}
	w.exports(m)
	all := slices.Collect(maps.Keys(m.all))
	for _, v := range m.config.variables {
		w.Blank()
		w.Line(v.name, ": ", v.stubType)
		w.docstring(v.of.Docs)
		if all = append(all, v.name); v.alias != "" {
			w.Line(v.alias, ": ", v.stubType)
			all = append(all, v.alias)
		}
	}
	w.all(all)
}
