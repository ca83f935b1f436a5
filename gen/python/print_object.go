package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) objects(f *objectFile) {
	w.header(f.file)
	for _, o := range f.objects {
		if o.dict != nil {
			w.section()
			w.typedDict(o.dict)
		}
		w.section()
		w.class(o.class)
	}
}

func (w writer) typedDict(d *typedDict) {
	w.Open("class ", d.declared, "(", d.base, "):")
	if !w.docstring(d.docs) && len(d.fields) == 0 {
		w.Line("pass")
	}
	w.Blank()
	for _, f := range d.fields {
		w.Line(f.name, ": ", f.typ.code)
		w.docstring(f.of.Docs)
	}
	w.Dedent()
}

func (w writer) class(c *class) {
	if c.isInput {
		w.Line("@pulumi.input_type")
	} else {
		w.Line("@pulumi.output_type")
	}
	w.Open("class ", c.declared, c.base, ":")
	w.docstring(c.docs)
	w.Blank()
	w.initializer(c)
	if c.get != nil {
		w.Blank()
		w.Line("__missing__ = _utilities.missing_key")
		w.Blank()
		w.def(c.get, "")
		w.Line("return _utilities.get_key(self, key, default)")
		w.Dedent()
	}
	for _, f := range c.fields {
		comment := ""
		if c.hidesBase && dictMembers[f.name] {
			comment = "  # type: ignore[override]"
		}
		w.getter(f, c.property, comment)
		if c.isInput {
			w.setter(f)
		}
	}
	w.Dedent()
}

func (w writer) initializer(c *class) {
	w.def(&c.init, "")
	if c.isInput {
		w.docstring(model.Docs{}, c.init.params...)
		for _, f := range c.fields {
			if f.of.Deprecation != "" {
				w.Line("_utilities.warn_if_given(", f.name, `, "`, f.name, `", `, printer.Quote(w.markup.Text(f.of.Deprecation)), ")")
			}
		}
	}
	if len(c.always) > 0 {
		w.dict("_utilities.set_all(__self__, ", c.always, ")")
	}
	if len(c.ifSet) > 0 {
		w.dict("_utilities.set_given(__self__, ", c.ifSet, ")")
	}
	if len(c.fields) == 0 {
		w.Line("pass")
	}
	w.Dedent()
}

func (w writer) getter(f field, property, comment string) {
	w.Blank()
	w.Line("@", property)
	if f.name == f.of.Name {
		w.Line("@pulumi.getter")
	} else {
		w.Line("@pulumi.getter(name=", printer.Quote(f.of.Name), ")")
	}
	if f.of.Deprecation != "" {
		w.Line("@_utilities.deprecated(", printer.Quote(w.markup.Text(f.of.Deprecation)), ")")
	}
	w.Open("def ", f.name, "(self) -> ", f.typ.code, ":", comment)
	w.docstring(f.of.Docs)
	w.Line(`return pulumi.get(self, "`, f.name, `")`)
	w.Dedent()
}

func (w writer) setter(f field) {
	w.Blank()
	w.Line("@", f.name, ".setter")
	w.Open("def ", f.name, "(self, value: ", f.typ.code, ") -> None:")
	w.Line(`pulumi.set(self, "`, f.name, `", value)`)
	w.Dedent()
}
