package python

func (w writer) function(f *function) {
	w.header(f.file)
	if f.result != nil {
		w.section()
		w.class(f.result)
		w.section()
		w.openClass(f.awaitable)
		w.def(f.awaitable.Members[0], "self", "")
		w.Line("return _utilities.ready(_utilities.recast(", f.result.Local, ", self))")
		w.Dedent()
		w.Dedent()
	}
	for _, c := range []*call{f.call, f.outputCall} {
		if c != nil {
			w.section()
			w.call(c, "", f.of.Docs)
		}
	}
}
