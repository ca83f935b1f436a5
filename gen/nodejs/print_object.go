package nodejs

import "github.com/sdkgen/sdkgen/internal/backend/printer"

func (w writer) objects(f *objectFile) {
	var open []string
	for _, o := range f.objects {
		w.changeNamespace(open, o.namespaces)
		open = o.namespaces
		w.iface(o.iface)
		if o.provideDefaults != nil {
			w.provideDefaults(o)
		}
	}
	w.changeNamespace(open, nil)
}

func (w writer) changeNamespace(from, to []string) {
	for len(from) > 0 && len(to) > 0 && from[0] == to[0] {
		from = from[1:]
		to = to[1:]
	}
	for range from {
		w.Close("}")
	}
	for _, name := range to {
		w.Blank()
		w.Open("export namespace ", name, " {")
	}
}

func (w writer) provideDefaults(o *object) {
	w.Blank()
	w.Line("/** Returns a copy of the value in which each missing property has its default. */")
	w.Open("export ", declare(o.provideDefaults), " {")
	w.Line("return utilities.withDefaults(", printer.Quote(o.rulesKey), ", value);")
	w.Close("}")
}
