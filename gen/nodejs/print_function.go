package nodejs

func (w writer) function(f *function) {
	w.call("export ", f.call, f.of.Docs)
	w.call("export ", f.outputCall, f.of.Docs)
	w.iface(f.args)
	w.iface(f.outputArgs)
	w.iface(f.result)
}
