package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Print implements [plan.Source].
func (f *objectFile) Print(out *printer.Printer) {
	w := f.printTypesHeader(out)
	for _, o := range f.objects {
		if o.typedDict != nil {
			w.openLazyBlock(f.file, o.typedDict)
			w.typedDict(o.typedDict, o.class.docs)
			w.closeLazyBlock()
		}
		w.openLazyBlock(f.file, o.class.Decl)
		w.class(o.class)
		w.closeLazyBlock()
	}
}

// printTypesHeader starts a file in which each class is in a block of its own, which runs when the class is first used.
func (f *file) printTypesHeader(out *printer.Printer) writer {
	out.Begin(f.module.key)
	w := f.printHeader(out)
	w.Blank()
	w.Line("# Each class is declared when it is first used.")
	w.Line("_wanted = _utilities.wanted_class(locals())")
	out.End()
	return w
}

// openLazyBlock starts the block of one class, and gives its lines the key of the class.
func (w writer) openLazyBlock(f *file, class *api.Decl) {
	w.Begin(class.Key)
	w.section()
	w.Open("if ", f.typeChecking, ` or _wanted == "`, class.InSource(), `":`)
}

func (w writer) closeLazyBlock() {
	w.Dedent()
	w.End()
}

func (w writer) typedDict(decl *api.Decl, docs model.Docs) {
	w.openClass(decl)
	hasDocstring := w.docstring(docs)
	if !hasDocstring && len(decl.Members) == 0 {
		w.Line("pass")
	}
	w.Blank()
	for _, field := range decl.Members {
		w.Begin(field.Key)
		w.Line(field.Name, ": ", w.types.Spell(field.Type))
		w.docstring(field.Property().Docs)
		w.End()
	}
	w.Dedent()
}

func (w writer) class(c *class) {
	w.Begin(c.Key)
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
		w.openDef(c.get, "self", "")
		w.Line("return _utilities.get_key(self, key, default)")
		w.closeDef()
	}
	for _, field := range c.fields {
		w.getter(field, c.propertyWord, c.isInput)
		if c.isInput {
			w.setter(field)
		}
	}
	w.Dedent()
	w.End()
}

func (w writer) initializer(c *class) {
	w.openDef(c.init, "__self__", "")
	if c.isInput {
		w.functionDocstring(model.Docs{}, c.init)
		for _, field := range c.fields {
			if property := field.Property(); property.Deprecation != "" {
				arguments := field.Name + `, "` + field.Name + `", ` + w.quoteText(property.Deprecation)
				w.LineOf(c.init.KeyFor(property), "_utilities.warn_if_given(", arguments, ")")
			}
		}
	}
	w.passValues(c.init, "_utilities.set_all(__self__, ", c.always)
	w.passValues(c.init, "_utilities.set_given(__self__, ", c.ifSet)
	if len(c.fields) == 0 {
		w.Line("pass")
	}
	w.closeDef()
}

func (w writer) getter(field *api.Decl, propertyWord string, isInput bool) {
	property := field.Property()
	w.Begin(field.Key)
	w.Blank()
	w.Line("@", propertyWord)
	if field.Name == property.Name {
		w.Line("@pulumi.getter")
	} else {
		w.Line("@pulumi.getter(name=", printer.Quote(property.Name), ")")
	}
	if property.Deprecation != "" {
		w.Line("@_utilities.deprecated(", w.quoteText(property.Deprecation), ")")
	}
	if !isInput && isMisannotated(property.Type, w.runtime) {
		w.Line("@_utilities.unconverted")
	}
	var comment string
	if field.Role == outputShape && dictMethods[field.Name] {
		comment = "  # type: ignore[override]"
	}
	w.Open("def ", field.Name, "(self) -> ", w.evaluatedType(field.Type), ":", comment)
	w.docstring(property.Docs)
	w.Line(`return pulumi.get(self, "`, field.Name, `")`)
	w.Dedent()
	w.End()
}

func (w writer) setter(field *api.Decl) {
	w.Begin(field.Key)
	w.Blank()
	w.Line("@", field.Name, ".setter")
	w.Open("def ", field.Name, "(self, value: ", w.types.Spell(field.Type), ") -> None:")
	w.Line(`pulumi.set(self, "`, field.Name, `", value)`)
	w.Dedent()
	w.End()
}
