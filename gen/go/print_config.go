package golang

import "github.com/sdkgen/sdkgen/internal/backend/printer"

// Print implements [plan.Source].
func (c *configFile) Print(p *printer.Printer) {
	w := c.beginFile(p)
	for _, variable := range c.variables {
		w.printConfigGetter(variable)
	}
	w.End()
}

func (w writer) printConfigGetter(v configVariable) {
	property := v.Property()
	key := printer.Quote(v.configKey)
	w.beginDecl(v.Decl)
	w.printDocOr(property.Docs, v.Name, "reads the setting "+key+".")
	w.openFunc(v.Decl)
	if len(property.Env) == 0 && v.defaultValue == nil {
		w.endFunc("return config.Get", v.readerSuffix, "(ctx, ", key, ")")
		return
	}
	w.printIf("value, err := config.Try"+v.readerSuffix+"(ctx, "+key+"); err == nil", "return value")
	fallback := literal(v.kind, v.defaultValue)
	if len(property.Env) == 0 {
		w.endFunc("return ", fallback)
		return
	}
	arguments := printer.Quote(v.kind.String()) + ", " + stringSlice(property.Env) + ", " + fallback
	w.Line("value, _ := internal.FromEnv(", arguments, ").(", w.spell(v.Type), ")")
	w.endFunc("return value")
}
