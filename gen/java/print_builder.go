package java

import (
	"strconv"

	"github.com/sdkgen/sdkgen/internal/core/api"
)

func (w writer) builder(r *record) {
	name := r.class.Name
	w.Blank()
	w.Line("/** The builder of {@code ", name, "}. */")
	if r.isRead {
		w.Line("@", w.spell(customType), ".Builder")
	}
	w.open(r.builder)
	w.Line("private final ", name, " value;")
	w.Blank()
	w.body(method{Decl: r.builders[0], body: "this.value = new " + name + "()"})
	w.Blank()
	w.body(method{Decl: r.builders[1], body: "this.value = new " + name + "(defaults)"})
	for i := range r.properties {
		w.setters(r, &r.properties[i])
	}
	w.build(r)
	w.Close("}")
}

func (w writer) setters(r *record, p *property) {
	html := ""
	if !r.isRead {
		html = w.javadoc.Whole(p.Description)
	}
	for i, setter := range p.setters {
		w.commentWith(html, p.Deprecation)
		switch takes := setter.Type; {
		case i == 0 && r.isRead && setter.Name == p.Name:
			w.Line("@", w.spell(customType), ".Setter")
		case i == 0 && r.isRead:
			w.Line("@", w.spell(customType), ".Setter(", quote(p.Name), ")")
		case takes.Form == api.Variadic && len(takes.Elem().Args) > 0:
			w.Line("@", w.spell(suppressType), `("unchecked")`)
		}
		w.open(setter.Decl)
		w.Line(setter.body, ";")
		if setter.stores {
			w.Line("return this;")
		}
		w.Close("}")
	}
}

// build makes a copy, so that going on with the builder cannot change what a resource has yet to send.
func (w writer) build(r *record) {
	groups := splitMethod(r.checks)
	w.Blank()
	if len(groups) == 0 {
		w.body(method{Decl: r.build, body: "return " + r.copy})
		return
	}
	w.Line("/** Fills in the defaults, and throws if a required property is missing. */")
	w.open(r.build)
	w.Line("var built = ", r.copy, ";")
	if len(groups) == 1 {
		w.statements(groups[0])
		groups = nil
	}
	for i := range groups {
		w.Line("$check$", strconv.Itoa(i), "(built);")
	}
	w.Line("return built;")
	w.Close("}")
	for i, group := range groups {
		w.Blank()
		w.Open("private static void $check$", strconv.Itoa(i), "(", r.class.Name, " built) {")
		w.statements(group)
		w.Close("}")
	}
}

func (w writer) statements(all []string) {
	for _, code := range all {
		w.statement(code)
	}
}
