package java

import "strconv"

func (w writer) functions(f *functions) {
	extends := ""
	last := max(0, len(f.parts)-1)
	for i, part := range f.parts[:last] {
		name := f.class.Name + "$" + strconv.Itoa(i+1)
		w.Blank()
		w.Line("/** Holds some of the functions, since one class cannot hold all. */")
		w.Open("abstract class ", name, extends, " {")
		w.overloads(part)
		w.Close("}")
		extends = " extends " + name
	}
	w.Blank()
	w.Line("/** The functions of this module. Each gives an {@code Output}, and its plain form a future. */")
	w.declare("public ", f.class, extends, " {")
	w.Indent()
	w.emptyConstructor(f.constructor)
	for _, part := range f.parts[last:] {
		w.overloads(part)
	}
	w.Close("}")
}

func (w writer) overloads(functions []function) {
	for _, overloads := range functions {
		docs := overloads[0].docs
		w.method(overloads[0])
		summary := w.javadoc.Summary(docs.Description)
		for _, overload := range overloads[1:] {
			w.commentWith(summary, docs.Deprecation)
			w.body(overload)
		}
	}
}
