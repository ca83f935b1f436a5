package java

import (
	"strconv"

	"github.com/sdkgen/sdkgen/internal/core/api"
)

// builder prints the builder of a class, after the class's methods that make one.
func (w writer) builder(r *record) {
	b := &r.builder
	name := r.class.Name
	w.method(b.factory, "Returns a builder with nothing set.", "", "return new Builder()")
	const copying = "Returns a builder that starts with the values of {@code defaults}."
	w.method(b.copyingFactory, copying, "", "return new Builder(defaults)")
	w.Begin(b.Key)
	w.comment("The builder of {@code "+name+"}.", "")
	if r.isRead() {
		w.Line("@", w.spell(customType), ".Builder")
	}
	w.open(b.Decl)
	w.Line("private final ", name, " value;")
	w.method(b.constructor, "", "", "this.value = new "+name+"()")
	w.method(b.copyingConstructor, "", "", "this.value = new "+name+"(defaults)")
	for i := range r.fields {
		w.setters(r, &r.fields[i])
	}
	w.Begin(b.build.Key)
	w.build(r)
	w.End()
	w.Close("}")
	w.End()
}

func (w writer) setters(r *record, f *field) {
	var html string
	if !r.isRead() {
		html = w.javadoc.Whole(f.Description)
	}
	for i, setter := range f.setters {
		w.Begin(setter.Key)
		w.comment(html, f.Deprecation)
		isCalledByRuntime := i == 0 && r.isRead()
		switch {
		case isCalledByRuntime && setter.Name == f.Name:
			w.Line("@", w.spell(customType), ".Setter")
		case isCalledByRuntime:
			w.Line("@", w.spell(customType), ".Setter(", quote(f.Name), ")")
		case setter.kind == takesItems && len(setter.Type.Elem().Args) > 0:
			w.Line("@", w.spell(suppressType), `("unchecked")`)
		}
		w.open(setter.Decl)
		w.setterBody(f, setter)
		w.Close("}")
		w.End()
	}
}

func (w writer) setterBody(f *field, s setter) {
	store := func(value string) {
		w.Line("this.value.", f.variable, " = ", value, ";")
		w.Line("return this;")
	}
	value := f.stored.Unwrap(outputType)
	convert := func(class *api.Type, factory string) {
		w.Line("return this.", s.Name, "(", w.genericCall(class, factory, f.variable, value.Args...), ");")
	}
	switch s.kind {
	case takesField:
		store(f.variable)
	case takesNonNull:
		w.Line(w.require(f, f.variable))
		store(f.variable)
	case takesTracked:
		store(w.utility("Rules.given", f.variable))
	case takesValue:
		store(w.genericCall(outputType, "of", f.variable, value))
	case takesItems:
		convert(listType, "of")
	case takesLeft:
		convert(eitherType, "ofLeft")
	case takesRight:
		convert(eitherType, "ofRight")
	}
}

// require spells a statement that throws if the value of a property is null.
func (w writer) require(f *field, value string) string {
	return w.utility("require", value, quote(w.class.Name), quote(f.Name)) + ";"
}

// build returns a copy, so that a program that goes on with the builder cannot change what a resource has yet to send.
func (w writer) build(r *record) {
	b := &r.builder
	built := "new " + r.class.Name + "(this.value)"
	if b.rulesMethod != "" {
		built = w.utility(b.rulesMethod, quote(r.rulesKey), "this.value")
	}
	if len(b.checks) == 0 {
		w.method(b.build, "", "", "return "+built)
		return
	}
	w.comment("Fills in the defaults, and throws if a required property is missing.", "")
	w.open(b.build)
	w.Line("var built = ", built, ";")
	inOwnMethods := b.checks
	if len(b.checks) == 1 {
		w.checks(b.checks[0])
		inOwnMethods = nil
	}
	for i := range inOwnMethods {
		w.Line("$check$", strconv.Itoa(i), "(built);")
	}
	w.Line("return built;")
	w.Close("}")
	for i, group := range inOwnMethods {
		w.Blank()
		w.Open("private static void $check$", strconv.Itoa(i), "(", r.class.Name, " built) {")
		w.checks(group)
		w.Close("}")
	}
}

func (w writer) checks(fields []*field) {
	for _, f := range fields {
		w.LineOf(f.setters[0].Key, w.require(f, "built."+f.checkedVariable()))
	}
}
