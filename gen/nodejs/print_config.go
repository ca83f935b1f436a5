package nodejs

import "github.com/sdkgen/sdkgen/internal/backend/printer"

func (w writer) config(c *config) {
	w.Line("const __config = new pulumi.Config(", printer.Quote(c.namespace), ");")
	for _, v := range c.variables {
		w.Blank()
		w.comment(v.Property().Docs)
		w.Line("export declare ", declare(v.Decl), ";")
		w.Line("utilities.defineGetter(exports, ", printer.Quote(v.Name), ", () => ", v.value, ");")
	}
}
