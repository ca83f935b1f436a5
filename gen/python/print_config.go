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
		w.Open("def ", v.Name, "(self) -> ", spell(v.Type), ":")
		w.docstring(v.Property().Docs)
		w.Line("return ", v.value)
		w.Dedent()
	}
	w.Blank()
	for _, v := range c.variables {
		if v.alias != nil {
			w.Line(v.alias.Name, " = ", v.Name)
		}
	}
	w.Dedent()
}

// configStub prints what type checkers read in place of the module's __init__.py.
func (w writer) configStub(c *config) {
	m := c.module
	w.Line(keepOrder)
	w.imports(c.file)
	w.Blank()
	for _, e := range m.exports {
		w.export(e)
	}
	for _, overlay := range m.overlays {
		w.exportOverlay(overlay)
	}
	all := slices.Collect(maps.Keys(m.all))
	for _, v := range c.variables {
		w.Blank()
		w.Line(v.Name, ": ", spell(v.Type))
		w.docstring(v.Property().Docs)
		all = append(all, v.Name)
		if v.alias != nil {
			w.Line(v.alias.Name, ": ", spell(v.Type))
			all = append(all, v.alias.Name)
		}
	}
	w.all(all)
}
