package java

func (w writer) config(c *config) {
	w.Line("/** Reads the provider's configuration in the current stack. */")
	w.open(c.class)
	w.emptyConstructor(c.constructor)
	for _, variable := range c.variables {
		w.method(variable)
	}
	w.Close("}")
}
