package golang

func (w writer) config(c *config) {
	for i := range c.variables {
		v := &c.variables[i]
		w.Blank()
		w.docOr(v.Property().Docs, v.Name, "reads the setting "+v.key+".")
		w.openFunction(v.Decl)
		if v.fromEnv == "" && v.fallback == "" {
			w.end("return config.Get", v.reader, "(ctx, ", v.key, ")")
			continue
		}
		w.guard("value, err := config.Try"+v.reader+"(ctx, "+v.key+"); err == nil", "return value")
		if v.fromEnv == "" {
			w.end("return ", v.fallback)
			continue
		}
		w.Line("value, _ := ", v.fromEnv)
		w.end("return value")
	}
}
