package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) objects(f *objectFile) {
	openBlock := w.typesHeader(f.file)
	for _, o := range f.objects {
		if o.dict != nil {
			openBlock(o.dict)
			w.typedDict(o.dict, o.class.docs)
			w.Dedent()
		}
		openBlock(o.class.Decl)
		w.class(o.class)
		w.Dedent()
	}
}

func (w writer) typedDict(d *api.Decl, docs model.Docs) {
	w.openClass(d)
	if !w.docstring(docs) && len(d.Members) == 0 {
		w.Line("pass")
	}
	w.Blank()
	for _, f := range d.Members {
		w.Line(f.Name, ": ", w.types.Spell(f.Type))
		w.docstring(f.Property().Docs)
	}
	w.Dedent()
}

func (w writer) class(c *class) {
	if c.isInput {
		w.Line("@pulumi.input_type")
	} else {
		w.Line("@pulumi.output_type")
	}
	w.openClass(c.Decl)
	w.docstring(c.docs)
	w.Blank()
	w.initializer(c)
	if c.hidesMethods {
		w.Blank()
		w.Line("__getattribute__ = _utilities.get_attribute")
	}
	if c.get != nil {
		w.Blank()
		w.Line("__missing__ = _utilities.missing_key")
		w.Blank()
		w.def(c.get, "self", "")
		w.Line("return _utilities.get_key(self, key, default)")
		w.Dedent()
	}
	for _, f := range c.fields {
		comment := ""
		if c.Role == outputShape && dictMembers[f.Name] {
			comment = "  # type: ignore[override]"
		}
		w.getter(f, c.property, comment, !c.isInput)
		if c.isInput {
			w.setter(f)
		}
	}
	w.Dedent()
}

func (w writer) initializer(c *class) {
	w.def(c.init, "__self__", "")
	if c.isInput {
		w.docstring(model.Docs{}, c.init.Params...)
		for _, f := range c.fields {
			if f.Property().Deprecation != "" {
				w.Line("_utilities.warn_if_given(", f.Name, `, "`, f.Name, `", `, printer.Quote(w.markup.Text(f.Property().Deprecation)), ")")
			}
		}
	}
	w.passValues("_utilities.set_all(__self__, ", c.always)
	w.passValues("_utilities.set_given(__self__, ", c.ifSet)
	if len(c.fields) == 0 {
		w.Line("pass")
	}
	w.Dedent()
}

func (w writer) getter(f *api.Decl, property, comment string, isOutput bool) {
	w.Blank()
	w.Line("@", property)
	if f.Name == f.Property().Name {
		w.Line("@pulumi.getter")
	} else {
		w.Line("@pulumi.getter(name=", printer.Quote(f.Property().Name), ")")
	}
	if f.Property().Deprecation != "" {
		w.Line("@_utilities.deprecated(", printer.Quote(w.markup.Text(f.Property().Deprecation)), ")")
	}
	if isOutput && isMisread(f.Property().Type) {
		w.Line("@_utilities.unconverted")
	}
	w.Open("def ", f.Name, "(self) -> ", w.evaluated(f.Type), ":", comment)
	w.docstring(f.Property().Docs)
	w.Line(`return pulumi.get(self, "`, f.Name, `")`)
	w.Dedent()
}

func (w writer) setter(f *api.Decl) {
	w.Blank()
	w.Line("@", f.Name, ".setter")
	w.Open("def ", f.Name, "(self, value: ", w.types.Spell(f.Type), ") -> None:")
	w.Line(`pulumi.set(self, "`, f.Name, `", value)`)
	w.Dedent()
}
