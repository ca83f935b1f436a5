package nodejs

func (w writer) function(f *function) {
	w.call("export function ", f.call, f.of.Docs)
	w.call("export function ", f.outputCall, f.of.Docs)
	w.iface(f.args)
	w.iface(f.outputArgs)
	w.iface(f.result)
}
