package nodejs

import "github.com/sdkgen/sdkgen/internal/backend/printer"

func (w writer) config(c *config) {
	w.Line("const __config = new pulumi.Config(", printer.Quote(c.namespace), ");")
	exportsObject := c.exportsObject()
	for _, v := range c.variables {
		w.Blank()
		w.comment(v.Property().Docs)
		w.Line("export declare ", declare(v.Decl), ";")
		w.placeholders(v.Name)
		w.Line("utilities.defineGetter(", exportsObject, ", ", printer.Quote(v.Name), ", () => ", v.value, ");")
	}
}
