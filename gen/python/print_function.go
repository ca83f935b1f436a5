package python

func (w writer) function(f *function) {
	w.header(f.file)
	if f.result != nil {
		w.section()
		w.class(f.result)
		w.section()
		w.Open("class ", f.names.result.awaitable.declared, "(", f.result.declared, "):")
		w.def(f.await, "")
		w.Line("return _utilities.ready(_utilities.recast(", f.result.declared, ", self))")
		w.Dedent()
		w.Dedent()
	}
	for _, c := range []*call{f.call, f.outputCall} {
		if c != nil {
			w.section()
			w.call(c, f.of.Docs)
		}
	}
}
